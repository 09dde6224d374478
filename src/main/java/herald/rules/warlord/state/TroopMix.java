package herald.rules.warlord.state;

import static herald.kit.IllegalOrder.require;
import static herald.rules.warlord.Warlord.MESSAGES;

import herald.game.troops.TroopType;
import herald.game.troops.Troops;
import herald.rules.warlord.setup.TroopTraits;
import java.util.Comparator;
import java.util.List;

/** Troops, with the natives told apart from the mercenaries. */
public record TroopMix(Troops natives, Troops hired) {
    public static final TroopMix NONE = new TroopMix(Troops.NONE, Troops.NONE);

    public Troops all() {
        return natives.plus(hired);
    }

    public int size() {
        return natives.size() + hired.size();
    }

    public boolean isEmpty() {
        return size() == 0;
    }

    public TroopMix plus(TroopMix others) {
        return new TroopMix(natives.plus(others.natives), hired.plus(others.hired));
    }

    public TroopMix minus(TroopMix others) {
        return new TroopMix(natives.minus(others.natives), hired.minus(others.hired));
    }

    /** Picks as many of the wanted troops as are here, taking mercenaries before natives. */
    public TroopMix pick(Troops wanted) {
        Troops ofHired = hired.among(wanted);
        return new TroopMix(natives.among(wanted.minus(ofHired)), ofHired);
    }

    /** Picks the troops that an order names. The order is void under that rule unless all of them are here. */
    public TroopMix pickAll(Troops wanted, String rule) {
        require(all().contains(wanted), rule, MESSAGES.of("void.lacks-troops").with("troops", all().describe()));
        return pick(wanted);
    }

    /** Picks that many elements in the order of the Troops table. */
    public TroopMix first(int elements) {
        return pick(all().first(elements));
    }

    /** The elements that are given up first: those of the preferred types, then mercenaries, then the cheapest (W14). */
    public TroopMix expendable(int elements, List<TroopType> preferred, TroopTraits troopTraits) {
        TroopMix lost = NONE;
        for (TroopType type : preferred) {
            lost = lost.plus(minus(lost).pick(Troops.of(elements - lost.size(), type)));
        }
        lost = lost.plus(new TroopMix(Troops.NONE, cheapest(minus(lost).hired, elements - lost.size(), troopTraits)));
        return lost.plus(new TroopMix(cheapest(minus(lost).natives, elements - lost.size(), troopTraits), Troops.NONE));
    }

    private static Troops cheapest(Troops troops, int elements, TroopTraits troopTraits) {
        Troops taken = Troops.NONE;
        for (TroopType type : troops.types().stream()
                .sorted(Comparator.comparingInt(troopTraits::points))
                .toList()) {
            taken = taken.plus(Troops.of(Math.min(troops.count(type), elements - taken.size()), type));
        }
        return taken;
    }
}
