package herald.remote.discord;

import herald.game.text.Message;
import herald.game.text.Spelling;
import herald.remote.Delivery;
import herald.remote.DeliveryCheck;
import herald.remote.ItemContent;
import herald.remote.RemoteRefusal;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import tools.jackson.databind.JsonNode;

/** Reads the messages of a channel, which only a bot can do. */
record DiscordHistory(DiscordApi api, String base) {
    private static final int PAGE = 100;
    private static final int MOST_PAGES = 100;
    private static final int OLDER_MESSAGES = 500;

    /** This machine's clock may be wrong by as much as a time zone. */
    private static final Duration CLOCK_ERROR = Duration.ofDays(1);

    /** The messages back to that time and perhaps some older ones, newest first. */
    List<DiscordMessage> since(String channel, Instant time) throws IOException {
        return read(channel, time, 1);
    }

    /** Works like {@link #since}, but also reads 500 older messages, because Discord cannot list the messages that were edited. */
    List<DiscordMessage> sinceAndBefore(String channel, Instant time) throws IOException {
        return read(channel, time, OLDER_MESSAGES);
    }

    private List<DiscordMessage> read(String channel, Instant time, int older) throws IOException {
        List<DiscordMessage> messages = new ArrayList<>();
        String before = "";
        for (int pages = 0; pages < MOST_PAGES + older / PAGE; pages++) {
            JsonNode page = api.get(base + "/channels/" + channel + "/messages?limit=" + PAGE + before);
            if (!page.isArray()) {
                throw RemoteRefusal.stop(Message.of("remote.discord.unknown-answer"));
            }
            page.forEach(message -> messages.add(new DiscordMessage(message)));
            if (page.size() < PAGE
                    || (messages.size() >= older
                            && messages.get(messages.size() - older).wasSentBefore(time))) {
                return messages;
            }
            before = "&before=" + messages.get(messages.size() - 1).id();
        }
        throw RemoteRefusal.ofItem(Message.of("remote.discord.too-many").with("most", PAGE * MOST_PAGES));
    }

    /** Whether the channel has any message. This detects a bot that may not read the history, which gets an empty list and no error. */
    boolean hasAnyMessage(String channel) throws IOException {
        try {
            return api.get(base + "/channels/" + channel).hasNonNull("last_message_id");
        } catch (RemoteRefusal refused) {
            if (refused.scope() == RemoteRefusal.Scope.SERVER) {
                throw refused;
            }
            return false;
        }
    }

    /**
     * Searches for a sent item. A Discord message has no room for a mark, so it is recognised by its heading, among Herald's messages that
     * are not in the journal. The rest may differ, since Discord drops some characters and the standings change.
     */
    DeliveryCheck find(String channel, ItemContent content, Instant tried, Predicate<DiscordMessage> unrecorded)
            throws IOException {
        Instant earliest = tried.minus(CLOCK_ERROR);
        List<DiscordMessage> all = since(channel, earliest);
        List<DiscordMessage> candidates = all.stream()
                .filter(unrecorded.and(message -> !message.wasSentBefore(earliest)))
                .toList();
        for (DiscordMessage message : candidates) {
            if (heading(message.text(), content).equals(heading(content.text(), content))) {
                return new DeliveryCheck.Arrived(Delivery.of(message.id(), ""));
            }
        }
        if (candidates.stream().anyMatch(DiscordMessage::isEmptied)) {
            return new DeliveryCheck.CannotTell(Message.of("remote.discord.no-intent"));
        }
        return all.isEmpty() && hasAnyMessage(channel)
                ? new DeliveryCheck.CannotTell(Message.of("remote.discord.no-history"))
                : new DeliveryCheck.Missing();
    }

    /** The heading is the first line that has the subject, since a line with the part's number may stand above it. */
    private static List<String> heading(String text, ItemContent sought) {
        List<List<String>> lines = text.strip().lines().map(Spelling::words).toList();
        return lines.stream()
                .filter(line -> Collections.indexOfSubList(line, Spelling.words(sought.subject())) >= 0)
                .findFirst()
                .orElse(lines.isEmpty() ? List.of() : lines.get(0));
    }
}
