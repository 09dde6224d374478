package herald.engine;

import java.time.Duration;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The moments at which an imported message may have been sent. A time with no zone, for example, spans 26 hours.
 *
 * @param given false for pasted text and forms, which show no time at all
 */
public record TimeRange(Instant earliest, Instant latest, boolean given) {
    /** The range for a post or a mail whose time cannot be read, such as "Today". */
    public static final TimeRange UNKNOWN = new TimeRange(Instant.MIN, Instant.MAX, true);

    private static final Pattern WRITTEN = Pattern.compile("(?:from (\\S+)|not given)(?:(?: to|, saved at) (\\S+))?");

    /** Returns the range for a paste or a form, which ends when its file was saved. Pass {@link Instant#MAX} if that is unknown. */
    public static TimeRange notGiven(Instant saved) {
        return new TimeRange(Instant.MIN, saved, false);
    }

    public static TimeRange between(Instant earliest, Instant latest) {
        return new TimeRange(earliest, latest, true);
    }

    public static TimeRange exactly(Instant time) {
        return between(time, time);
    }

    /** Reads what {@link #toString} wrote. Any other text is {@link #UNKNOWN}. */
    public static TimeRange parse(String text) {
        Matcher range = WRITTEN.matcher(text);
        if (!range.matches()) {
            return UNKNOWN;
        }
        try {
            Instant latest = range.group(2) == null ? Instant.MAX : Instant.parse(range.group(2));
            return range.group(1) == null ? notGiven(latest) : between(Instant.parse(range.group(1)), latest);
        } catch (DateTimeParseException edited) {
            return UNKNOWN;
        }
    }

    public boolean isExact() {
        return earliest.equals(latest);
    }

    /** Whether the message may have been sent on either side of that moment. */
    boolean straddles(Instant moment) {
        return !earliest.isAfter(moment) && latest.isAfter(moment);
    }

    public boolean isNarrowerThan(TimeRange other) {
        return given && length().compareTo(other.length()) < 0;
    }

    /** The moment by which messages are sorted. A message without a known time comes last. */
    public Instant sortKey() {
        return earliest.equals(Instant.MIN) ? Instant.MAX : earliest;
    }

    /**
     * Whether sorting is sure to put the two messages in the right order. Ranges of equal length come from one forum's
     * clock, so its zone shifts both alike. Two pastes count in the order in which they were imported.
     */
    boolean canBeOrderedWith(TimeRange other) {
        if (!given || !other.given) {
            return given == other.given;
        }
        boolean apart = !latest.isAfter(other.earliest) || !other.latest.isAfter(earliest);
        boolean sameClock = length().equals(other.length()) && !earliest.equals(other.earliest);
        return apart || sameClock;
    }

    /** Whether the range has a first and a last moment. */
    boolean isBounded() {
        return !earliest.equals(Instant.MIN) && !latest.equals(Instant.MAX);
    }

    private Duration length() {
        return Duration.ofSeconds(latest.getEpochSecond() - earliest.getEpochSecond());
    }

    @Override
    public String toString() {
        if (earliest.equals(Instant.MIN)) {
            return given
                    ? "unknown"
                    : "not given"
                            + (latest.equals(Instant.MAX)
                                    ? ""
                                    : ", saved at " + latest.truncatedTo(ChronoUnit.SECONDS));
        }
        return "from " + earliest + (latest.equals(Instant.MAX) ? "" : " to " + latest);
    }
}
