package herald.rules.kingdoms;

import herald.game.battle.Odds;
import herald.game.table.Cell;
import herald.game.table.Faults;
import herald.game.text.Spelling;
import java.util.List;
import java.util.NavigableMap;

/** The rule tables for battles and their aftermath (K12 to K17). */
record BattleRules(
        NavigableMap<Settlement, Integer> militia,
        NavigableMap<Settlement, HomeGround> homeGround,
        List<Margin> margins,
        Odds odds) {
    enum LoserFate {
        RETREATS,
        DESTROYED
    }

    record HomeGround(String conditions, int warMachines) {}

    record Margin(String name, LoserFate loser, int destroyedUnder) {}

    int militia(ProvinceState province) {
        return province.effectiveSettlement().in(militia).orElse(0);
    }

    List<String> marginNames() {
        return margins.stream().map(Margin::name).toList();
    }

    /** Reads a margin of victory. A blank is the table's first margin, and "solid victory" is read as "solid". */
    Margin margin(Cell cell, Faults faults) {
        List<String> names = marginNames();
        boolean listed = names.stream().anyMatch(name -> Spelling.same(name, cell.text()));
        Cell bare = listed ? cell : new Cell(cell.text().replaceFirst("(?i) (victory|win|defeat)$", ""), cell.at());
        return margins.get(bare.isBlank() ? 0 : names.indexOf(bare.choice(names, faults)));
    }
}
