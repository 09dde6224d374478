package herald.rules.kingdoms;

import herald.game.Setup;
import herald.game.table.Faults;
import herald.game.table.Row;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** What armies cost in RP and settlements in gold (K4 to K8). */
record Prices(NavigableMap<Integer, Establishment> armies, NavigableMap<Settlement, Cost> settlements) {
    /** A size of army. */
    record Establishment(int size, int upkeep, int toRaise, Settlement needs) {}

    record Cost(int build, int convert) {}

    static Prices read(Setup setup, Faults faults) {
        NavigableMap<Integer, Establishment> armies = new TreeMap<>();
        for (Row row : Charts.needed(setup, Charts.ARMIES)) {
            int size = row.cell(Charts.SIZE).whole(1, Points.MOST, faults);
            int upkeep = row.cell(Charts.UPKEEP).whole(0, 10_000, faults);
            int toRaise = row.has(Charts.TO_RAISE) ? row.cell(Charts.TO_RAISE).whole(0, 10_000, faults) : upkeep;
            armies.put(
                    size,
                    new Establishment(
                            size, upkeep, toRaise, row.cell(Charts.NEEDS).choice(Settlement.class, faults)));
        }
        List<Row> costs = Stream.concat(Charts.DEFAULTS.rows(Charts.COSTS).stream(), setup.rows(Charts.COSTS).stream())
                .toList();
        return new Prices(
                armies,
                Charts.bySettlement(
                        costs,
                        row -> new Cost(
                                row.cell(Charts.BUILD).count(faults),
                                row.cell(Charts.CONVERT).count(faults)),
                        faults));
    }

    Optional<Establishment> listed(int size) {
        return Optional.ofNullable(armies.get(size));
    }

    /** An army of a size that is not listed pays as the next size up, or as the largest. */
    Establishment paidAs(int size) {
        return Objects.requireNonNullElse(armies.ceilingEntry(size), armies.lastEntry())
                .getValue();
    }

    int upkeep(Army army) {
        return paidAs(army.size()).upkeep();
    }

    int upgrade(Army army, Establishment to) {
        return Math.max(0, to.toRaise() - paidAs(army.size()).toRaise());
    }

    int build(Settlement settlement) {
        return settlement.in(settlements).map(Cost::build).orElse(0);
    }

    int gold(Work.Kind work, Province province) {
        return switch (work) {
            case BUILD_TOWN -> build(Settlement.TOWN);
            case BUILD_CITY -> build(Settlement.CITY);
            case CONVERT ->
                province.settlement().in(settlements).map(Cost::convert).orElse(0);
            case RAZE -> 0;
        };
    }
}
