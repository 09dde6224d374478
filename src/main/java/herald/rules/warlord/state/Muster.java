package herald.rules.warlord.state;

import herald.game.troops.TroopType;
import herald.game.troops.Troops;
import herald.rules.warlord.rulebook.Arms;
import java.util.Comparator;
import java.util.List;

/** Troops, with the natives told apart from the mercenaries. */
public record Muster(Troops natives, Troops hired) {
    public static final Muster NONE = new Muster(Troops.NONE, Troops.NONE);

    public Troops all() {
        return natives.plus(hired);
    }

    public int size() {
        return natives.size() + hired.size();
    }

    public boolean isEmpty() {
        return size() == 0;
    }

    public Muster plus(Muster others) {
        return new Muster(natives.plus(others.natives), hired.plus(others.hired));
    }

    public Muster minus(Muster others) {
        return new Muster(natives.minus(others.natives), hired.minus(others.hired));
    }

    /** As many of those troops as are here, mercenaries before natives. */
    public Muster pick(Troops wanted) {
        Troops ofHired = hired.among(wanted);
        return new Muster(natives.among(wanted.minus(ofHired)), ofHired);
    }

    /** The first so many elements in the order of the Troops table. */
    public Muster first(int elements) {
        return pick(all().first(elements));
    }

    /** The elements that are given up first: those of the preferred types, then mercenaries, then the cheapest (W14). */
    public Muster expendable(int elements, List<TroopType> preferred, Arms arms) {
        Muster lost = NONE;
        for (TroopType type : preferred) {
            lost = lost.plus(minus(lost).pick(Troops.of(elements - lost.size(), type)));
        }
        lost = lost.plus(new Muster(Troops.NONE, cheapest(minus(lost).hired, elements - lost.size(), arms)));
        return lost.plus(new Muster(cheapest(minus(lost).natives, elements - lost.size(), arms), Troops.NONE));
    }

    private static Troops cheapest(Troops troops, int elements, Arms arms) {
        Troops taken = Troops.NONE;
        for (TroopType type : troops.types().stream()
                .sorted(Comparator.comparingInt(arms::points))
                .toList()) {
            taken = taken.plus(Troops.of(Math.min(troops.count(type), elements - taken.size()), type));
        }
        return taken;
    }
}
