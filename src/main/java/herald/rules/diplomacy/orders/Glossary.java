package herald.rules.diplomacy.orders;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Finds names of one or more words. A typed name may run words together, but may break only where the name itself
 * does, so "Gulf of Lyon S Mar" does not lose its S to the alias "Gulf of Lyons".
 */
final class Glossary<T> {
    /** A name that ends before word {@code end}. */
    record Hit<T>(T meaning, int end) {}

    private final Map<String, T> names = new HashMap<>();
    private final Set<String> beginnings = new HashSet<>();
    private final TreeSet<String> alphabetical = new TreeSet<>();

    /** The first meaning given to a name stays. */
    void add(String name, T meaning) {
        StringBuilder key = new StringBuilder();
        for (Word word : Word.split(name)) {
            if (!key.isEmpty()) {
                beginnings.add(key.toString());
            }
            key.append(word.key());
        }
        if (!key.isEmpty()) {
            names.putIfAbsent(key.toString(), meaning);
            alphabetical.add(key.toString());
        }
    }

    /** The longest name that starts at that word. */
    @Nullable
    Hit<T> at(List<Word> words, int start) {
        Hit<T> longest = null;
        String key = "";
        for (int i = start; i < words.size() && (i == start || joins(key, words.get(i))); i++) {
            key = i == start ? words.get(i).key() : key + words.get(i).key();
            T meaning = names.get(key);
            if (meaning != null) {
                longest = new Hit<>(meaning, i + 1);
            }
        }
        return longest;
    }

    /** Where the longest run of words ends that could be the start of a name, its last word perhaps cut short. */
    int reach(List<Word> words, int start) {
        String key = words.get(start).key();
        int end = start + 1;
        while (end < words.size()
                && joins(key, words.get(end))
                && startsName(key + words.get(end).key())) {
            key += words.get(end++).key();
        }
        return end;
    }

    boolean startsName(String key) {
        String next = alphabetical.ceiling(key);
        return next != null && next.startsWith(key);
    }

    private boolean joins(String soFar, Word next) {
        return next.gap() != Word.Gap.ARROW && !next.key().isEmpty() && beginnings.contains(soFar);
    }
}
