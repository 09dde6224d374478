package herald.rules.kingdoms;

import static herald.rules.kingdoms.Kingdoms.MESSAGES;

import herald.game.battle.Odds;
import herald.game.battle.ResultRow;
import herald.game.battle.Role;
import herald.game.table.Cell;
import herald.game.table.Faults;
import herald.game.text.ForceId;
import herald.game.text.Message;
import herald.game.text.Spelling;
import herald.game.text.Value;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;

/**
 * The outcome of a battle, taken from its row of the results sheet or decided by dice.
 *
 * @param winner the winning side, or empty after a draw
 * @param detachments the points that each supporting army lost
 * @param accounts sentences that explain how the result was reached
 */
record BattleOutcome(
        Optional<Role> winner,
        BattleRules.Margin margin,
        Map<Role, Integer> lost,
        Map<ForceId, Integer> detachments,
        List<Message> accounts) {
    static BattleOutcome read(Engagement battle, ResultRow result, KingdomsContext context) {
        Faults faults = context.faults();
        BattleRules battleRules = context.setup().battleRules();
        BattleRules.Margin margin = result.decision() == ResultRow.Decision.DRAW
                ? battleRules.margins().get(0)
                : battleRules.margin(result.row().cell(KingdomsColumns.MARGIN), faults);
        int attack = battle.attacker().total();
        int defence = battle.defender().total();
        Optional<Odds.Throw> thrown = result.decision() == ResultRow.Decision.DICE
                ? Optional.of(battleRules.odds().settle(battle.fixture(), attack, defence, context.dice()))
                : Optional.empty();
        Map<ForceId, Cell> typed = DetachmentLosses.read(battle, result.row(), faults);
        Map<Role, Integer> lost = new EnumMap<>(Role.class);
        Map<ForceId, Integer> detachments = new HashMap<>();
        for (Role role : Role.values()) {
            Engagement.Side side = battle.side(role);
            IntUnaryOperator unstated =
                    points -> thrown.map(dice -> dice.losses(role, points)).orElse(0);
            lost.put(role, losses(result.losses(role), battle.describe(role), side.points(), unstated, faults));
            for (Engagement.Detachment detachment : side.detachments()) {
                ForceId from = detachment.from().id();
                Cell cell = typed.getOrDefault(from, new Cell("", result.row().at()));
                Message name = MESSAGES.of("battle.detachment-of").with("army", from);
                detachments.put(from, losses(cell, name, detachment.points(), unstated, faults));
            }
        }
        List<Message> accounts = Stream.concat(thrown.map(Odds.Throw::account).stream(), result.report().stream())
                .toList();
        return new BattleOutcome(
                thrown.map(Odds.Throw::winner).or(result::winner), margin, lost, detachments, accounts);
    }

    int of(Role role) {
        return lost.getOrDefault(role, 0);
    }

    int of(Engagement.Detachment detachment) {
        return detachments.getOrDefault(detachment.from().id(), 0);
    }

    private static int losses(Cell cell, Value side, int had, IntUnaryOperator unstated, Faults faults) {
        Optional<Integer> lost = Spelling.same(cell.text(), "all") ? Optional.of(had) : Points.in(cell, faults);
        if (lost.isPresent() && lost.get() > had) {
            Message why = MESSAGES.of("fault.losses").with("side", side).with("had", had);
            faults.add(cell.at(), why.with("lost", lost.get()));
        }
        return lost.filter(points -> points <= had).orElse(unstated.applyAsInt(had));
    }
}
