package herald.rules.warlord;

import static herald.rules.warlord.Warlord.MESSAGES;
import static java.util.Objects.requireNonNull;

import herald.game.Form;
import herald.game.Step;
import herald.game.StepSpec;
import herald.game.battle.BattleSheet;
import herald.game.battle.Contender;
import herald.game.battle.PendingBattle;
import herald.game.battle.ResultRow;
import herald.game.dice.Dice;
import herald.game.text.Message;
import herald.kit.StepHandler;
import herald.kit.StepLog;
import herald.rules.warlord.WarlordColumns.Results;
import herald.rules.warlord.battles.Encounter;
import herald.rules.warlord.battles.ResultReader;
import herald.rules.warlord.battles.WarlordAftermath;
import herald.rules.warlord.battles.WarlordBattleNotice;
import herald.rules.warlord.sieges.Investment;
import herald.rules.warlord.state.BattleSide;
import herald.rules.warlord.state.WarlordState;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The step {@code battles}: announces the turn's battles, and applies the results that have come in (W22). */
final class WarlordBattlesStep implements StepHandler<WarlordState, WarlordContext> {
    @Override
    public StepSpec spec() {
        return new StepSpec(Warlord.BATTLES, Results.SHEET, "2 weeks");
    }

    @Override
    public WarlordState open(WarlordState state, Step step, Dice dice, StepLog notices) {
        Map<PendingBattle, Encounter> due = due(state);
        due.forEach((battle, encounter) -> new WarlordBattleNotice(state, battle, encounter).post(dice, notices));
        if (!due.isEmpty()) {
            WarlordBattleNotice.postCommonTerms(state, notices);
        }
        return state;
    }

    @Override
    public Form form(WarlordState state, Step step) {
        Stream<Form.Line> lines =
                due(state).entrySet().stream().map(battle -> line(battle.getKey(), battle.getValue()));
        return MESSAGES.form(lines, "attackers", "defenders");
    }

    private static Form.Line line(PendingBattle battle, Encounter encounter) {
        List<String> commanders =
                encounter.commanders().map(commander -> commander.id().name()).toList();
        return battle.line(
                List.of(
                        encounter.attacker().troops().describe(),
                        encounter.defender().troops().describe()),
                List.of(BattleSheet.DRAW),
                Form.Field.offering(Results.KILLED, commanders),
                Form.Field.offering(Results.WOUNDED, commanders),
                Form.Field.offering(Results.CAPTURED, commanders));
    }

    @Override
    public void resolve(WarlordContext context) {
        Map<PendingBattle, Encounter> due = due(context.state());
        Map<PendingBattle, ResultRow> rows =
                BattleSheet.match(List.copyOf(due.keySet()), context.answers().results(), context.faults());
        due.forEach((battle, encounter) -> {
            ResultRow row = rows.get(battle);
            if (row != null && row.decision() == ResultRow.Decision.CARRIED_OVER) {
                carryOver(context, battle, encounter, row);
                return;
            }
            Optional.ofNullable(row)
                    .flatMap(given -> new ResultReader(context, encounter, given, context.faults()).read())
                    .ifPresentOrElse(
                            result -> {
                                context.state().lateBattles().remove(battle.place());
                                new WarlordAftermath(context, battle, encounter, result).apply();
                                Investment.afterBattle(context, battle.place());
                                context.recordBattle(result.fought(requireNonNull(row)));
                            },
                            () -> context.waits().forResult(battle.awaited()));
        });
        context.state().setBattlesAhead(false);
    }

    private static void carryOver(WarlordContext context, PendingBattle battle, Encounter encounter, ResultRow result) {
        Stream.of(
                        Results.ATTACKER_ORDER,
                        Results.DEFENDER_ORDER,
                        Results.KILLED,
                        Results.WOUNDED,
                        Results.CAPTURED,
                        Results.RELIC_TAKEN_BY)
                .map(result.row()::cell)
                .filter(cell -> !cell.isBlank() && !cell.saysNobody())
                .forEach(cell -> context.faults().add(cell.at(), Message.of("battle.carried-with-result")));
        int last = context.rules().options().lastTurn();
        if (last > 0 && context.state().turn() >= last) {
            context.faults().add(result.row().cell(BattleSheet.WINNER).at(), MESSAGES.of("fault.no-next-turn"));
        }
        encounter.carryOver(context.state());
        context.log().headline(WarlordSections.BATTLES, "W22", battle.carriedOver());
    }

    private static Map<PendingBattle, Encounter> due(WarlordState state) {
        Map<PendingBattle, Encounter> due = new LinkedHashMap<>();
        for (Encounter encounter : Encounter.all(state)) {
            Contender attacker = contender(state, encounter.attacker());
            Contender defender = contender(state, encounter.defender());
            due.put(new PendingBattle(encounter.place(), attacker, defender), encounter);
        }
        return due;
    }

    /** A result may name a side by any of its commanders, or by its place if the garrison is part of it. */
    private static Contender contender(WarlordState state, BattleSide side) {
        List<String> names = new ArrayList<>();
        side.commanders().forEach(commander -> names.add(commander.id().name()));
        if (!side.garrison().isEmpty()) {
            names.addAll(state.setup().board().place(side.place()).allNames());
        }
        return new Contender(side.player(), side.name(), List.copyOf(names));
    }
}
