package herald.remote.discord;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.Set;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** A message as Discord's API gives it. */
record DiscordMessage(JsonNode json) {
    /** The types of an ordinary message and a reply. Other types are system notices about pins, new members and the like. */
    private static final Set<Integer> WRITTEN_TYPES = Set.of(0, 19);

    String id() {
        return DiscordApi.idOf(json.path("id"));
    }

    String text() {
        return json.path("content").asString("");
    }

    JsonNode author() {
        return json.path("author");
    }

    String webhookId() {
        return json.path("webhook_id").asString("");
    }

    boolean isFromPerson() {
        return webhookId().isEmpty()
                && !author().path("bot").asBoolean(false)
                && WRITTEN_TYPES.contains(json.path("type").asInt(0));
    }

    /** Whether the message has no content, which is how Discord delivers messages to a bot without the message content intent. */
    boolean isEmptied() {
        return text().isEmpty()
                && Stream.of("attachments", "embeds", "sticker_items", "message_snapshots", "poll")
                        .allMatch(field -> json.path(field).isEmpty());
    }

    boolean wasSentBefore(Instant time) {
        return isBefore("timestamp", time);
    }

    boolean wasLastChangedBefore(Instant time) {
        return isBefore(json.hasNonNull("edited_timestamp") ? "edited_timestamp" : "timestamp", time);
    }

    /** The message in the layout of DiscordChatExporter, which the import reads. */
    byte[] exported() {
        ObjectNode file = DiscordApi.payload();
        ObjectNode message = file.putArray("messages").addObject();
        message.put("id", id())
                .put("timestamp", json.path("timestamp").asString(""))
                .put("timestampEdited", json.path("edited_timestamp").asString(""))
                .putObject("author")
                .put("id", DiscordApi.idOf(author().path("id")))
                .put("name", author().path("username").asString(""))
                .put("nickname", author().path("global_name").asString(""));
        copyContent(json, message);
        JsonNode forwarded = json.path("message_snapshots").path(0).path("message");
        if (forwarded.isObject()) {
            copyContent(forwarded, message.putObject("forwardedMessage"));
        }
        return file.toPrettyString().replace("\r\n", "\n").getBytes(UTF_8);
    }

    private static void copyContent(JsonNode from, ObjectNode to) {
        ArrayNode files = to.put("content", from.path("content").asString("")).putArray("attachments");
        from.path("attachments")
                .forEach(one ->
                        files.addObject().put("fileName", one.path("filename").asString("")));
    }

    private boolean isBefore(String field, Instant time) {
        try {
            return OffsetDateTime.parse(json.path(field).asString(""))
                    .toInstant()
                    .isBefore(time);
        } catch (DateTimeParseException noTime) {
            return false;
        }
    }
}
