package herald.game.prose;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/**
 * A set of expressions, written with commas between them. As in a phrase's pattern, a bar separates words that mean the
 * same and square brackets mark what may be left out. {@code #} stands for a number, and endings in s and ing are ignored.
 */
public final class WordList {
    private final Map<String, List<List<List<String>>>> byFirstWord = new HashMap<>();

    public WordList(String expressions) {
        for (String expression : expressions.strip().split(",\\s+", -1)) {
            for (List<String> variant : variants(expression)) {
                List<List<String>> words = new ArrayList<>();
                variant.forEach(word -> words.add(stems(word)));
                words.get(0)
                        .forEach(first -> byFirstWord
                                .computeIfAbsent(first, any -> new ArrayList<>())
                                .add(words));
            }
        }
    }

    private static List<String> stems(String alternatives) {
        String[] words = alternatives.toLowerCase(Locale.ROOT).split("\\|", -1);
        Arrays.setAll(words, i -> Tokens.stem(words[i]));
        return List.of(words);
    }

    /** Expands a pattern into every combination of its optional parts, each as a list of words. */
    public static List<List<String>> variants(String pattern) {
        int close = pattern.indexOf(']');
        if (close < 0) {
            List<String> words = new ArrayList<>(List.of(pattern.strip().split(" ", -1)));
            words.removeIf(String::isEmpty);
            return List.of(words.isEmpty() ? List.of("") : words);
        }
        int open = pattern.lastIndexOf('[', close);
        String before = pattern.substring(0, open);
        String after = pattern.substring(close + 1);
        Set<List<String>> all = new LinkedHashSet<>(variants(before + pattern.substring(open + 1, close) + after));
        all.addAll(variants(before + after));
        return List.copyOf(all);
    }

    /** Returns where each expression that begins at that token ends. */
    public List<Integer> ends(Tokens line, int at) {
        List<List<List<String>>> candidates = at >= 0 && at < line.size() ? byFirstWord.get(key(line, at)) : null;
        if (candidates == null) {
            return List.of();
        }
        List<Integer> ends = new ArrayList<>(2);
        for (List<List<String>> words : candidates) {
            int length = 1;
            while (length < words.size() && words.get(length).contains(key(line, at + length))) {
                length++;
            }
            if (length == words.size()) {
                ends.add(at + length);
            }
        }
        return ends;
    }

    private static String key(Tokens line, int at) {
        return line.isNumber(at) ? "#" : line.stemAt(at);
    }

    /** Returns the end of the longest expression that begins at that token, or {@code at} if none does. */
    public int skip(Tokens line, int at) {
        int longest = at;
        for (int end : ends(line, at)) {
            longest = Math.max(longest, end);
        }
        return longest;
    }

    public boolean at(Tokens line, int at) {
        return !ends(line, at).isEmpty();
    }

    /** Whether an expression begins at any token from {@code from} up to {@code to}, exclusive. */
    public boolean within(Tokens line, int from, int to) {
        for (int at = from; at < to; at++) {
            if (at(line, at)) {
                return true;
            }
        }
        return false;
    }

    /** Whether the text is one of the expressions, and nothing more. */
    public boolean has(String text) {
        Tokens line = new Tokens(text);
        return ends(line, 0).contains(line.size());
    }

    public static WordList union(List<WordList> lists) {
        WordList all = new WordList("");
        lists.forEach(list -> list.byFirstWord.forEach((first, expressions) ->
                all.byFirstWord.computeIfAbsent(first, any -> new ArrayList<>()).addAll(expressions)));
        return all;
    }

    /** The stems of all the words in the expressions. */
    public Set<String> stems() {
        Set<String> stems = new HashSet<>();
        byFirstWord.values().forEach(expressions -> expressions.forEach(words -> words.forEach(stems::addAll)));
        return stems;
    }
}
