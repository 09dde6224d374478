package herald.remote.board;

import static java.nio.charset.StandardCharsets.UTF_8;

import herald.remote.ClientPolicy;
import herald.remote.Login;
import herald.remote.Origin;
import herald.remote.Pacer;
import herald.remote.board.BoardServer.Request;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jsoup.nodes.Entities;
import org.jspecify.annotations.Nullable;

/**
 * What the stand-ins for the three boards share: members, one thread, private messages, a clock that moves only when
 * Herald waits, and faults. Each subclass answers as the real board was seen to, with the least of its markup.
 */
abstract class StandInBoard implements Pacer, AutoCloseable {
    static final String MODERATOR = "Umpire";
    static final String PASSWORD = "open sesame & co";
    static final ZoneId ZONE = ZoneId.of("Europe/Berlin");
    static final int PER_PAGE = 3;
    static final int LARGEST_FILE = 128 * 1024;

    enum Kind {
        PHPBB,
        SMF,
        MYBB;

        StandInBoard start() throws IOException {
            StandInBoard board = switch (this) {
                case PHPBB -> new StandInPhpBb();
                case SMF -> new StandInSmf();
                case MYBB -> new StandInMyBb();
            };
            board.engine = name().toLowerCase(Locale.ROOT);
            board.server = new BoardServer(board::respond);
            board.post("admin", "The campaign is played here.");
            return board;
        }
    }

    enum Fault {
        DROPPED_BEFORE,
        DROPPED_AFTER,
        ERROR_BEFORE,
        ERROR_AFTER,
        CUT_SHORT,
        LOGGED_OUT,
        TOO_MANY_REQUESTS;

        /** A request that changes nothing has no effect after which it could fail. */
        boolean fits(String request) {
            return request.startsWith("POST") || this == DROPPED_BEFORE || this == ERROR_BEFORE || this == LOGGED_OUT;
        }
    }

    static final class Entry {
        int id;
        String author = "";
        List<String> to = List.of();
        String subject = "";
        String text = "";
        Instant sent = Instant.EPOCH;

        @Nullable
        Instant edited;

        boolean held;
        boolean read;
    }

    /** An upload belongs to post 0 until its post is made. */
    static final class Upload {
        int id;
        int post;
        String name = "";
    }

    record Answer(int status, String headers, String body) {}

    final List<String> members =
            List.of("admin", MODERATOR, "ann", "anna", "bob", "Björn", "O'Neil", "Smith, John", "dora");
    final List<Entry> posts = new ArrayList<>();
    final List<Entry> messages = new ArrayList<>();
    final List<Upload> uploads = new ArrayList<>();
    final List<String> requests = new ArrayList<>();
    final Map<Integer, Fault> faults = new HashMap<>();

    /** Replaces the answers to the requests that match, for pages that no stock board has. */
    final Map<String, Answer> replaced = new HashMap<>();

    Instant now = Instant.parse("2027-03-03T10:00:20Z");
    Duration flood;
    Duration timeout = Duration.ofSeconds(60);
    boolean locked;
    boolean captcha;
    boolean approval;
    boolean editable = true;
    String fullInbox = "";
    int passwords;
    int floodRefusals;

    private final Map<String, Instant> lastSent = new HashMap<>();
    private String engine = "";
    private @Nullable BoardServer server;
    private int ids;
    private int session;
    private boolean loggedIn;

    StandInBoard(int floodSeconds) {
        flood = Duration.ofSeconds(floodSeconds);
    }

    abstract String threadAddress();

    abstract String postAddress(int id);

    abstract Answer answer(Request request);

    String root() {
        return Objects.requireNonNull(server).root();
    }

    ForumBoard client() {
        return client(root() + threadAddress(), PASSWORD);
    }

    ForumBoard client(String address, String password) {
        return new ForumBoard(
                engine,
                URI.create(address),
                new Login(Set.of(Origin.of(URI.create(address))), MODERATOR, password),
                new ClientPolicy("Herald/test", timeout, this),
                name -> !name.equals("dora"));
    }

    @Override
    public synchronized Instant now() {
        return now;
    }

    @Override
    public synchronized void pause(Duration time, Origin on) {
        now = now.plus(time);
    }

    synchronized Entry post(String author, String text) {
        Entry post = entry(author, text);
        post.held = approval && author.equals(MODERATOR);
        posts.add(post);
        return post;
    }

    synchronized Entry message(String author, List<String> to, String subject, String text) {
        Entry message = entry(author, text);
        message.to = to;
        message.subject = subject;
        messages.add(message);
        return message;
    }

    synchronized String thread() {
        return posts.stream().map(post -> post.text).collect(Collectors.joining("\n"));
    }

    private Entry entry(String author, String text) {
        Entry entry = new Entry();
        entry.id = ++ids;
        entry.author = author;
        entry.text = text;
        entry.sent = now;
        return entry;
    }

    private synchronized byte[] respond(Request request) {
        Fault fault = faults.get(requests.size());
        requests.add(request.method() + " " + request.target());
        loggedIn = fault != Fault.LOGGED_OUT
                && request.headers().getOrDefault("cookie", "").contains("key=" + key());
        session += fault == Fault.LOGGED_OUT ? 1 : 0;
        if (fault == Fault.DROPPED_BEFORE) {
            return new byte[0];
        }
        if (fault == Fault.ERROR_BEFORE || fault == Fault.TOO_MANY_REQUESTS) {
            return bytes(
                    fault == Fault.ERROR_BEFORE ? new Answer(503, "", "") : new Answer(429, "Retry-After: 7\r\n", ""));
        }
        byte[] answer = bytes(checked(request));
        if (fault == Fault.ERROR_AFTER) {
            return bytes(new Answer(504, "", "Gateway Timeout"));
        }
        return fault == Fault.DROPPED_AFTER
                ? new byte[0]
                : fault == Fault.CUT_SHORT ? Arrays.copyOf(answer, answer.length - 1) : answer;
    }

    private Answer checked(Request request) {
        // PHP behind FastCGI gets no body unless its length is given.
        if (request.isPost() && !request.headers().containsKey("content-length")) {
            return new Answer(411, "", "Length Required");
        }
        if (!request.headers().getOrDefault("user-agent", "").startsWith("Herald")) {
            return new Answer(403, "", "Who are you?");
        }
        return replaced.entrySet().stream()
                .filter(page -> (request.method() + " " + request.target()).matches(page.getKey()))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElseGet(() -> answer(request));
    }

    private byte[] bytes(Answer answer) {
        String body = answer.body() + " \n";
        String length = "Content-Length: ";
        return ("HTTP/1.1 " + answer.status() + " -\r\nContent-Type: text/html; charset=UTF-8\r\nDate: "
                        + DateTimeFormatter.RFC_1123_DATE_TIME.format(now.atZone(ZoneOffset.UTC))
                        + "\r\n" + answer.headers()
                        + (answer.headers().contains(length) ? "" : length + body.getBytes(UTF_8).length + "\r\n")
                        + "\r\n"
                        + body)
                .getBytes(UTF_8);
    }

    boolean isLoggedIn() {
        return loggedIn;
    }

    /** The session's key, which is also the forms' token. */
    String key() {
        return "5e55" + session + "f";
    }

    /** Returns the header that logs the moderator in, or blank. */
    String tryPassword(String user, String password) {
        passwords++;
        session++;
        return user.equals(MODERATOR) && password.equals(PASSWORD) ? "Set-Cookie: key=" + key() + "; Path=/\r\n" : "";
    }

    /** Returns how many seconds are left to wait for one of this kind. If none are, the wait begins again. */
    long floodLeft(String kind) {
        long left = flood.toSeconds()
                - Duration.between(lastSent.getOrDefault(kind, Instant.EPOCH), now)
                        .toSeconds();
        if (left > 0) {
            floodRefusals++;
            return left;
        }
        lastSent.put(kind, now);
        return 0;
    }

    Upload upload(String name, int post) {
        Upload upload = new Upload();
        upload.id = ++ids;
        upload.name = name;
        upload.post = post;
        uploads.add(upload);
        return upload;
    }

    List<Upload> uploadsOf(int post) {
        return uploads.stream().filter(upload -> upload.post == post).toList();
    }

    Optional<Entry> postWith(int id) {
        return posts.stream().filter(post -> post.id == id).findFirst();
    }

    /** The moderator's inbox or his sent messages, newest first. */
    List<Entry> folder(boolean inbox) {
        return messages.stream()
                .filter(message -> inbox ? message.to.contains(MODERATOR) : message.author.equals(MODERATOR))
                .sorted(Comparator.comparingInt(message -> -message.id))
                .toList();
    }

    /** Boards compare names as their databases do, without regard to capitals and accents. */
    List<String> membersLike(String pattern) {
        return members.stream()
                .filter(name -> folded(name).matches(folded(pattern).replace("*", ".*")))
                .toList();
    }

    private static String folded(String name) {
        return name.toLowerCase(Locale.ROOT).replace('ö', 'o');
    }

    static String page(List<Entry> entries, int index, Function<Entry, String> html) {
        return entries.stream()
                .skip((long) index * PER_PAGE)
                .limit(PER_PAGE)
                .map(html)
                .collect(Collectors.joining());
    }

    /** Links to the first page, the last, and the two beside this one. */
    static String pageLinks(int entries, int index, IntFunction<String> link) {
        int last = (entries - 1) / PER_PAGE;
        return IntStream.rangeClosed(0, last)
                .filter(other -> other != index && (other == 0 || other == last || Math.abs(other - index) == 1))
                .mapToObj(other -> "<a class='nav_page' href='" + link.apply(other) + "'>" + (other + 1) + "</a>")
                .collect(Collectors.joining());
    }

    Answer redirect(String address, String cookie) {
        return new Answer(302, cookie + "Location: " + root() + address + "\r\n", "");
    }

    static String hidden(String name, Object value) {
        return "<input type='hidden' name='" + name + "' value='" + value + "'>";
    }

    static String editor(String text) {
        return "<input type='text' name='subject' value='Re: Campaign'><textarea name='message'>" + escape(text)
                + "</textarea>";
    }

    static String escape(String text) {
        return Entities.escape(text);
    }

    static String shown(Instant time, String pattern) {
        return DateTimeFormatter.ofPattern(pattern, Locale.US).format(time.atZone(ZONE));
    }

    static String html(String bbcode) {
        return escape(bbcode)
                .replace("\n", "<br>")
                .replace("[hr]", "<hr>")
                .replaceAll("\\[(color|size|font)=([#\\w-]+)]", "<span style='$1:$2'>")
                .replaceAll("\\[/(color|size|font)]", "</span>")
                .replaceAll("\\[(/?)quote]", "<$1blockquote>")
                .replaceAll("\\[(/?[bis])]", "<$1>");
    }

    @Override
    public void close() throws IOException {
        Objects.requireNonNull(server).close();
    }
}
