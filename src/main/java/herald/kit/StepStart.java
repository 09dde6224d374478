package herald.kit;

import herald.game.Answers;
import herald.game.Sent;
import herald.game.Step;
import herald.game.dice.Dice;
import herald.game.dice.HandDice;
import herald.game.dice.Secret;
import herald.game.order.Intent;
import herald.game.scene.Scene;
import herald.game.table.Faults;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** The inputs from which a {@link StepContext} is created before a step is resolved. The log is still empty. */
public record StepStart(
        Step step,
        Answers answers,
        Dice dice,
        Faults faults,
        StepLog log,
        OrderTrial trial,
        Predicate<Sent<?>> admitted) {

    /** Returns a start with no answers, for a dry run of an order that nobody has sent. Its dice rolls are throwaway values. */
    public static StepStart forTrial(Step step) {
        return forTrial(step, Answers.NONE);
    }

    /** Returns a start for a dry run of the given answers. They must be plain orders, because no nested trial is run to read them. */
    static StepStart forTrial(Step step, Answers answers) {
        Faults faults = new Faults();
        Dice dice = new Dice(step.name(), new Secret("trial"), HandDice.NONE, faults);
        return new StepStart(
                step,
                answers,
                dice,
                faults,
                new StepLog(List.of(), () -> Scene.EMPTY),
                (when, player, orders) -> false,
                order -> true);
    }

    /** Leaves out the orders that a house rule forbids, and numbers the rest from 0. */
    public <C extends Intent> List<Sent<C>> admit(List<Sent<C>> orders) {
        List<Sent<C>> kept = new ArrayList<>();
        for (Sent<C> sent : orders) {
            if (admitted.test(sent)) {
                kept.add(new Sent<>(kept.size(), sent.order(), sent.command()));
            }
        }
        return kept;
    }
}
