package herald.game.text;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/** Compares text as people type it: without regard to case, accents, punctuation or spacing. */
public final class Spelling {
    private Spelling() {}

    /** Reduces text to its letters and digits in lower case: {@code St. Péter's} gives {@code stpeters}. */
    public static String key(String text) {
        if (isPlainKey(text)) {
            return text;
        }
        StringBuilder key = new StringBuilder(text.length());
        String plain = plain(text);
        for (int i = 0; i < plain.length(); ) {
            int c = plain.codePointAt(i);
            if (counts(c)) {
                key.appendCodePoint(c);
            }
            i += Character.charCount(c);
        }
        // A name with no letters or digits keeps its signs, so that two such names still have different keys.
        return key.isEmpty() ? text.strip() : key.toString();
    }

    /** The words of the text, in lower case and without accents. An apostrophe does not end a word. */
    public static List<String> words(String text) {
        List<String> words = new ArrayList<>();
        StringBuilder word = new StringBuilder();
        String plain = plain(text) + " ";
        for (int i = 0; i < plain.length(); i = plain.offsetByCodePoints(i, 1)) {
            int c = plain.codePointAt(i);
            if (counts(c)) {
                word.appendCodePoint(c);
            } else if (!isApostrophe(c) && !word.isEmpty()) {
                words.add(word.toString());
                word.setLength(0);
            }
        }
        return words;
    }

    /** The words joined by hyphens, as wording keys and exported file names spell a table or a column. */
    public static String slug(String text) {
        return String.join("-", words(text));
    }

    public static boolean same(String one, String other) {
        return one.equals(other) || (!beginDifferently(one, other) && key(one).equals(key(other)));
    }

    /**
     * Whether the two names begin with different plain letters. This quick test rules out most names when a table or a
     * column is looked up.
     */
    private static boolean beginDifferently(String one, String other) {
        return beginsWithPlainLetter(one) && beginsWithPlainLetter(other) && !one.regionMatches(true, 0, other, 0, 1);
    }

    private static boolean beginsWithPlainLetter(String text) {
        return !text.isEmpty() && text.charAt(0) < 0x80 && Character.isLetter(text.charAt(0));
    }

    /** Returns the candidate of which the text is most likely a misspelling, if any is near enough. */
    public static Optional<String> nearest(String text, Collection<String> candidates) {
        String typed = key(text);
        int least = Math.min(4, 1 + typed.length() / 4) + 1;
        long typedLetters = letters(typed);
        String nearest = null;
        for (String candidate : candidates) {
            String key = key(candidate);
            // Each typed letter that the candidate lacks needs an edit, which rules most candidates out cheaply.
            boolean near = Math.abs(key.length() - typed.length()) < least
                    && Long.bitCount(typedLetters & ~letters(key)) < least;
            int slips = near ? slips(typed, key) : least;
            if (slips < least) {
                least = slips;
                nearest = candidate;
            }
        }
        return Optional.ofNullable(nearest);
    }

    /** The edit distance between two texts, in which two swapped letters count as one edit. */
    public static int slips(String one, String other) {
        int[] older = new int[other.length() + 1];
        int[] last = IntStream.rangeClosed(0, other.length()).toArray();
        for (int i = 1; i <= one.length(); i++) {
            int[] row = new int[other.length() + 1];
            row[0] = i;
            for (int j = 1; j <= other.length(); j++) {
                int change = last[j - 1] + (one.charAt(i - 1) == other.charAt(j - 1) ? 0 : 1);
                row[j] = Math.min(change, 1 + Math.min(last[j], row[j - 1]));
                if (i > 1
                        && j > 1
                        && one.charAt(i - 1) == other.charAt(j - 2)
                        && one.charAt(i - 2) == other.charAt(j - 1)) {
                    row[j] = Math.min(row[j], older[j - 2] + 1);
                }
            }
            older = last;
            last = row;
        }
        return last[other.length()];
    }

    private static boolean isPlainKey(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if ((c < 'a' || c > 'z') && (c < '0' || c > '9')) {
                return false;
            }
        }
        return true;
    }

    /** A bit set of the characters in the text. Different characters may share a bit. */
    private static long letters(String text) {
        long bits = 0;
        for (int i = 0; i < text.length(); i++) {
            bits |= 1L << (text.charAt(i) % Long.SIZE);
        }
        return bits;
    }

    private static boolean counts(int c) {
        return Character.isLetterOrDigit(c) && (c < 128 || !isApostrophe(c));
    }

    private static boolean isApostrophe(int c) {
        return "'’‘`´ʼʻʿʾ′".indexOf(c) >= 0;
    }

    private static boolean isAscii(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) >= 128) {
                return false;
            }
        }
        return true;
    }

    private static String plain(String text) {
        if (isAscii(text)) {
            return text.toLowerCase(Locale.ROOT);
        }
        StringBuilder plain = new StringBuilder(text.length());
        Normalizer.normalize(text.replace('´', '\''), Normalizer.Form.NFKD)
                .toLowerCase(Locale.ROOT)
                .codePoints()
                .filter(c -> Character.getType(c) != Character.NON_SPACING_MARK)
                .forEach(c -> plain.append(unaccented(c)));
        return plain.toString();
    }

    /** Replaces the letters that Unicode does not split into a base letter and an accent. */
    private static String unaccented(int c) {
        return switch (c) {
            case 'ß' -> "ss";
            case 'æ' -> "ae";
            case 'œ' -> "oe";
            case 'þ' -> "th";
            case 'ø' -> "o";
            case 'ł' -> "l";
            case 'đ', 'ð' -> "d";
            case 'ı' -> "i";
            default -> Character.toString(c);
        };
    }
}
