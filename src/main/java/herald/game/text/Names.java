package herald.game.text;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Finds things by the names that people call them. A text that fits two things is refused as ambiguous. */
public final class Names<T> {
    /** The key of the refusal of a text that fits several names. */
    public static final String AMBIGUOUS = "common.name.ambiguous";
    /** The greatest number of names that the refusal of an ambiguous text lists. */
    public static final int MOST_CHOICES = 8;

    private record Name<T>(String spelt, T thing) {}

    private final Message kind;
    private final NavigableMap<String, List<Name<T>>> byKey = new TreeMap<>();
    private final Map<String, List<Name<T>>> byInitials = new HashMap<>();

    /**
     * Indexes the things by their names.
     *
     * @param kind what the things are, for "there is no {kind} called ..."
     * @param namesOf every name of a thing; blank ones are skipped
     */
    public Names(Message kind, Collection<? extends T> things, Function<? super T, List<String>> namesOf) {
        this.kind = kind;
        for (T thing : things) {
            namesOf.apply(thing).stream().filter(name -> !name.isBlank()).forEach(name -> add(new Name<>(name, thing)));
        }
    }

    public static Names<ForceId> ofForces(Message kind, Collection<ForceId> forces) {
        return new Names<>(kind, forces, force -> List.of(force.name()));
    }

    private void add(Name<T> name) {
        byKey.computeIfAbsent(Spelling.key(name.spelt()), key -> new ArrayList<>())
                .add(name);
        List<String> words = Spelling.words(name.spelt());
        if (words.size() > 1) {
            String initials = words.stream().map(word -> word.substring(0, 1)).collect(Collectors.joining());
            byInitials.computeIfAbsent(initials, key -> new ArrayList<>()).add(name);
        }
    }

    /** Accepts only a whole name, as set-up tables must give it. */
    public Reading<T> exactly(String text) {
        List<Name<T>> names = byKey.get(Spelling.key(text));
        return names == null
                ? unknown(text, Spelling.nearest(text, byKey.keySet()).stream().toList())
                : choose(text, names, false);
    }

    /** Looks a name up as {@link #exactly} does, but spends no time on a suggestion when there is none. */
    public Optional<T> lookUp(String text) {
        return Optional.ofNullable(byKey.get(Spelling.key(text)))
                .flatMap(names -> choose(text, names, false).found());
    }

    /** Takes a whole name, with or without "the", or else a unique prefix or set of initials, as orders may give it. */
    public Reading<T> find(String text) {
        return findQuickly(text).orElseGet(() -> unknown(text, closest(Spelling.key(withoutArticle(text)))));
    }

    private static String withoutArticle(String text) {
        return text.regionMatches(true, 0, "the ", 0, 4) ? text.substring(4) : text;
    }

    /** Does what {@link #find} does, but gives nothing for an unknown name and so spends no time on a suggestion. */
    public Optional<Reading<T>> findQuickly(String text) {
        String key = Spelling.key(withoutArticle(text));
        for (String whole : List.of(Spelling.key(text), key, "the" + key)) {
            List<Name<T>> names = byKey.get(whole);
            if (names != null) {
                return Optional.of(choose(text, names, false));
            }
        }
        List<Name<T>> near = new ArrayList<>(byInitials.getOrDefault(key, List.of()));
        // A text that ends in a digit is not used as a prefix, because A2 is not an abbreviation of A20.
        if (key.length() > 1 && !Character.isDigit(key.charAt(key.length() - 1))) {
            byKey.subMap(key, key + Character.MAX_VALUE).values().forEach(near::addAll);
        }
        return near.isEmpty() ? Optional.empty() : Optional.of(choose(text, near, true));
    }

    private Reading<T> choose(String text, List<Name<T>> names, boolean loose) {
        Map<T, String> things = new LinkedHashMap<>();
        names.forEach(name -> things.merge(name.thing(), name.spelt(), (a, b) -> b.length() > a.length() ? b : a));
        if (things.size() == 1) {
            return new Reading.Read<>(names.get(0).thing(), loose);
        }
        List<T> literal = names.stream()
                .filter(name -> name.spelt().equals(text))
                .map(Name::thing)
                .distinct()
                .toList();
        if (literal.size() == 1) {
            return Reading.of(literal.get(0));
        }
        return Reading.refused(Message.of(AMBIGUOUS)
                .with("text", text)
                .with(
                        "choices",
                        Listing.ofWords(
                                Listing.Joint.OR,
                                things.values().stream().limit(MOST_CHOICES).toList())));
    }

    /** Returns all the keys that are one typo away, or else the nearest if it is close for a word of that length. */
    private List<String> closest(String key) {
        Optional<String> nearest =
                Spelling.nearest(key, byKey.keySet()).filter(one -> Spelling.slips(key, one) <= 1 + key.length() / 6);
        return nearest.filter(one -> Spelling.slips(key, one) == 1).isEmpty()
                ? nearest.stream().toList()
                : byKey.keySet().stream()
                        .filter(one -> Math.abs(one.length() - key.length()) < 2 && Spelling.slips(key, one) == 1)
                        .limit(MOST_CHOICES)
                        .toList();
    }

    private Reading<T> unknown(String text, List<String> guesses) {
        Map<T, String> things = new LinkedHashMap<>();
        guesses.forEach(
                key -> requireNonNull(byKey.get(key)).forEach(name -> things.putIfAbsent(name.thing(), name.spelt())));
        Optional<Listing> guess =
                things.isEmpty() ? Optional.empty() : Optional.of(Listing.ofWords(Listing.Joint.OR, things.values()));
        return Reading.refused(Message.of("common.name.unknown")
                .with("kind", kind)
                .with("text", text)
                .with("guess", guess));
    }
}
