package herald.app;

import herald.game.table.Fault;
import herald.game.text.Message;
import java.util.List;

/**
 * A question about an imported row that only the moderator can settle.
 *
 * @param id changes if the row does, so that an answer is never applied to a different question
 * @param fault names the cell, and asks the question in full
 * @param player the player who seems to have written the text, or blank
 * @param words what he wrote; blank if the question is about a result or a whole file
 * @param source the sender and the file
 * @param suggestions the likely readings, the best first
 */
public record OpenQuestion(
        String id,
        Kind kind,
        Fault fault,
        String question,
        String player,
        String words,
        String source,
        List<Suggestion> suggestions) {

    public enum Kind {
        /** Whether the words are an order, and which. */
        ORDER,
        /** Whether a reported result counts. */
        RESULT,
        /** When a message was sent. */
        TIME
    }

    /** An order that the words may mean, and whose it would be. */
    public record Suggestion(String player, String order) {}

    /** The moderator's answer to a question. */
    public sealed interface Decision {}

    /** Accepts the row. On a sheet of orders, {@code player} and {@code order} replace the row's own values unless they are blank. */
    public record Use(String player, String order) implements Decision {}

    public record Skip() implements Decision {}

    public record SentAt(String time) implements Decision {}

    OpenQuestion withoutWords() {
        Fault hidden = new Fault(fault.at(), Message.of("workbench.fault.hidden"));
        return new OpenQuestion(id, kind, hidden, "", player, "", source, List.of());
    }
}
