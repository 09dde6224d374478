package herald.rules.diplomacy.orders;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Spells out the signs that stand for words in an order. */
final class OrderNormaliser {
    /** A replacement in a line. For speed, its pattern is tried only if the line holds one of the triggers. */
    private static final class Replacement {
        private final Pattern pattern;
        private final String replacement;
        private final String[] triggers;

        Replacement(String regex, String replacement, String... triggers) {
            pattern = Pattern.compile(regex, Pattern.CASE_INSENSITIVE);
            this.replacement = replacement;
            this.triggers = triggers;
        }

        String apply(String line) {
            for (String trigger : triggers) {
                if (line.contains(trigger)) {
                    return pattern.matcher(line).replaceAll(replacement).strip();
                }
            }
            return line;
        }
    }

    private static final Replacement[] REPLACEMENTS = {
        new Replacement("(?<=[,;.] )(?:rest|others)(?= hold| stay| stand)", "the rest", "est ", "thers "),
        new Replacement("draw: ?off\\b", "no draw", "w:", "W:"),
        new Replacement("<-*|←", " from ", "<", "←"),
        new Replacement("\\bw/(?=\\s)", "with", "/ "),
        new Replacement("\\b([nsew])[/.]c\\b", "$1c", "/c", "/C", ".c", ".C"),
        new Replacement("\\b([ns])\\.([ew])\\b\\.?", "$1$2", ".e", ".E", ".w", ".W"),
        new Replacement("\\b(\\p{L})\\.(\\p{L})\\.(\\p{L})\\.", "$1$2$3 ", ".")
    };

    /** A minus sign before a unit in winter means a removal. With a space after it, it only marks a list item. */
    private static final Pattern MINUS = Pattern.compile("(^|[:,;]\\s*)[-−–](?=\\p{L})");

    /** The replacements are skipped for a line that has none of these signs, which is true of most lines. */
    private static final String SIGNS = "<←.:/,;";

    private OrderNormaliser() {}

    static String plain(String line, Phase phase) {
        String plain = line.strip();
        if (holdsAny(line, SIGNS)) {
            for (Replacement replacement : REPLACEMENTS) {
                plain = replacement.apply(plain);
            }
        }
        return phase != Phase.ADJUSTMENTS || hasVerb(plain)
                ? plain
                : MINUS.matcher(plain).replaceAll("$1remove ");
    }

    static boolean holdsAny(String line, String signs) {
        for (int i = 0; i < signs.length(); i++) {
            if (line.indexOf(signs.charAt(i)) >= 0) {
                return true;
            }
        }
        return false;
    }

    private static boolean hasVerb(String line) {
        List<Word> words = Word.split(line);
        return IntStream.range(0, words.size())
                .mapToObj(at -> OrderWords.at(words, at))
                .anyMatch(term -> term != null && term.meaning().isVerb());
    }
}
