package herald.app;

import herald.game.Form;
import herald.game.Step;
import herald.game.board.Player;
import herald.game.order.Example;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import herald.game.text.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The form on which the moderator enters a step's orders or results, or a turn's rulings or dice.
 *
 * @param closed whether the step or the turn is over, so that an entry is an amendment
 * @param typed the rows that he has entered here before and may remove
 * @param files the sheets that hold answers for the subject, relative to the campaign's folder
 */
public record EntryForm(
        Step subject,
        Kind kind,
        Message title,
        boolean closed,
        List<Player> players,
        List<Line> lines,
        List<Typed> typed,
        List<Example> examples,
        List<String> files) {

    public enum Kind {
        ORDERS,
        RESULTS,
        RULINGS,
        DICE
    }

    /**
     * One row to be filled in.
     *
     * @param replaces the id of the typed row that it shows, or blank
     * @param answeredAt the cell of another sheet that answers it already, or blank
     */
    public record Line(
            @Nullable PlayerId player, List<Hint> hints, List<Input> inputs, String replaces, String answeredAt) {}

    public record Hint(Message heading, Value value) {}

    /**
     * One cell of a line.
     *
     * @param onlyOffers whether the value must be one of the offers
     * @param fixed whether the cell only names what the line is about
     * @param answer whether the cell is part of the answer, rather than a remark on it
     */
    public record Input(
            String column,
            String help,
            String text,
            List<String> offers,
            boolean onlyOffers,
            boolean fixed,
            boolean answer) {}

    /** A row of a typed sheet, with its filled cells. */
    public record Typed(String id, String player, List<Form.Field> cells) {}
}
