package herald.rules.kingdoms;

import herald.game.dice.Dice;
import herald.game.text.PlaceId;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToLongFunction;

/** Draws lots in such a way that neither names nor the order of rows can affect them. */
record Lots(Dice dice) {
    /** Returns the items that tie for first place under the comparator. */
    static <T> List<T> tiedFirst(Collection<T> things, Comparator<T> order) {
        T first = Collections.min(things, order);
        return things.stream().filter(thing -> order.compare(thing, first) == 0).toList();
    }

    Army firstArmy(String label, Collection<Army> armies, Comparator<Army> order) {
        return dice.rank(label, tiedFirst(armies, order), Army::name).get(0);
    }

    PlaceId firstPlace(String label, Collection<PlaceId> places, Comparator<PlaceId> order) {
        return dice.rank(label, tiedFirst(places, order), PlaceId::code).get(0);
    }

    /**
     * Picks a place uniformly at random. One die picks from the places sorted by grade, and only places of the same
     * grade then roll off, because a roll for every place on a large map would fill pages.
     */
    PlaceId anyPlace(String label, List<PlaceId> places, ToLongFunction<PlaceId> grade) {
        long drawn = dice.pick(
                label, places.stream().mapToLong(grade).sorted().boxed().toList());
        List<PlaceId> alike = places.stream()
                .filter(place -> grade.applyAsLong(place) == drawn)
                .toList();
        return dice.rank(label, alike, PlaceId::code).get(0);
    }
}
