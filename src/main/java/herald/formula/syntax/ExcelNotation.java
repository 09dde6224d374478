package herald.formula.syntax;

import java.util.ArrayDeque;
import java.util.Deque;

/** Rewrites formulas that are typed in Excel's notation. Each rewrite keeps the text's length, so that positions stay valid. */
final class ExcelNotation {
    private static final String CURLY = "“”„‟″«»";
    private static final char FILLER = '_';

    private ExcelNotation() {}

    /** Straightens the quotes that open and close a text. Curly quotes inside straight ones are part of the text. */
    static String straightQuotes(String typed) {
        char[] text = typed.toCharArray();
        boolean inside = false;
        boolean endsStraight = false;
        for (int i = 0; i < text.length; i++) {
            if (text[i] == '\n') {
                inside = false;
            } else if (text[i] == '"' || (CURLY.indexOf(text[i]) >= 0 && !(inside && endsStraight))) {
                endsStraight = text[i] == '"' && hasStraightQuote(text, i + 1);
                inside = !inside;
                text[i] = '"';
            } else if (text[i] == '\r' || text[i] == '\t' || Character.isSpaceChar(text[i])) {
                text[i] = ' ';
            }
        }
        return new String(text);
    }

    private static boolean hasStraightQuote(char[] text, int from) {
        for (int i = from; i < text.length && text[i] != '\n'; i++) {
            if (text[i] == '"') {
                return true;
            }
        }
        return false;
    }

    /** Masks the text between quotes. Two quotes in a row are part of the text, as in Excel. */
    static String withoutStrings(String typed) {
        char[] text = typed.toCharArray();
        boolean inside = false;
        for (int i = 0; i < text.length; i++) {
            if (inside && text[i] == '"' && i + 1 < text.length && text[i + 1] == '"') {
                text[i] = FILLER;
                text[++i] = FILLER;
            } else if (text[i] == '"' || text[i] == '\n') {
                inside = text[i] == '"' && !inside;
            } else if (inside) {
                text[i] = FILLER;
            }
        }
        return new String(text);
    }

    /** Masks the text between quotes or brackets. */
    static String topLevel(String typed) {
        char[] text = withoutStrings(typed).toCharArray();
        int depth = 0;
        for (int i = 0; i < text.length; i++) {
            char c = text[i];
            depth -= c == ')' && depth > 0 ? 1 : 0;
            text[i] = depth > 0 ? FILLER : c;
            depth += c == '(' ? 1 : 0;
        }
        return new String(text);
    }

    /** Rewrites the formula for EvalEx: it blanks the leading equals sign, masks the contents of strings, and makes signs ASCII. */
    static String plain(String typed) {
        char[] text = withoutStrings(typed)
                .replaceFirst("^=", " ")
                .replaceAll("[−–—]", "-")
                .replace('×', '*')
                .replace('÷', '/')
                .toCharArray();
        Deque<Integer> open = new ArrayDeque<>();
        for (int i = 0; i < text.length; i++) {
            if (text[i] == '(') {
                open.push(i);
            } else if (text[i] == ')') {
                open.poll();
            } else if (text[i] == ',' && isDecimalComma(typed, i, open)) {
                text[i] = '.';
            }
        }
        return new String(text).replace(';', ',');
    }

    /**
     * Whether a comma is a decimal mark. A comma between digits is one, unless it separates a function's arguments. Before exactly three
     * digits it may also be a thousands separator, so it is left unchanged and reported as a mistake.
     */
    private static boolean isDecimalComma(String typed, int comma, Deque<Integer> open) {
        if (comma == 0
                || !Character.isDigit(typed.charAt(comma - 1))
                || !typed.substring(comma + 1).matches("(?s)\\d.*")) {
            return false;
        }
        for (int bracket : open) {
            if (typed.substring(0, bracket).matches("(?s).*\\p{L}\\s*")) {
                String arguments = topLevel(typed.substring(bracket + 1));
                return arguments.substring(0, closing(arguments)).contains(";");
            }
        }
        return !typed.substring(comma + 1).matches("(?s)\\d{3}(\\D.*)?");
    }

    /** The index of the first closing bracket that has no opening one. */
    private static int closing(String text) {
        int depth = 0;
        for (int i = 0; i < text.length(); i++) {
            depth += text.charAt(i) == '(' ? 1 : text.charAt(i) == ')' ? -1 : 0;
            if (depth < 0) {
                return i;
            }
        }
        return text.length();
    }
}
