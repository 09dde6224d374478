package herald.rules.dayofbattle;

import static herald.rules.dayofbattle.DayOfBattle.MESSAGES;

import herald.game.Ending;
import herald.game.Form;
import herald.game.Step;
import herald.game.StepSpec;
import herald.game.Wait;
import herald.game.battle.BattleSheet;
import herald.game.table.Common;
import herald.game.text.ForceId;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import herald.game.text.Value;
import herald.game.text.Words;
import herald.kit.StepHandler;
import herald.kit.StepLog;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The step {@code results}, in which the moderator enters the outcomes of the core game's rules. The results may end
 * the battle (B16).
 */
final class DayOfBattleResultsStep implements StepHandler<DayOfBattleState, DayOfBattleContext> {
    @Override
    public StepSpec spec() {
        return new StepSpec("results", DayOfBattleColumns.RESULTS, "2 days");
    }

    @Override
    public void announce(DayOfBattleState state, Step step, StepLog notices) {
        notices.event(MESSAGES.of("section.notices"), "", MESSAGES.of("notice.results"));
        ForceDescriptions descriptions = new ForceDescriptions(state);
        List<List<Value>> rows =
                descriptions.inAction().stream().map(descriptions::figures).toList();
        notices.table(
                MESSAGES.of("section.notices"),
                MESSAGES.table("in-action", rows, "force", "side", "where", "strength", "armour", "notes"));
    }

    @Override
    public Form form(DayOfBattleState state, Step step) {
        List<String> deeds =
                state.setup().deeds().stream().map(DayOfBattleSetup.Deed::name).toList();
        Stream<String> winners =
                Stream.concat(state.fighting().stream().map(PlayerId::name), Stream.of(BattleSheet.DRAW));
        Form.Field winner = Form.Field.offering(DayOfBattleColumns.WINNER, winners.toList());
        Form.Field deed = Form.Field.offering(DayOfBattleColumns.DEED, deeds);
        Form.Field report =
                Form.Field.offering(DayOfBattleColumns.REPORT, List.of(ResultRows.DONE, ResultRows.NOTHING));
        List<Value> hints =
                List.of(MESSAGES.of("whole-battle"), Words.NONE, Words.NONE, MESSAGES.of("whole-battle.hint"));
        List<Form.Line> lines = new ArrayList<>(List.of(new Form.Line(null, hints, "", List.of(winner, report))));
        for (BattleUnit unit : state.where(BattleUnit::onTable)) {
            List<Form.Field> fields =
                    List.of(Form.Field.filled(Common.FORCE, unit.id().name()), deed, winner);
            lines.add(new Form.Line(null, new ForceDescriptions(state).hints(unit, unit.player()), "", fields));
        }
        return MESSAGES.form(lines.stream(), "side", "where", "strength", "notes");
    }

    @Override
    public void resolve(DayOfBattleContext context) {
        DayOfBattleState state = context.state();
        List<ForceId> atRisk = state
                .where(unit -> unit.onTable()
                        && !unit.hidden()
                        && unit.kind() == UnitKind.ARTILLERY
                        && unit.turn().chargedBy() != null)
                .stream()
                .map(BattleUnit::id)
                .toList();
        List<BattleUnit> asked = state.where(BattleUnit::onTable);
        ResultRows results = new ResultRows(context);
        results.enterAll();
        ArtilleryLoss.judge(context);
        boolean blank = context.answers().results().isEmpty();
        if (blank || (results.ending().isEmpty() && !asked.stream().allMatch(results::isAnswered))) {
            Message what = MESSAGES.of(blank ? "wait.results" : "wait.more-results");
            Wait wait = new Wait(state.fighting(), what, true);
            context.waits()
                    .forResult(
                            atRisk.isEmpty()
                                    ? wait
                                    : wait.warning(
                                            MESSAGES.of("warning.overrun").with("pieces", Listing.and(atRisk))));
        }
        state.all().forEach(unit -> state.put(unit.with(BattleUnit.ThisTurn.NONE)));
        int limit = state.setup().turnLimit();
        Message timeUp = MESSAGES.of("end.limit")
                .with("turn", limit)
                .with("player", state.setup().mustWin());
        boolean lastTurn = limit > 0 && context.step().turn() >= limit;
        context.conclude(results.ending()
                .or(() -> lastTurn ? Optional.of(new Ending(state.fighting(), timeUp)) : Optional.empty()));
    }
}
