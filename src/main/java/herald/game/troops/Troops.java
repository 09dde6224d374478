package herald.game.troops;

import herald.game.dice.Dice;
import herald.game.text.Listing;
import herald.game.text.Value;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/** A number of elements of each type. It is immutable, and holds no type with a count of zero. */
public record Troops(SortedMap<TroopType, Integer> counts) {
    public static final Troops NONE = new Troops(new TreeMap<>());

    public Troops {
        SortedMap<TroopType, Integer> present = new TreeMap<>(counts);
        present.values().removeIf(count -> count <= 0);
        counts = Collections.unmodifiableSortedMap(present);
    }

    public static Troops of(int count, TroopType type) {
        return new Troops(new TreeMap<>(Map.of(type, count)));
    }

    /** The number of elements. */
    public int size() {
        return total(type -> 1);
    }

    public boolean isEmpty() {
        return counts.isEmpty();
    }

    public int count(TroopType type) {
        return counts.getOrDefault(type, 0);
    }

    public List<TroopType> types() {
        return List.copyOf(counts.keySet());
    }

    /**
     * Sums a figure such as the cost over all elements. A sum that would overflow is capped at the greatest {@code
     * int}.
     */
    public int total(ToIntFunction<TroopType> each) {
        long sum = counts.entrySet().stream()
                .mapToLong(entry -> (long) entry.getValue() * each.applyAsInt(entry.getKey()))
                .sum();
        return (int) Math.min(sum, Integer.MAX_VALUE);
    }

    public Troops plus(Troops others) {
        return merged(others, 1);
    }

    /** Removes those troops, ignoring any that these troops do not include. */
    public Troops minus(Troops others) {
        return merged(others, -1);
    }

    public boolean contains(Troops others) {
        return others.minus(this).isEmpty();
    }

    /** Returns as many of the wanted troops as these troops include. */
    public Troops among(Troops wanted) {
        return wanted.minus(wanted.minus(this));
    }

    public Troops only(Predicate<TroopType> wanted) {
        SortedMap<TroopType, Integer> kept = new TreeMap<>(counts);
        kept.keySet().removeIf(wanted.negate());
        return new Troops(kept);
    }

    /** Returns the first {@code elements} in the order of the Troops table, or all if there are no more. */
    public Troops first(int elements) {
        Troops taken = NONE;
        for (TroopType type : counts.keySet()) {
            taken = taken.plus(of(Math.min(count(type), elements - taken.size()), type));
        }
        return taken;
    }

    /**
     * Draws {@code elements} by lot, or all if there are no more. Each roll counts along the remaining elements in the
     * order of the Troops table. No die is rolled where it could make no difference.
     */
    public Troops random(int elements, Dice dice, String label) {
        Troops drawn = NONE;
        Troops left = this;
        for (int wanted = elements; wanted > 0; wanted--) {
            if (wanted >= left.size() || left.counts.size() == 1) {
                return drawn.plus(left.first(wanted));
            }
            Troops one = of(1, left.first(dice.roll(label, left.size())).counts.lastKey());
            drawn = drawn.plus(one);
            left = left.minus(one);
        }
        return drawn;
    }

    /** Writes the troops as a sheet has them, such as {@code 3 Kn, 4 Sp}. No troops give a blank. */
    public String spelt() {
        return String.join(", ", items(TroopType::code));
    }

    /** Describes the troops for a report, as "3 Kn, 4 Sp" or "none". */
    public Value describe() {
        return Listing.ofWords(Listing.Joint.COMMA, items(TroopType::code));
    }

    /** Describes the troops for a battle notice, as "3 Knights (Kn), 4 Spears (Sp)". */
    public Value toldInFull() {
        return Listing.ofWords(
                Listing.Joint.COMMA,
                items(type -> type.name().equals(type.code()) ? type.code() : type.name() + " (" + type.code() + ")"));
    }

    private List<String> items(Function<TroopType, String> name) {
        return counts.keySet().stream()
                .map(type -> count(type) + " " + name.apply(type))
                .toList();
    }

    private Troops merged(Troops others, int sign) {
        SortedMap<TroopType, Integer> sum = new TreeMap<>(counts);
        others.counts.forEach((type, count) -> sum.merge(type, sign * count, Integer::sum));
        return new Troops(sum);
    }
}
