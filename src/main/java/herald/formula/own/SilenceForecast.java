package herald.formula.own;

import herald.formula.effects.StepRun;
import herald.formula.language.Computation;
import herald.formula.rulebook.StateSurvey;
import herald.formula.state.Datums;
import herald.formula.state.GameColumn;
import herald.formula.state.GameRow;
import herald.formula.state.GameState;
import herald.formula.state.PlayFault;
import herald.game.Step;
import herald.game.StepSpec;
import herald.game.Wait;
import herald.game.dice.Dice;
import herald.game.dice.HandDice;
import herald.game.dice.Secret;
import herald.game.table.Common;
import herald.game.table.Faults;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import herald.game.text.Value;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds the forces that the rules may remove if nobody sends orders, by simulating that case on a copy of the position. */
record SilenceForecast(OwnReferee rules, GameState state, Step step) {
    /** The number of trials for rules that roll dice. The trials use dummy dice, which reveal nothing about the real rolls. */
    private static final int TRIALS = 16;

    /** Adds a warning to the wait of each player who stands to lose a force. */
    List<Wait> warn(List<Wait> waits) {
        if (waits.isEmpty() || !rules.book().removesForces() || state.model().hasFog()) {
            return waits;
        }
        List<GameRow> lost = atRisk();
        return waits.stream().map(wait -> warned(wait, lost)).toList();
    }

    private Wait warned(Wait wait, List<GameRow> lost) {
        List<Value> his = lost.stream()
                .filter(force ->
                        wait.players().contains(new PlayerId(state.owner(force).text())))
                .map(GameRow::describe)
                .toList();
        return his.isEmpty()
                ? wait
                : wait.warning(Message.of("own.warning.removed").with("forces", Listing.and(his)));
    }

    private List<GameRow> atRisk() {
        Set<GameRow> lost = new HashSet<>();
        for (int trial = 0; trial < TRIALS; trial++) {
            Dice dice = new Dice(step.name(), new Secret("trial " + trial), HandDice.NONE, new Faults());
            try {
                playOn(rules.book().run(state.copy(), dice), lost);
            } catch (PlayFault reportedInPlay) {
                break;
            }
            if (dice.rolls().isEmpty()) {
                break;
            }
        }
        StateSurvey survey = new StateSurvey(rules.book().query(state));
        GameColumn player = state.model().forces().column(Common.PLAYER);
        return lost.stream()
                .filter(force -> survey.cell(force, player).audience().everyone())
                .sorted(GameRow.BY_ID)
                .toList();
    }

    /** Simulates play up to the turn's next orders, or to its end. Warnings are public, so it stops at a rule that reads a secret. */
    private void playOn(StepRun run, Set<GameRow> lost) {
        boolean goesOn = play(rules.book().after(step.name(), run), run, lost);
        for (StepSpec later : rules.stepsAfter(step)) {
            if (goesOn && !rules.steps().isConditionSecret(later.name())) {
                goesOn = !rules.steps().plays(later.name(), run.evaluation())
                        || (play(rules.book().before(later.name(), run), run, lost)
                                && !later.takesOrders()
                                && play(rules.book().after(later.name(), run), run, lost));
            } else {
                return;
            }
        }
    }

    private boolean play(List<Runnable> due, StepRun run, Set<GameRow> lost) {
        for (Runnable rule : due) {
            Computation playing = any -> {
                rule.run();
                return Datums.BLANK;
            };
            if (!run.evaluation().observe(playing).audience().everyone()) {
                return false;
            }
            state.rows(state.model().forces()).stream()
                    .filter(force -> !run.state().has(force))
                    .forEach(lost::add);
        }
        return true;
    }
}
