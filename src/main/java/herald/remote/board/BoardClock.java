package herald.remote.board;

import herald.inbox.SentTimes;
import herald.sheets.Times;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The time zone and date order in which a board shows times to the member.
 *
 * @param zone the zone, or null if the board does not say
 * @param dateOrder a value of the setting {@code Date order}, or blank if the board does not say
 * @param now the current time by the board's clock
 */
record BoardClock(@Nullable ZoneId zone, String dateOrder, Instant now) {
    static final String DAY_FIRST = "day first";
    static final String MONTH_FIRST = "month first";

    private static final Pattern UP_TO_THE_HOUR =
            Pattern.compile("(?i).*?\\d:\\d\\d(?::\\d\\d)?(?: ?[ap]\\.?m\\b\\.?)?");
    private static final Pattern MINUTES_AGO = Pattern.compile("(?:(\\d{1,2})|less than a) minutes? ago");
    private static final Pattern NUMERIC_DATE = Pattern.compile("(?<![\\d/.-])(\\d\\d?)[/.-](\\d\\d?)[/.-]\\d\\d");
    private static final int QUARTER_HOUR = 900;
    private static final int FARTHEST_OFFSET = 15 * 3600;

    /** Infers the offset, and the order of day and month, from the current time as a page shows it. */
    static BoardClock showing(String shown, Instant now) {
        List<BoardClock> fitting = Stream.of(DAY_FIRST, MONTH_FIRST)
                .flatMap(order -> new BoardClock(null, order, now)
                                .local(shown)
                                .map(local -> local.toEpochSecond(ZoneOffset.UTC) - now.getEpochSecond())
                                .filter(seconds -> Math.abs(seconds) < FARTHEST_OFFSET)
                                .map(seconds -> QUARTER_HOUR * Math.round(seconds / (float) QUARTER_HOUR))
                                .map(seconds -> new BoardClock(ZoneOffset.ofTotalSeconds(seconds), order, now))
                                .stream())
                .toList();
        if (fitting.size() == 1) {
            return fitting.get(0);
        }
        return new BoardClock(fitting.isEmpty() ? null : fitting.get(0).zone(), "", now).seeing(Stream.of(shown));
    }

    /** Infers the order of day and month, if it is still unknown, from an unambiguous date such as 12-29-2026. */
    BoardClock seeing(Stream<String> times) {
        Optional<String> shown = times.map(NUMERIC_DATE::matcher)
                .filter(date ->
                        date.find() && Math.max(Integer.parseInt(date.group(1)), Integer.parseInt(date.group(2))) > 12)
                .map(date -> Integer.parseInt(date.group(1)) > 12 ? DAY_FIRST : MONTH_FIRST)
                .findFirst();
        return dateOrder.isEmpty() ? new BoardClock(zone, shown.orElse(""), now) : this;
    }

    static @Nullable ZoneId zoneIn(String name) {
        try {
            return ZoneId.of(name);
        } catch (DateTimeException unknown) {
            return null;
        }
    }

    /** Takes the zone that the member's settings name, unless the board's clock contradicts it. */
    BoardClock in(@Nullable ZoneId named) {
        boolean fits =
                named != null && (zone == null || zone.equals(named.getRules().getOffset(now)));
        return new BoardClock(fits ? named : null, dateOrder, now);
    }

    /** Parses a displayed time. Returns empty if it is unreadable or ambiguous. */
    Optional<Instant> instant(String shown) {
        if (shown.matches("\\d{4}-\\d\\d-\\d\\dT\\S+(Z|[+-]\\d\\d:\\d\\d)")) {
            return new Times(ZoneOffset.UTC, "").read(shown).found();
        }
        Matcher ago = MINUTES_AGO.matcher(shown);
        if (ago.find()) {
            // The text may mean either of two minutes. Take the earlier, which favours the player.
            long seconds = 60 * (ago.group(1) == null ? 0 : Long.parseLong(ago.group(1))) + 59;
            return Optional.of(now.minusSeconds(seconds).truncatedTo(ChronoUnit.MINUTES));
        }
        ZoneId in = zone;
        return in == null
                ? Optional.empty()
                : local(shown)
                        .filter(local -> in.getRules().getValidOffsets(local).size() == 1)
                        .map(local -> local.atZone(in).toInstant());
    }

    /** Returns the time as an instant, or else as a local time, or else as shown. The import then reads it or asks about it. */
    String plain(String shown) {
        return instant(shown)
                .map(Instant::toString)
                .or(() -> local(shown).map(local -> local.toString().replace('T', ' ')))
                .orElse(shown);
    }

    /** Finds a date and its hour among other words, whatever their language. */
    private Optional<LocalDateTime> local(String shown) {
        Matcher head = UP_TO_THE_HOUR.matcher(shown);
        if (!head.lookingAt()) {
            return Optional.empty();
        }
        List<String> words = List.of(head.group().split("[\\s\\u00a0]+"));
        String today = zone == null ? "" : now.atZone(zone).toLocalDate().toString();
        Times times = new Times(ZoneOffset.UTC, dateOrder);
        return Stream.concat(
                        Stream.of(shown),
                        IntStream.range(0, words.size())
                                .mapToObj(i -> String.join(" ", words.subList(i, words.size()))))
                .flatMap(text -> times.read(SentTimes.dated(text, today, dateOrder)).found().stream())
                .map(instant -> LocalDateTime.ofInstant(instant, ZoneOffset.UTC))
                .findFirst();
    }
}
