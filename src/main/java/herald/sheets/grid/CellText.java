package herald.sheets.grid;

import java.math.BigDecimal;
import java.math.MathContext;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.temporal.ChronoUnit;
import java.util.regex.Pattern;

/**
 * A cell's content, as text that is the same whichever program saved it.
 *
 * @param formula the spreadsheet formula that gave the value, including its equals sign. It is just "=" if the formula's text is not
 *     available, and blank for a plain value
 */
public record CellText(Kind kind, String text, Concealment concealment, String formula) {
    /** The type that the file gives the value. */
    public enum Kind {
        TEXT,
        NUMBER,
        DATE,
        /** A formula's error, such as {@code #REF!}. */
        ERROR,
        /** A formula with no stored value. */
        UNCALCULATED,
        /** A rule that the spreadsheet stored as a formula whose text is not available. */
        UNSPELT
    }

    private static final Pattern CELL_REFERENCE =
            Pattern.compile("(?<![\\p{L}\\d_])\\$?[A-Z]{1,3}\\$?\\d+(?![\\p{L}\\d_(.])");

    /** The prefixes that Excel and LibreOffice add to names and functions when they save a formula. */
    private static final Pattern PREFIX = Pattern.compile("(?i)_xl(?:fn|pm|udf|ws)\\.|COM\\.MICROSOFT\\.");

    static final CellText BLANK = text("");

    /** Spreadsheets show 15 digits, which hides the noise in 0.1 + 0.2. */
    private static final MathContext SHOWN = new MathContext(15);

    private CellText(Kind kind, String text) {
        this(kind, text, Concealment.NONE, "");
    }

    CellText concealedIf(boolean concealed, Concealment how) {
        return concealed ? new CellText(kind, text, how, formula) : this;
    }

    CellText computedBy(String source) {
        return new CellText(kind, text, concealment, "=" + source);
    }

    /**
     * Returns the cell read as one of the moderator's rules. A spreadsheet treats a rule that begins with an equals sign as its own formula
     * and computes a meaningless value, so the formula's text is returned instead. A formula that refers to other cells is a real
     * spreadsheet formula, and keeps its value.
     */
    public CellText asRule() {
        if (formula.isEmpty()
                || CELL_REFERENCE.matcher(formula.replaceAll("\"[^\"]*\"", "")).find()) {
            return this;
        }
        return formula.equals("=")
                ? new CellText(Kind.UNSPELT, text, concealment, formula)
                : new CellText(
                        Kind.TEXT, TextNormaliser.text(PREFIX.matcher(formula).replaceAll("")), concealment, "");
    }

    static CellText text(String text) {
        return new CellText(Kind.TEXT, text);
    }

    static CellText yesNo(boolean yes) {
        return text(yes ? "yes" : "no");
    }

    static CellText number(double number) {
        return new CellText(Kind.NUMBER, spelt(number));
    }

    /** A percentage keeps its % sign, so that 50% is never read as 0.5 where 50 was meant. */
    static CellText percentage(double share) {
        return new CellText(Kind.NUMBER, spelt(share * 100) + "%");
    }

    /** A day typed with no time is stored as midnight, whatever the cell's format, so midnight is read as a bare day. */
    static CellText date(LocalDateTime stored) {
        LocalDateTime time = stored.plusNanos(500_000_000).truncatedTo(ChronoUnit.SECONDS);
        boolean bareDay = time.toLocalTime().equals(LocalTime.MIDNIGHT);
        return new CellText(Kind.DATE, bareDay ? time.toLocalDate().toString() : time.toString());
    }

    /** Reads an ISO date, time or both, as strict Excel files and .ods files store them. */
    static CellText iso(String stored) {
        String text = stored.endsWith("Z") ? stored.substring(0, stored.length() - 1) : stored;
        if (text.contains("T")) {
            return date(LocalDateTime.parse(text));
        }
        return text.contains(":") ? timeOfDay(LocalTime.parse(text).toSecondOfDay()) : new CellText(Kind.DATE, text);
    }

    static CellText timeOfDay(long seconds) {
        return new CellText(Kind.DATE, LocalTime.MIDNIGHT.plusSeconds(seconds).toString());
    }

    static CellText error(String code) {
        return new CellText(Kind.ERROR, code.isBlank() ? "#VALUE!" : code);
    }

    static CellText uncalculated(String formula) {
        return new CellText(Kind.UNCALCULATED, "=" + formula);
    }

    private static String spelt(double number) {
        return BigDecimal.valueOf(number).round(SHOWN).stripTrailingZeros().toPlainString();
    }
}
