package herald.remote.discord;

import herald.game.text.Message;
import herald.remote.ClientPolicy;
import herald.remote.Delivery;
import herald.remote.ItemContent;
import herald.remote.Origin;
import herald.remote.RemoteRefusal;
import herald.remote.http.RequestBody;
import herald.remote.http.WebAnswer;
import herald.remote.http.WebClient;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Makes Discord's calls, keeps to its rate limits, and turns its errors into refusals. */
final class DiscordApi {
    private static final int UNKNOWN_MESSAGE = 10008;

    /** The error codes which mean that the bot cannot send messages to one particular user. */
    private static final Set<Integer> CLOSED_TO_THE_BOT = Set.of(10013, 50007, 50033, 50278);

    private final WebClient web;
    private final ClientPolicy policy;
    private final Origin server;
    private final String role;
    private Instant notBefore = Instant.MIN;

    private DiscordApi(DiscordAddress address, ClientPolicy policy, String role, String authorization)
            throws RemoteRefusal {
        // Discord requires every User-Agent to begin with "DiscordBot".
        this.policy = new ClientPolicy(
                "DiscordBot (" + policy.userAgent().replace("/", ", ") + ")", policy.timeout(), policy.pacer());
        this.role = role;
        server = address.server;
        web = new WebClient(server, this.policy, authorization);
    }

    static DiscordApi ofWebhook(DiscordAddress address, ClientPolicy policy) throws RemoteRefusal {
        return new DiscordApi(address, policy, "webhook", "");
    }

    static DiscordApi ofBot(DiscordAddress address, ClientPolicy policy) throws RemoteRefusal {
        return new DiscordApi(address, policy, "token", "Bot " + address.token);
    }

    JsonNode get(String address) throws IOException {
        pace();
        return read(web.get(URI.create(address)));
    }

    /** Makes a call that publishes nothing. */
    JsonNode ask(String address, JsonNode payload) throws IOException {
        pace();
        return read(web.ask("POST", URI.create(address), RequestBody.json(payload)));
    }

    /** Creates or edits a message. Its attachments replace any that it had, and its text pings nobody. */
    Delivery write(String method, String address, ItemContent content, ObjectNode payload) throws IOException {
        payload.put("content", content.text()).putObject("allowed_mentions").putArray("parse");
        ArrayNode attachments = payload.putArray("attachments");
        Map<String, Path> files = new LinkedHashMap<>();
        for (Path file : content.files()) {
            attachments.addObject().put("id", files.size()).put("filename", String.valueOf(file.getFileName()));
            files.put("files[" + files.size() + "]", file);
        }
        RequestBody body = files.isEmpty()
                ? RequestBody.json(payload)
                : RequestBody.multipart(Map.of("payload_json", payload.toString()), files);
        pace();
        String id = idOf(read(web.send(method, URI.create(address), body)).path("id"));
        if (id.isEmpty()) {
            throw new IOException("The answer holds no message");
        }
        return Delivery.of(id, "");
    }

    static ObjectNode payload() {
        return JsonMapper.shared().createObjectNode();
    }

    /** Returns the id if it is safe in a URL and in a file name, and otherwise blank. */
    static String idOf(JsonNode id) {
        return id.asString("").matches("[\\w-]{1,40}") ? id.asString("") : "";
    }

    private void pace() throws IOException {
        Instant now = policy.pacer().now();
        if (notBefore.isAfter(now)) {
            policy.waitAsAsked(Duration.between(now, notBefore), server);
        }
    }

    private JsonNode read(WebAnswer answer) throws RemoteRefusal {
        if (answer.header("X-RateLimit-Remaining").equals("0")) {
            policy.retryAfter(answer.header("X-RateLimit-Reset-After"))
                    .ifPresent(wait -> notBefore = policy.pacer().now().plus(wait));
        }
        if (answer.isSuccess()) {
            return answer.json();
        }
        int code = answer.json().path("code").asInt(0);
        if (CLOSED_TO_THE_BOT.contains(code)) {
            throw RemoteRefusal.ofItem(Message.of("remote.discord.closed"));
        }
        String key = switch (answer.status()) {
            case 401 -> "wrong-" + role;
            case 403 -> "forbidden";
            case 404 -> role.equals("webhook") && code != UNKNOWN_MESSAGE ? "wrong-webhook" : "refused";
            case 413 -> "too-large";
            default -> "refused";
        };
        RemoteRefusal.Scope scope = code == UNKNOWN_MESSAGE
                ? RemoteRefusal.Scope.POST_GONE
                : answer.status() == 401 ? RemoteRefusal.Scope.SERVER : RemoteRefusal.Scope.ITEM;
        throw new RemoteRefusal(
                scope,
                Message.of("remote.discord." + key).with("code", answer.status() + (code == 0 ? "" : "/" + code)));
    }
}
