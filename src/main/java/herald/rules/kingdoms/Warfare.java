package herald.rules.kingdoms;

import herald.game.Setup;
import herald.game.battle.Odds;
import herald.game.table.Cell;
import herald.game.table.Faults;
import herald.game.text.Spelling;
import java.util.List;
import java.util.NavigableMap;

/** The numbers of battles and of what follows them (K12 to K17). */
record Warfare(
        int detachment,
        int supportBonus,
        int defenderBonus,
        NavigableMap<Settlement, Integer> militia,
        NavigableMap<Settlement, HomeGround> homeGround,
        List<Margin> margins,
        Odds odds) {
    enum Fate {
        RETREATS,
        DESTROYED
    }

    record HomeGround(String conditions, int warMachines) {}

    record Margin(String name, Fate loser, int destroyedUnder) {}

    static Warfare read(Setup setup, Faults faults) {
        return new Warfare(
                setup.setting(Columns.DETACHMENT).whole(0, Points.MOST, faults),
                setup.setting(Columns.SUPPORT_BONUS).count(faults),
                setup.setting(Columns.DEFENDER_BONUS).count(faults),
                Charts.bySettlement(
                        setup.rows(Charts.MILITIA),
                        row -> row.cell(Charts.POINTS).whole(0, Points.MOST, faults),
                        faults),
                Charts.bySettlement(
                        setup.rows(Charts.HOME_GROUND),
                        row -> new HomeGround(
                                row.text(Charts.CONDITIONS),
                                row.cell(Charts.WAR_MACHINES).count(faults)),
                        faults),
                Charts.needed(setup, Charts.OUTCOMES).stream()
                        .map(row -> new Margin(
                                row.text(Charts.MARGIN),
                                row.cell(Charts.LOSER).choice(Fate.class, faults),
                                row.cell(Charts.DESTROYED_UNDER).count(faults)))
                        .toList(),
                Odds.read(setup.rows(Odds.TABLE), faults));
    }

    int militia(Province province) {
        return province.loyal().in(militia).orElse(0);
    }

    int detachment(Army supporter) {
        return Math.min(detachment, supporter.strength());
    }

    List<String> marginNames() {
        return margins.stream().map(Margin::name).toList();
    }

    /** A blank is the table's first margin. "Solid victory" is as good as "solid". */
    Margin margin(Cell cell, Faults faults) {
        List<String> names = marginNames();
        boolean listed = names.stream().anyMatch(name -> Spelling.same(name, cell.text()));
        Cell bare = listed ? cell : new Cell(cell.text().replaceFirst("(?i) (victory|win|defeat)$", ""), cell.at());
        return margins.get(bare.isBlank() ? 0 : names.indexOf(bare.choice(names, faults)));
    }
}
