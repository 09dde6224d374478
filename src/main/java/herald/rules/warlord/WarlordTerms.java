package herald.rules.warlord;

import herald.game.GameTerms;
import herald.game.GameTerms.ValueKind;
import herald.game.Setup;
import herald.game.battle.BattleSheet;
import herald.game.table.Column;
import herald.game.table.Faults;
import herald.kit.OrderKinds;
import herald.rules.warlord.WarlordColumns.Forces;
import herald.rules.warlord.WarlordColumns.Holdings;
import herald.rules.warlord.WarlordColumns.Ships;
import herald.rules.warlord.battles.EncounterOrders;
import herald.rules.warlord.commanders.CommanderOrders;
import herald.rules.warlord.economy.EconomyOrders;
import herald.rules.warlord.fleets.FleetOrders;
import herald.rules.warlord.marches.MarchOrders;
import herald.rules.warlord.politics.PoliticalOrders;
import herald.rules.warlord.setup.WarlordOptions;
import herald.rules.warlord.sieges.SiegeOrders;
import herald.rules.warlord.state.WarlordState;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Defines the orders and columns of Supreme Warlord that house rules can refer to. */
final class WarlordTerms {
    static final OrderKinds<WarlordState> ORDERS = orders();

    private static final List<Column> TROOPS = List.of(
            Forces.TROOPS,
            Forces.MERCENARIES,
            Holdings.GARRISON,
            Holdings.HIRED,
            BattleSheet.ATTACKER_LOSSES,
            BattleSheet.DEFENDER_LOSSES);

    private WarlordTerms() {}

    static GameTerms of(Setup setup) {
        Set<Column> secrets = new HashSet<>(List.of(Forces.LOSES_FIRST, Ships.BREAKS_OFF, Ships.AVOIDS));
        if (WarlordOptions.read(setup, new Faults()).scouting()) {
            secrets.addAll(TROOPS);
            secrets.addAll(List.of(Forces.ELEMENTS, Ships.CARGO));
        }
        return new GameTerms(
                ORDERS.all(),
                TROOPS.stream().collect(Collectors.toMap(column -> column, column -> ValueKind.TROOPS)),
                secrets,
                null,
                false);
    }

    private static OrderKinds<WarlordState> orders() {
        OrderKinds<WarlordState> kinds = new OrderKinds<>();
        MarchOrders.addKinds(kinds);
        EconomyOrders.addKinds(kinds);
        PoliticalOrders.addKinds(kinds);
        FleetOrders.addKinds(kinds);
        EncounterOrders.addKinds(kinds);
        SiegeOrders.addKinds(kinds);
        CommanderOrders.addKinds(kinds);
        return kinds;
    }
}
