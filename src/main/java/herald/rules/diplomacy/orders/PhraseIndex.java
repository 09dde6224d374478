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
final class PhraseIndex<T> {
    /** A name that was found. Its words end before the index {@code end}. */
    record Hit<T>(T meaning, int end) {}

    /** A run of words. Its meaning is null if the run is only the start of a name, and {@code goesOn} is true if a longer name exists. */
    private record Entry<T>(@Nullable T meaning, boolean goesOn) {
        Entry<T> and(Entry<T> later) {
            return new Entry<>(meaning == null ? later.meaning : meaning, goesOn || later.goesOn);
        }
    }

    private final Map<String, Entry<T>> entries = new HashMap<>();
    private final TreeSet<String> alphabetical = new TreeSet<>();

    /**
     * The runs of words that a dash follows in some name. After any other run, a dash with spaces around it means a
     * move.
     */
    private final Set<String> beforeDash = new HashSet<>();

    /**
     * The names whose last word is one letter. No other name may end in a lone letter, so that "LA H" is not read as
     * the name "Lah".
     */
    private final Set<String> endingInLetter = new HashSet<>();

    /** Adds a name. If the name is already known, it keeps its first meaning. */
    void add(String name, T meaning) {
        StringBuilder key = new StringBuilder();
        for (Word word : Word.split(name)) {
            if (!key.isEmpty()) {
                entries.merge(key.toString(), new Entry<>(null, true), Entry::and);
            }
            if (word.gap() == Word.Gap.DASH) {
                beforeDash.add(key.toString());
            }
            key.append(word.key());
            if (word.key().length() == 1) {
                endingInLetter.add(key.toString());
            }
        }
        if (!key.isEmpty()) {
            entries.merge(key.toString(), new Entry<>(meaning, false), Entry::and);
            alphabetical.add(key.toString());
        }
    }

    /** Returns the longest name that starts at that word, or null. */
    @Nullable
    Hit<T> at(List<Word> words, int start) {
        Hit<T> longest = null;
        String key = "";
        for (int i = start; i < words.size(); i++) {
            key = i == start ? words.get(i).key() : key.concat(words.get(i).key());
            Entry<T> entry = entries.get(key);
            if (entry != null
                    && entry.meaning() != null
                    && (i == start || !isLoneLetter(words.get(i)) || endingInLetter.contains(key))) {
                longest = new Hit<>(entry.meaning(), i + 1);
            }
            if (i + 1 == words.size() || !joins(key, entry, words, i + 1)) {
                break;
            }
        }
        return longest;
    }

    /** Returns the end of the longest run of words that begins some name. Its last word may be cut short. */
    int reach(List<Word> words, int start) {
        String key = words.get(start).key();
        int end = start + 1;
        while (end < words.size()
                && joins(key, entries.get(key), words, end)
                && startsName(key + words.get(end).key())) {
            key += words.get(end++).key();
        }
        return end;
    }

    boolean startsName(String key) {
        String next = alphabetical.ceiling(key);
        return next != null && next.startsWith(key);
    }

    private static boolean isLoneLetter(Word word) {
        return word.key().length() == 1 && word.gap() == Word.Gap.SPACE;
    }

    private boolean joins(String key, @Nullable Entry<T> soFar, List<Word> words, int index) {
        Word next = words.get(index);
        return soFar != null
                && soFar.goesOn()
                && next.gap() != Word.Gap.ARROW
                && !next.key().isEmpty()
                && (next.gap() != Word.Gap.DASH
                        || next.start() == words.get(index - 1).end() + 1
                        || beforeDash.contains(key));
    }
}
