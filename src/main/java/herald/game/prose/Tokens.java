package herald.game.prose;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A line split into words, numbers and signs. Each token keeps its position, so that a slot gets the text as typed. */
public final class Tokens {
    private static final Pattern TOKEN = Pattern.compile(
            "\\d++(?:[.,]\\d++)++\\p{L}*+|[\\p{L}\\p{N}\\p{M}]++(?:['’]\\p{L}++)?|(?<arrow>[-=–—]*+>++|[→⇒⟶➔➜➡»])|(?<dash>[-–—]++)|\\.++|\\S");

    private record Token(String word, String stem, int start, int end) {}

    private final String line;
    private final List<Token> tokens = new ArrayList<>();

    public Tokens(String line) {
        this.line = line;
        Matcher token = TOKEN.matcher(line);
        while (token.find()) {
            String word = token.start("arrow") >= 0
                    ? ">"
                    : token.start("dash") >= 0
                            ? "-"
                            : token.group().toLowerCase(Locale.ROOT).replace('’', '\'');
            tokens.add(new Token(word, stem(word), token.start(), token.end()));
        }
    }

    /**
     * Gives "move", "moves" and "moving" one stem. "Moved" keeps its ending, since the past tense reports an event instead of ordering it.
     */
    public static String stem(String word) {
        if (word.length() < 4) {
            return word;
        }
        int end = word.length() - (word.length() > 4 && word.endsWith("ing") ? 3 : word.endsWith("s") ? 1 : 0);
        end -= end > 2 && word.charAt(end - 1) == 'e' && !word.startsWith("use") ? 1 : 0;
        end -= end > 3 && word.charAt(end - 1) == word.charAt(end - 2) ? 1 : 0;
        return end > 3 && word.charAt(end - 1) == 'y' ? word.substring(0, end - 1) + "i" : word.substring(0, end);
    }

    public int size() {
        return tokens.size();
    }

    /** The token in lower case, or a blank outside the line. Every arrow is {@code >}, and every dash {@code -}. */
    public String word(int at) {
        return at >= 0 && at < size() ? tokens.get(at).word() : "";
    }

    public String stemAt(int at) {
        return at >= 0 && at < size() ? tokens.get(at).stem() : "";
    }

    public boolean isSign(int at) {
        return !word(at).isEmpty() && !Character.isLetterOrDigit(word(at).codePointAt(0));
    }

    /** Whether the token is one of those signs. */
    public boolean is(int at, String signs) {
        return isSign(at) && signs.indexOf(word(at).charAt(0)) >= 0;
    }

    public boolean isNumber(int at) {
        return !word(at).isEmpty() && Character.isDigit(word(at).charAt(0));
    }

    /** Whether the token is a number with a minus sign, which has a space before it and none after. */
    public boolean isNegative(int at) {
        return isNumber(at) && line.startsWith(" -", tokens.get(at).start() - 2);
    }

    public boolean isCapitalised(int at) {
        return at < size()
                && Character.isUpperCase(line.codePointAt(tokens.get(at).start()));
    }

    /** The line as it was typed, from the token {@code from} up to {@code to}, exclusive. */
    public String text(int from, int to) {
        return from == to
                ? ""
                : line.substring(tokens.get(from).start(), tokens.get(to - 1).end());
    }
}
