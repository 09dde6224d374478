package herald.game;

import herald.game.dice.Dice;
import herald.game.order.Choice;
import herald.game.order.Likeness;
import herald.game.report.Report;
import herald.game.table.Faults;
import herald.game.table.Tables;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import herald.game.text.Reading;
import java.util.List;
import java.util.function.Predicate;

/** The state of a campaign between two steps. It never changes; resolving a step gives another. */
public interface Position {
    /**
     * Exports the position as tables, with rows in a stable order and defaults spelt out. Reading them back must give
     * the same position.
     */
    Tables export();

    /** Describes the position for the standings and the map. */
    Survey survey();

    /** Whether the step takes place in this position. A step that does not take place is skipped and leaves no record. */
    default boolean plays(Step step) {
        return true;
    }

    /**
     * Performs the part of the step that comes before the players decide, such as rolling the weather. Herald calls {@link #ask} and
     * {@link #resolve} on the position that this returns.
     */
    default Opened open(Step step, Dice dice) {
        return new Opened(this, Report.EMPTY);
    }

    /** Lists what the player may order in this step. The list need not have every legal order, such as every sum of money. */
    default List<Choice> choices(Step step, PlayerId player) {
        return List.of();
    }

    /** The step's form, with a line for each decision. */
    Form ask(Step step);

    /**
     * Plays the step, taking the rules' default for each decision that is missing. It is also called for previews and
     * with no answers at all, and must say each time which decisions it is still {@linkplain Resolution#waiting
     * waiting} for. An order that cannot be read is a fault, and one that is illegal gets a void {@link Verdict}.
     */
    Resolution resolve(Step step, Answers answers, Dice dice, Faults faults);

    /**
     * Plays the step as if each order that {@code admitted} rejects had not been sent. Only the kinds of order that
     * {@link RuleSet#terms} lists are tested.
     */
    default Resolution resolveOnly(
            Predicate<GivenOrder> admitted, Step step, Answers answers, Dice dice, Faults faults) {
        return resolve(step, answers, dice, faults);
    }

    /**
     * Whether {@link #resolve} reads a column that the moderator has added to a sheet of results. Any other unknown column
     * with text in it stops the run.
     */
    default boolean readsAddedColumn(Step step, String heading) {
        return false;
    }

    /**
     * Gives a player who joins in mid-game whatever he still lacks for a start, or says why the rules cannot. Herald calls
     * this as his first turn opens, after it has added the set-up's rows for that turn, and may call it twice.
     */
    default Reading<Position> join(PlayerId newcomer, Step step, Dice dice) {
        return Reading.of(this);
    }

    /** Transfers everything that a leaving player owns to another player, or says why the rules cannot. Herald may call this twice. */
    default Reading<Position> handOver(PlayerId leaver, PlayerId heir) {
        return Reading.refused(Message.of("common.players.no-hand-over"));
    }

    /** Classifies a line of a player's message as an order, a possible order or chatter. */
    Likeness likeness(Step step, PlayerId player, String line);
}
