package herald.inbox;

import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The clues that a file gives, outside its messages, about how to read their times.
 *
 * @param zone the zone of all the file's times
 * @param offsetWhenSaved the UTC offset on the day of saving, which summer time may put an hour off for a message
 * @param now the date and time at which the page was shown, or blank
 * @param dateOrder the order of day and month if one of the file's dates settles that, or blank
 * @param saved when the file was last written, or {@link Instant#MAX} if that is not to be used
 */
record FileClock(
        @Nullable ZoneId zone, @Nullable ZoneOffset offsetWhenSaved, String now, String dateOrder, Instant saved) {
    static final FileClock NONE = new FileClock(null, null, "", "", Instant.MAX);

    private static final int HOUR = 3600;
    private static final List<ZoneId> ANYWHERE = List.of(ZoneOffset.ofHours(14), ZoneOffset.ofHours(-12));
    private static final Pattern OFFSET = Pattern.compile(
            "(?:All times are|Timezone:) (?:UTC|GMT)(?: ?([+-]) ?(1[0-4]|0?\\d)(?::([0-5]\\d)|([.,]\\d\\d?))?)?(\\. The time now)?");
    private static final Pattern NOW = Pattern.compile("Current time: (\\S+ \\d\\d?:\\d\\d)");
    private static final Pattern NUMERIC_DATE = Pattern.compile("(?<![\\d/.-])(\\d\\d?)[/.-](\\d\\d?)[/.-]\\d\\d");

    /**
     * Reads the clues in a page.
     *
     * @param frame the text of the page without its posts
     * @param zoneName the name that phpBB gives the zone in a tooltip, or blank
     * @param now the page's own clock, or blank if the frame is to be searched for one
     */
    static FileClock of(String frame, String zoneName, String now) {
        // The last match is the page's footer. An earlier one could be in the thread's title, which a member wrote.
        MatchResult stated =
                OFFSET.matcher(frame).results().reduce((above, below) -> below).orElse(null);
        ZoneOffset offset = stated == null ? null : offset(stated);
        String id = zoneName.replace(".", "").replace(' ', '_');
        ZoneId zone = ZoneId.getAvailableZoneIds().contains(id) ? ZoneId.of(id) : null;
        // vBulletin shifts all times by the one offset that it states, and so does phpBB if the zone is a bare offset.
        boolean fixed = stated != null && (stated.group(5) != null || zoneName.matches("UTC[+-].*"));
        Matcher current = NOW.matcher(frame);
        return new FileClock(fixed ? offset : zone, offset, current.find() ? current.group(1) : now, "", Instant.MAX);
    }

    private static ZoneOffset offset(MatchResult stated) {
        if (stated.group(1) == null) {
            return ZoneOffset.UTC;
        }
        double hours = Double.parseDouble(
                stated.group(2) + Objects.toString(stated.group(4), "").replace(',', '.'));
        int seconds = (int) (hours * HOUR) + 60 * Integer.parseInt(Objects.toString(stated.group(3), "0"));
        return ZoneOffset.ofTotalSeconds(stated.group(1).equals("-") ? -seconds : seconds);
    }

    /** Adds the date order and the time of saving. One date such as 12-29-2026 settles the order for the whole file. */
    FileClock seeing(Stream<String> times, Instant savedAt) {
        Set<String> orders = new HashSet<>();
        Stream.concat(times, Stream.of(now))
                .map(NUMERIC_DATE::matcher)
                .filter(Matcher::find)
                .forEach(date -> {
                    boolean dayFirst = Integer.parseInt(date.group(1)) > 12;
                    if (dayFirst || Integer.parseInt(date.group(2)) > 12) {
                        orders.add(dayFirst ? "day first" : "month first");
                    }
                });
        return new FileClock(
                zone,
                offsetWhenSaved,
                now,
                orders.size() == 1 ? orders.iterator().next() : "",
                savedAt);
    }

    /**
     * The easternmost and the westernmost zone that the times may be in.
     *
     * @param given the moderator's zone, which counts unless the page names another or contradicts it
     */
    List<ZoneId> zones(@Nullable ZoneId given) {
        if (zone != null) {
            return List.of(zone, zone);
        }
        if (offsetWhenSaved == null) {
            return given == null ? ANYWHERE : List.of(given, given);
        }
        if (given != null && hasOffset(given, offsetWhenSaved)) {
            return List.of(given, given);
        }
        int seconds = offsetWhenSaved.getTotalSeconds();
        return List.of(ZoneOffset.ofTotalSeconds(seconds + HOUR), ZoneOffset.ofTotalSeconds(seconds - HOUR));
    }

    private static boolean hasOffset(ZoneId zone, ZoneOffset offset) {
        return zone.getRules().getStandardOffset(Instant.MAX).equals(offset)
                || zone.getRules().getTransitionRules().stream()
                        .anyMatch(rule -> rule.getOffsetAfter().equals(offset));
    }
}
