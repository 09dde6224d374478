package herald.remote.wiki;

import herald.game.text.Message;
import herald.remote.ClientPolicy;
import herald.remote.Login;
import herald.remote.Origin;
import herald.remote.RemoteRefusal;
import herald.remote.http.RequestBody;
import herald.remote.http.WebAnswer;
import herald.remote.http.WebClient;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import tools.jackson.databind.JsonNode;

/** A session with MediaWiki's API. */
final class MediaWikiApi {
    private static final int MOST_TRIES = 5;
    private static final int TITLES_A_QUERY = 50;
    private static final Duration LAG_WAIT = Duration.ofSeconds(5);

    /** The wait after a rate limit. MediaWiki counts edits per minute, and does not say when the next one is allowed. */
    private static final Duration RATE_WAIT = Duration.ofSeconds(60);

    private static final Set<String> NO_UPLOADS = Set.of("uploaddisabled", "permissiondenied", "mustbeloggedin");

    private final Origin server;
    private final ClientPolicy policy;
    private final WebClient web;
    private final URI api;
    private final String token;

    /** Opens the session, with a single attempt to log in. */
    MediaWikiApi(URI wiki, Login login, ClientPolicy policy) throws IOException {
        this.policy = policy;
        server = Origin.of(wiki);
        web = new WebClient(server, policy, "");
        api = apiOf(wiki);
        Map<String, String> fields = Map.of(
                "action", "login",
                "lgname", login.user(),
                "lgpassword", login.passwordFor(Origin.of(api)),
                "lgtoken", token("login"));
        if (!call(fields, Map.of()).path("login").path("result").asString("").equals("Success")) {
            throw refusal("login");
        }
        token = token("csrf");
    }

    /** The SHA-1 of each of these pages or files that the wiki has. */
    Map<String, String> digests(List<String> titles, boolean ofFiles) throws IOException {
        Map<String, String> digests = new HashMap<>();
        String property = ofFiles ? "imageinfo" : "revisions";
        for (int from = 0; from < titles.size(); from += TITLES_A_QUERY) {
            String some = String.join("|", titles.subList(from, Math.min(titles.size(), from + TITLES_A_QUERY)));
            JsonNode query = succeed(call(
                            Map.of(
                                    "action",
                                    "query",
                                    "prop",
                                    property,
                                    ofFiles ? "iiprop" : "rvprop",
                                    "sha1",
                                    "titles",
                                    some),
                            Map.of()))
                    .path("query");
            // The wiki answers under its own spelling of a title, with the word for "File" in its own language.
            Map<String, String> asked = new HashMap<>();
            query.path("normalized")
                    .forEach(one -> asked.put(
                            one.path("to").asString(""), one.path("from").asString("")));
            for (JsonNode page : query.path("pages")) {
                String title = page.path("title").asString("");
                page.path(property)
                        .forEach(last -> digests.put(
                                asked.getOrDefault(title, title),
                                last.path("sha1").asString("")));
            }
        }
        return digests;
    }

    void edit(String title, String text) throws IOException {
        JsonNode answer = change(
                Map.of("action", "edit", "title", title, "text", text, "summary", "Herald", "bot", "1"), Map.of());
        JsonNode edit = succeed(answer).path("edit");
        if (!edit.path("result").asString("").equals("Success")) {
            throw refusal(edit.has("captcha") ? "captcha" : "unknown-answer");
        }
    }

    /** Uploads a picture. Returns false if the wiki accepts no uploads from this account. */
    boolean upload(Path picture) throws IOException {
        String name = String.valueOf(picture.getFileName());
        JsonNode answer = change(
                Map.of("action", "upload", "filename", name, "comment", "Herald", "ignorewarnings", "1"),
                Map.of("file", picture));
        if (NO_UPLOADS.contains(errorOf(answer))) {
            return false;
        }
        if (!errorOf(answer).equals("fileexists-no-change")
                && !succeed(answer).path("upload").path("result").asString("").equals("Success")) {
            throw refusal("unknown-answer");
        }
        return true;
    }

    /** Finds the API's address. The moderator may give any page's address, since each page links to the API in its HTML head. */
    private URI apiOf(URI wiki) throws RemoteRefusal {
        String path = wiki.getRawPath().replaceFirst("/(index|api)\\.php.*", "/api.php");
        if (!path.endsWith("/api.php")) {
            String named = Jsoup.parse(web.get(wiki).text())
                    .select("link[rel=EditURI]")
                    .attr("href");
            Matcher own = Pattern.compile("(?:(?:https?:)?//[^/]+)?((?:/[\\w.~%-]+)*/api\\.php)\\?.*")
                    .matcher(named);
            path = own.matches() ? own.group(1) : path.replaceFirst("/?$", "/api.php");
        }
        return URI.create(server + path);
    }

    private String token(String type) throws IOException {
        String found = succeed(call(Map.of("action", "query", "meta", "tokens", "type", type), Map.of()))
                .at("/query/tokens/" + type + "token")
                .asString("");
        if (found.isEmpty()) {
            throw refusal("unknown-answer");
        }
        return found;
    }

    /** Makes a call that changes the wiki. {@code assert=user} prevents an anonymous edit if the login has been lost. */
    private JsonNode change(Map<String, String> fields, Map<String, Path> files) throws IOException {
        Map<String, String> all = new LinkedHashMap<>(fields);
        all.putAll(Map.of("assert", "user", "maxlag", "5"));
        // The token goes last, so that a request which is cut short has none.
        all.put("token", token);
        return call(all, files);
    }

    private JsonNode call(Map<String, String> fields, Map<String, Path> files) throws IOException {
        Map<String, String> all = new LinkedHashMap<>(Map.of("format", "json", "formatversion", "2"));
        all.putAll(fields);
        RequestBody body = files.isEmpty() ? RequestBody.form(all) : RequestBody.multipart(all, files);
        for (int tries = 0; tries < MOST_TRIES; tries++) {
            WebAnswer answer = web.ask("POST", api, body);
            JsonNode json = answer.json();
            if (!json.isObject()) {
                throw refusal("unknown-answer");
            }
            if (!Set.of("maxlag", "ratelimited").contains(errorOf(json)) || !fields.containsKey("token")) {
                return json;
            }
            policy.waitAsAsked(
                    policy.retryAfter(answer.header("Retry-After"))
                            .orElse(errorOf(json).equals("maxlag") ? LAG_WAIT : RATE_WAIT),
                    server);
        }
        throw RemoteRefusal.stop(Message.of("remote.network.busy").with("host", server.shown()));
    }

    private JsonNode succeed(JsonNode answer) throws RemoteRefusal {
        if (answer.has("error")) {
            throw RemoteRefusal.stop(Message.of("remote.wiki.refused")
                    .with("host", server.shown())
                    .with("code", errorOf(answer).matches("[a-z_-]{1,50}") ? errorOf(answer) : "?"));
        }
        return answer;
    }

    private static String errorOf(JsonNode answer) {
        return answer.path("error").path("code").asString("");
    }

    private RemoteRefusal refusal(String key) {
        return RemoteRefusal.stop(Message.of("remote.wiki." + key).with("host", server.shown()));
    }
}
