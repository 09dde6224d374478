package herald.rules.crusade;

import static herald.rules.crusade.Crusade.MESSAGES;

import herald.game.battle.BattleEnding;
import herald.game.battle.BattleSheet;
import herald.game.battle.FoughtBattle;
import herald.game.battle.Odds;
import herald.game.battle.PendingBattle;
import herald.game.battle.ResultRow;
import herald.game.battle.Role;
import herald.game.table.Column;
import herald.game.table.Faults;
import herald.game.table.Location;
import herald.game.table.Row;
import herald.game.text.Message;
import herald.game.troops.TroopCatalogue;
import herald.game.troops.Troops;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The result of a battle, read from its row and checked (C24, C25).
 *
 * @param winner empty if the game was not finished
 * @param plunderers the sides that took the other's camp
 */
record CrusadeBattleOutcome(
        Optional<Role> winner,
        BattleEnding ending,
        Map<Role, Troops> killed,
        Set<Role> plunderers,
        List<Message> remarks) {
    /**
     * Reads the result from its row. If the row contradicts itself or does not say how the game ended, adds a fault and returns nothing.
     */
    static Optional<CrusadeBattleOutcome> read(CrusadeContext context, Pairing pairing, ResultRow result) {
        Row row = result.row();
        Faults faults = context.faults();
        TroopCatalogue catalogue = context.setup().lists().catalogue();
        Location winner = row.cell(BattleSheet.WINNER).at();
        Map<Role, Troops> killed = new EnumMap<>(Role.class);
        for (Role role : Role.values()) {
            killed.put(role, result.losses(role, pairing.army(role, context.state()), catalogue, faults));
        }
        Optional<BattleEnding> ending =
                row.cell(CrusadeColumns.ENDING).filled().map(cell -> cell.choice(BattleEnding.class, faults));
        List<Message> remarks = result.report().stream().toList();
        if (result.decision() == ResultRow.Decision.DICE) {
            if (killed.values().stream().anyMatch(troops -> !troops.isEmpty())
                    || row.has(CrusadeColumns.CAMP)
                    || ending.orElse(BattleEnding.FOUGHT) != BattleEnding.FOUGHT) {
                faults.add(winner, MESSAGES.of("fault.dice-with-result"));
            }
            return Optional.of(byDice(context, pairing, result.fixture(), remarks));
        }
        boolean won = result.winner().isPresent();
        if (ending.isPresent()
                && won == (ending.get() == BattleEnding.UNFINISHED)
                && result.decision() != ResultRow.Decision.DRAW) {
            faults.add(winner, MESSAGES.of(won ? "fault.unfinished-with-winner" : "fault.no-winner"));
            return Optional.empty();
        }
        if (result.decision() == ResultRow.Decision.BLANK && ending.isEmpty()) {
            faults.add(winner, MESSAGES.of("fault.taken-as-unfinished"));
            return Optional.empty();
        }
        return Optional.of(new CrusadeBattleOutcome(
                result.winner(),
                won ? ending.orElse(BattleEnding.FOUGHT) : BattleEnding.UNFINISHED,
                killed,
                Set.copyOf(result.sides(row.cell(CrusadeColumns.CAMP), faults)),
                remarks));
    }

    FoughtBattle fought(ResultRow result) {
        return result.with(CrusadeColumns.ENDING, Column.spell(ending))
                .fought(winner, role -> killed.getOrDefault(role, Troops.NONE).spelt());
    }

    private static CrusadeBattleOutcome byDice(
            CrusadeContext context, Pairing pairing, PendingBattle fixture, List<Message> remarks) {
        CrusadeState state = context.state();
        int attack = pairing.army(Role.ATTACKER, state).size();
        int defence = pairing.army(Role.DEFENDER, state).size();
        Odds.Throw thrown = context.setup().odds().settle(fixture, attack, defence, context.dice());
        Map<Role, Troops> killed = new EnumMap<>(Role.class);
        for (Role role : Role.values()) {
            Troops army = pairing.army(role, state);
            String label = "killed " + pairing.force(role, state).ref().spelt();
            killed.put(role, army.random(thrown.losses(role, army.size()), context.dice(), label));
        }
        List<Message> accounts = new ArrayList<>(remarks);
        accounts.add(0, thrown.account());
        return new CrusadeBattleOutcome(Optional.of(thrown.winner()), BattleEnding.FOUGHT, killed, Set.of(), accounts);
    }
}
