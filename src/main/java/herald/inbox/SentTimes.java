package herald.inbox;

import herald.engine.TimeRange;
import herald.game.text.Message;
import herald.sheets.Times;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Works out when a message may have been sent.
 *
 * @param zone the zone that the moderator gives for times that name none
 * @param since when the last step closed; older messages are left out
 * @param otherwise the time that the moderator gives for messages that show none
 */
public record SentTimes(
        String dateOrder,
        @Nullable ZoneId zone,
        @Nullable Instant since,
        @Nullable Instant otherwise) {
    private static final Pattern CLOCK =
            Pattern.compile("(?i)\\d[:h]\\d\\d|\\d ?[ap]\\.?m|\\s\\d\\d?\\.\\d\\d(?![.\\d])");
    private static final Pattern RELATIVE_DAY = Pattern.compile(
            "(?iu)(?:(today|heute|aujourd.hui|hoy|oggi|vandaag|hoje)|yesterday|gestern|hier|ayer|ieri|gisteren|ontem)"
                    + "\\b(?: (?:a las|alle|om|às))?");

    /** Returns when a message was sent. For an edited post the range runs up to the edit, since any line may have been added then. */
    TimeRange of(InboundMessage message) {
        TimeRange sent = read(message.time(), message.clock());
        boolean signed = message.kind() == InboundMessage.Kind.SIGNED;
        if (message.time().isEmpty() || (!signed && !sent.isExact())) {
            if (otherwise != null) {
                return TimeRange.exactly(otherwise);
            }
            return message.time().isEmpty() && !signed
                    ? TimeRange.notGiven(message.clock().saved())
                    : sent;
        }
        if (message.edited().isEmpty()) {
            return sent;
        }
        // Forums show an edit's time to the minute, which may be just before the second at which the post was made.
        Instant edited = read(message.edited(), message.clock()).latest();
        return TimeRange.between(sent.earliest(), edited.isAfter(sent.latest()) ? edited : sent.latest());
    }

    /** The time of the post's last edit, if it shows one that is later than the version that was imported before. */
    Optional<TimeRange> ofEditAfter(TimeRange imported, InboundMessage message) {
        return Optional.of(read(message.edited(), message.clock()))
                .filter(edit -> !edit.equals(TimeRange.UNKNOWN)
                        && edit.earliest().isAfter(imported.earliest())
                        && edit.latest().isAfter(imported.latest()));
    }

    /** Returns when a post that shows no new edit was changed. Forums do not mark every edit, so it may be any time after posting. */
    TimeRange ofUnmarkedChange(InboundMessage message, TimeRange sent) {
        return message.kind() == InboundMessage.Kind.SIGNED && !message.id().isEmpty()
                ? TimeRange.between(sent.earliest(), Instant.MAX)
                : sent;
    }

    boolean isOld(TimeRange sent) {
        return since != null && sent.given() && sent.latest().isBefore(since);
    }

    /** Whether the message may predate the open step. The moderator chooses what to paste, so a paste may be old only if it is dated. */
    boolean mayBeOld(InboundMessage message, TimeRange sent) {
        return since != null
                && sent.earliest().isBefore(since)
                && (message.kind() == InboundMessage.Kind.SIGNED
                        || !sent.earliest().equals(Instant.MIN));
    }

    /** Why the message's time is not exact. */
    Message doubt(InboundMessage message, TimeRange sent) {
        String time = message.time();
        TimeRange posted = read(time, message.clock());
        List<ZoneId> zones = message.clock().zones(zone);
        String key;
        if (time.isEmpty() || time.equals(InboundMessage.UNDATED)) {
            key = "inbox.doubt.no-time";
        } else if (posted.equals(TimeRange.UNKNOWN)) {
            key = local(time, "day first").isPresent() && local(time, "").isEmpty()
                    ? "inbox.doubt.two-dates"
                    : "inbox.doubt.bad-time";
        } else if (!posted.equals(sent)) {
            key = "inbox.doubt.edited";
        } else if (!CLOCK.matcher(time).find() || zones.get(0).equals(zones.get(1))) {
            key = "inbox.doubt.bad-time";
        } else {
            key = message.clock().offsetWhenSaved() == null ? "inbox.doubt.no-zone" : "inbox.doubt.summer-time";
        }
        return Message.of(key).with("time", time).with("edited", message.edited());
    }

    /**
     * Parses a time in the easternmost and westernmost possible zones. A time that names its own zone gives the same instant in both, and a
     * date with no time spans its day.
     */
    private TimeRange read(String shown, FileClock clock) {
        if (shown.isEmpty()) {
            return TimeRange.UNKNOWN;
        }
        String order = clock.dateOrder().isEmpty() ? dateOrder : clock.dateOrder();
        String time = dated(shown, clock.now(), order);
        List<ZoneId> zones = clock.zones(zone);
        Optional<ZonedDateTime> earliest = read(time, zones.get(0), order);
        Optional<ZonedDateTime> latest = zones.get(0).equals(zones.get(1)) ? earliest : read(time, zones.get(1), order);
        if (earliest.isEmpty() || latest.isEmpty()) {
            return TimeRange.UNKNOWN;
        }
        return TimeRange.between(
                earliest.get().toInstant(),
                latest.get()
                        .withLaterOffsetAtOverlap()
                        .toInstant()
                        .plus(Duration.ofDays(CLOCK.matcher(time).find() ? 0 : 1)));
    }

    /**
     * Parses a time in a zone. A time in the hour that repeats when summer time ends keeps its zone, so that both instants can be found.
     */
    private static Optional<ZonedDateTime> read(String time, ZoneId in, String order) {
        return new Times(in, order)
                .read(time)
                .found()
                .map(instant -> instant.atZone(ZoneOffset.UTC))
                .or(() -> local(time, order).map(local -> local.atZone(in)));
    }

    /** Replaces "Today" or "Yesterday" by its date, if the page shows the day on which it was saved. */
    public static String dated(String time, String now, String order) {
        Matcher day = RELATIVE_DAY.matcher(time);
        return day.lookingAt()
                ? local(now, order)
                        .map(saved ->
                                saved.toLocalDate().minusDays(day.group(1) == null ? 1 : 0) + time.substring(day.end()))
                        .orElse(time)
                : time;
    }

    private static Optional<LocalDateTime> local(String time, String order) {
        return new Times(ZoneOffset.UTC, order)
                .read(time)
                .found()
                .map(instant -> LocalDateTime.ofInstant(instant, ZoneOffset.UTC));
    }
}
