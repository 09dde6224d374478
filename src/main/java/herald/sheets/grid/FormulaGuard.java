package herald.sheets.grid;

import java.util.regex.Pattern;

/**
 * Keeps a spreadsheet from running a player's text as a formula when it opens a CSV file. The guard is an apostrophe,
 * as one would type it; text that begins with apostrophes of its own gets one more, so that it too reads back.
 */
public final class FormulaGuard {
    private static final Pattern RISKY = Pattern.compile("'*+\\s*+[=+\\-@]");
    private static final Pattern HARMLESS = Pattern.compile("[-+]\\d*+(\\.\\d++)?");

    private FormulaGuard() {}

    public static String add(String text) {
        return RISKY.matcher(text).lookingAt() && !HARMLESS.matcher(text).matches() ? "'" + text : text;
    }

    static String remove(String text) {
        return text.startsWith("'") && RISKY.matcher(text).lookingAt() ? text.substring(1) : text;
    }
}
