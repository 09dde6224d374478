package herald.kit;

import herald.game.Form;
import herald.game.Step;
import herald.game.StepSpec;
import herald.game.dice.Dice;
import herald.game.order.Choice;
import herald.game.text.PlayerId;
import java.util.List;

/**
 * The rules of one step of a turn. A handler keeps nothing between calls, and never changes the state that it is passed.
 *
 * @param <S> the rule set's state
 * @param <X> its {@link StepContext}
 */
public interface StepHandler<S, X> {
    StepSpec spec();

    /** Whether the step is played in this state. A step that is not played is skipped and leaves no record. */
    default boolean plays(S state, Step step) {
        return true;
    }

    /** Writes the notices that the players need in order to decide. */
    default void announce(S state, Step step, StepLog notices) {}

    /**
     * Opens the step and returns the state on which the players base their decisions. Override this instead of {@link #announce} if
     * something happens before they decide, such as a weather roll.
     */
    default S open(S state, Step step, Dice dice, StepLog notices) {
        announce(state, step, notices);
        return state;
    }

    /** Lists what the player may order. A step that takes results has no choices. */
    default List<Choice> choices(S state, Step step, PlayerId player) {
        return List.of();
    }

    /** The step's form, with a line for each decision. Its drop-downs of orders come from {@link #choices}. */
    Form form(S state, Step step);

    /** Whether {@link #resolve} reads a column with this heading, although the step's sheet does not declare it. */
    default boolean readsAddedColumn(String heading) {
        return false;
    }

    /**
     * Plays the step on the context's state. Each required decision is registered with the context's {@link StepWaits}, and an unanswered
     * one takes the rules' default.
     */
    void resolve(X context);
}
