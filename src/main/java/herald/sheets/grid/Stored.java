package herald.sheets.grid;

import java.math.BigDecimal;
import java.math.MathContext;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.temporal.ChronoUnit;

/** What a cell holds, as text that is the same whichever program saved it. */
public record Stored(Kind kind, String text) {
    /** What the file says the value is. */
    public enum Kind {
        TEXT,
        NUMBER,
        DATE,
        /** Such as {@code #REF!}. */
        ERROR,
        /** A formula with no stored value. */
        UNCALCULATED
    }

    static final Stored BLANK = text("");

    /** Spreadsheets show 15 digits, which hides the noise in 0.1 + 0.2. */
    private static final MathContext SHOWN = new MathContext(15);

    static Stored text(String text) {
        return new Stored(Kind.TEXT, text);
    }

    static Stored yesNo(boolean yes) {
        return text(yes ? "yes" : "no");
    }

    static Stored number(double number) {
        return new Stored(Kind.NUMBER, spelt(number));
    }

    /** Keeps its sign, so that 50% is never taken for a half where fifty was meant. */
    static Stored percentage(double share) {
        return new Stored(Kind.NUMBER, spelt(share * 100) + "%");
    }

    static Stored day(LocalDateTime time) {
        return time.toLocalTime().equals(LocalTime.MIDNIGHT)
                ? new Stored(Kind.DATE, time.toLocalDate().toString())
                : moment(time);
    }

    static Stored moment(LocalDateTime time) {
        return new Stored(
                Kind.DATE,
                time.plusNanos(500_000_000).truncatedTo(ChronoUnit.SECONDS).toString());
    }

    /** From a date, a time or both, as strict Excel files and .ods files store them. */
    static Stored iso(String stored) {
        String text = stored.endsWith("Z") ? stored.substring(0, stored.length() - 1) : stored;
        if (text.contains("T")) {
            return moment(LocalDateTime.parse(text));
        }
        return text.contains(":") ? timeOfDay(LocalTime.parse(text).toSecondOfDay()) : new Stored(Kind.DATE, text);
    }

    static Stored timeOfDay(long seconds) {
        return new Stored(Kind.DATE, LocalTime.MIDNIGHT.plusSeconds(seconds).toString());
    }

    static Stored error(String code) {
        return new Stored(Kind.ERROR, code.isBlank() ? "#VALUE!" : code);
    }

    static Stored uncalculated(String formula) {
        return new Stored(Kind.UNCALCULATED, "=" + formula);
    }

    private static String spelt(double number) {
        return BigDecimal.valueOf(number).round(SHOWN).stripTrailingZeros().toPlainString();
    }
}
