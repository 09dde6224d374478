package herald.rules.kingdoms;

import java.util.NavigableMap;
import java.util.Objects;

/** The costs of armies in RP and of settlements in gold (K4 to K8). */
record Prices(NavigableMap<Integer, ArmyPrice> armies, NavigableMap<Settlement, Cost> settlements) {
    /** A row of the Armies table. */
    record ArmyPrice(int size, int upkeep, int toRaise, Settlement needs) {}

    record Cost(int build, int convert) {}

    /**
     * Returns the prices for an army size. An unlisted size uses the next larger listed size, or the largest if there
     * is none.
     */
    ArmyPrice paidAs(int size) {
        return Objects.requireNonNullElse(armies.ceilingEntry(size), armies.lastEntry())
                .getValue();
    }

    int upkeep(Army army) {
        return paidAs(army.size()).upkeep();
    }

    int upgrade(Army army, ArmyPrice to) {
        return Math.max(0, to.toRaise() - paidAs(army.size()).toRaise());
    }

    int build(Settlement settlement) {
        return settlement.in(settlements).map(Cost::build).orElse(0);
    }

    int gold(Work.Kind work, ProvinceState province) {
        return switch (work) {
            case BUILD_TOWN -> build(Settlement.TOWN);
            case BUILD_CITY -> build(Settlement.CITY);
            case CONVERT ->
                province.settlement().in(settlements).map(Cost::convert).orElse(0);
            case RAZE -> 0;
        };
    }
}
