package herald.remote.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import herald.game.text.Message;
import herald.remote.ClientPolicy;
import herald.remote.NetworkFailures;
import herald.remote.Origin;
import herald.remote.RemoteRefusal;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.CookieManager;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Comparator;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;

/** An HTTP client for one server, which never follows a redirect to another. It verifies TLS, and waits when the server asks. */
public final class WebClient {
    private static final int MOST_TRIES = 8;
    private static final Duration USUAL_WAIT = Duration.ofSeconds(5);

    private final Origin server;
    private final ClientPolicy policy;
    private final String authorization;
    private final HttpClient http;

    /** Creates a client. {@code authorization} is the value of the Authorization header, or blank for none. */
    public WebClient(Origin server, ClientPolicy policy, String authorization) throws RemoteRefusal {
        if (!server.isSafeForWeb()) {
            throw RemoteRefusal.stop(Message.of("remote.network.plain").with("host", server.shown()));
        }
        this.server = server;
        this.policy = policy;
        this.authorization = authorization;
        http = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .cookieHandler(new CookieManager())
                .connectTimeout(policy.timeout().dividedBy(2))
                .build();
    }

    public WebAnswer get(URI address) throws RemoteRefusal {
        return ask("GET", address, RequestBody.NONE);
    }

    /** Makes a request that publishes nothing, so that any failure is a refusal. */
    public WebAnswer ask(String method, URI address, RequestBody body) throws RemoteRefusal {
        try {
            return send(method, address, body);
        } catch (IOException e) {
            throw NetworkFailures.refusal(e, server);
        }
    }

    /** Makes a request that changes something. It is repeated only when the server has said that it did nothing. */
    public WebAnswer send(String method, URI address, RequestBody body) throws IOException {
        URI target = address;
        for (int tries = 0; tries < MOST_TRIES; tries++) {
            WebAnswer answer = exchange(method, target, body);
            Optional<Duration> wait = waitAskedBy(answer);
            if (wait.isPresent()) {
                policy.waitAsAsked(wait.get(), server);
            } else if (answer.status() / 100 == 3) {
                target = redirect(method, target, answer);
            } else if (answer.status() >= 500) {
                throw new IOException("The server failed");
            } else {
                return answer;
            }
        }
        throw RemoteRefusal.stop(Message.of("remote.network.busy").with("host", server.shown()));
    }

    private Optional<Duration> waitAskedBy(WebAnswer answer) {
        Optional<Duration> header = policy.retryAfter(answer.header("Retry-After"));
        if (answer.status() != 429) {
            return header.filter(any -> answer.status() == 503);
        }
        Optional<Duration> inBody =
                policy.retryAfter(answer.json().path("retry_after").asString(""));
        return Optional.of(Stream.concat(header.stream(), inBody.stream())
                .max(Comparator.naturalOrder())
                .orElse(USUAL_WAIT));
    }

    /**
     * Returns a redirect's target. A request that changes something is repeated only after 307 or 308, which promise that it had no effect.
     */
    private URI redirect(String method, URI from, WebAnswer answer) throws IOException {
        URI to;
        try {
            to = from.resolve(new URI(answer.header("Location")));
        } catch (URISyntaxException noAddress) {
            throw new IOException("A redirect without an address", noAddress);
        }
        if (Origin.of(to).equals(server) && !method.equals("GET") && answer.status() < 307) {
            throw new IOException("A redirect in place of an answer");
        }
        return to;
    }

    private WebAnswer exchange(String method, URI address, RequestBody body) throws IOException {
        if (!Origin.of(address).equals(server)) {
            throw RemoteRefusal.stop(Message.of("remote.network.redirect").with("host", server.shown()));
        }
        ByteArrayOutputStream received = new ByteArrayOutputStream();
        CompletableFuture<HttpResponse<Void>> pending =
                http.sendAsync(request(method, address, body), HttpResponse.BodyHandlers.ofByteArrayConsumer(chunk -> {
                    chunk.ifPresent(received::writeBytes);
                    if (received.size() > ClientPolicy.MOST_BYTES) {
                        throw new IllegalStateException("The answer is too long");
                    }
                }));
        try {
            HttpResponse<Void> response = pending.get(policy.timeout().toMillis(), TimeUnit.MILLISECONDS);
            return new WebAnswer(response.statusCode(), response.headers(), received.toString(UTF_8));
        } catch (ExecutionException | TimeoutException e) {
            throw NetworkFailures.isBeforeRequest(e)
                    ? NetworkFailures.refusal(e, server)
                    : new IOException("No answer", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        } finally {
            pending.cancel(true);
        }
    }

    private HttpRequest request(String method, URI address, RequestBody body) {
        HttpRequest.Builder request = HttpRequest.newBuilder(address).header("User-Agent", policy.userAgent());
        if (!authorization.isEmpty()) {
            request.header("Authorization", authorization);
        }
        if (!body.type.isEmpty()) {
            request.header("Content-Type", body.type)
                    .method(method, HttpRequest.BodyPublishers.ofByteArray(body.bytes));
        }
        return request.build();
    }
}
