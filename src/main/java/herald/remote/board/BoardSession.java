package herald.remote.board;

import herald.game.text.Message;
import herald.remote.ClientPolicy;
import herald.remote.NetworkFailures;
import herald.remote.Origin;
import herald.remote.RemoteRefusal;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.SocketTimeoutException;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jsoup.Connection;
import org.jsoup.Jsoup;
import org.jspecify.annotations.Nullable;

/** Makes the requests to one board, and holds its cookies. It never follows a redirect, link or form to another server. */
final class BoardSession {
    private static final int MOST_REDIRECTS = 5;
    private static final int MOST_TRIES = 3;
    private static final int TOO_MANY_REQUESTS = 429;
    private static final int UNAVAILABLE = 503;

    private final URI root;
    private final ClientPolicy policy;
    private final Duration formAge;
    private final Connection cookies;

    /**
     * Creates a session.
     *
     * @param root the folder of the board's scripts
     * @param formAge how long a form must have been open before the board accepts it
     */
    BoardSession(URI root, ClientPolicy policy, Duration formAge) {
        this.root = root;
        this.policy = policy;
        this.formAge = formAge;
        cookies = Jsoup.newSession()
                .userAgent(policy.userAgent())
                .timeout(Math.toIntExact(policy.timeout().toMillis()))
                .maxBodySize(ClientPolicy.MOST_BYTES)
                .followRedirects(false)
                .ignoreHttpErrors(true)
                .ignoreContentType(true);
    }

    Origin server() {
        return Origin.of(root);
    }

    String absolute(String address) {
        return BoardPage.resolve(root, address);
    }

    Instant now() {
        return policy.pacer().now();
    }

    void pauseUntil(Instant end) throws IOException {
        Duration left = Duration.between(now(), end);
        if (left.compareTo(Duration.ZERO) > 0) {
            policy.waitAsAsked(left, server());
        }
    }

    /** Fetches a page, and follows redirects. Fetching changes nothing, so every failure is a refusal. */
    BoardPage get(String address) throws RemoteRefusal {
        String next = absolute(address);
        for (int redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
            try {
                BoardPage page = request(onThisServer(next), null);
                if (page.location().isEmpty()) {
                    return page;
                }
                next = page.location();
            } catch (IOException failure) {
                throw refusal(failure);
            }
        }
        throw RemoteRefusal.stop(say("redirects"));
    }

    /** Submits a form that may post something. After any failure other than a refusal, the board may have accepted it. */
    BoardPage submit(BoardForm form) throws IOException {
        URI address = onThisServer(form.action());
        pauseUntil(form.page().received().plus(formAge));
        try {
            return request(address, form);
        } catch (IOException failure) {
            throw NetworkFailures.isBeforeRequest(failure) ? refusal(failure) : failure;
        }
    }

    /** Submits a form that only prepares a post, such as an upload. Nothing is published, so every failure is a refusal. */
    BoardPage prepare(BoardForm form) throws RemoteRefusal {
        try {
            return submit(form);
        } catch (IOException failure) {
            throw refusal(failure);
        }
    }

    /** Creates a message with this board's host filled in. */
    Message say(String key) {
        return Message.of("board." + key).with("host", server().shown());
    }

    private RemoteRefusal refusal(IOException failure) {
        if (failure instanceof ServerError error) {
            return RemoteRefusal.stop(say("server-error").with("status", Integer.toString(error.status)));
        }
        return NetworkFailures.refusal(failure, server());
    }

    URI onThisServer(String address) throws RemoteRefusal {
        URI target;
        try {
            target = URI.create(address.replaceFirst("#.*", "").replace(" ", "%20"));
        } catch (IllegalArgumentException malformed) {
            throw RemoteRefusal.stop(say("unknown-page"));
        }
        if (!Origin.of(target).equals(server())) {
            throw RemoteRefusal.stop(
                    say("elsewhere").with("other", Origin.of(target).toString()));
        }
        if (!server().isSafeForWeb()) {
            throw RemoteRefusal.stop(Message.of("remote.network.plain").with("host", server().shown()));
        }
        return target;
    }

    /** Makes a request, retrying if the server is busy. A form is resent only after status 429, which means that it was not processed. */
    private BoardPage request(URI address, @Nullable BoardForm form) throws IOException {
        for (int tries = 1; ; tries++) {
            Connection.Response answer = execute(address, form);
            int status = answer.statusCode();
            Optional<Duration> asked = policy.retryAfter(answer.header("Retry-After"));
            if (answer.hasHeader("cf-mitigated")) {
                throw RemoteRefusal.stop(say("captcha"));
            }
            if (status == TOO_MANY_REQUESTS || (status == UNAVAILABLE && form == null && asked.isPresent())) {
                if (tries == MOST_TRIES) {
                    throw RemoteRefusal.stop(say("busy"));
                }
                policy.waitAsAsked(asked.orElse(Duration.ofSeconds(30)), server());
            } else if (status >= 500) {
                throw new ServerError(status);
            } else {
                return page(address, answer);
            }
        }
    }

    private Connection.Response execute(URI address, @Nullable BoardForm form) throws IOException {
        Connection request = cookies.newRequest(address.toString());
        if (form != null) {
            request.method(Connection.Method.POST)
                    .referrer(form.page().address().toString());
            form.fields().forEach(field -> request.data(field.name(), field.value()));
            BoardForm.Picture picture = form.picture();
            if (picture != null) {
                request.data(picture.field(), picture.name(), new ByteArrayInputStream(picture.bytes()), "image/png");
            }
        }
        return inTime(() -> request.execute().readFully());
    }

    /** Runs the request with an overall timeout, because Jsoup's own timeout does not end a response that stalls halfway. */
    private Connection.Response inTime(Callable<Connection.Response> request) throws IOException {
        FutureTask<Connection.Response> answer = new FutureTask<>(request);
        Thread thread = new Thread(answer, "board request");
        thread.setDaemon(true);
        thread.start();
        try {
            return answer.get(policy.timeout().toMillis(), TimeUnit.MILLISECONDS);
        } catch (ExecutionException failed) {
            throw failed.getCause() instanceof IOException cause ? cause : new IOException(failed);
        } catch (TimeoutException late) {
            throw new SocketTimeoutException();
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        } finally {
            answer.cancel(true);
        }
    }

    private BoardPage page(URI address, Connection.Response answer) throws IOException {
        String location = answer.statusCode() / 100 == 3 ? answer.header("Location") : null;
        String body = answer.body();
        return new BoardPage(
                address,
                answer.statusCode(),
                location == null ? "" : BoardPage.resolve(address, location),
                body,
                Jsoup.parse(body, address.toString()),
                served(answer),
                now());
    }

    private Instant served(Connection.Response answer) {
        try {
            return DateTimeFormatter.RFC_1123_DATE_TIME.parse(String.valueOf(answer.header("Date")), Instant::from);
        } catch (DateTimeParseException noDate) {
            return now();
        }
    }

    /** A status of 500 or above. The server may have carried out the request before it failed. */
    private static final class ServerError extends IOException {
        private static final long serialVersionUID = 1;

        private final int status;

        ServerError(int status) {
            this.status = status;
        }
    }
}
