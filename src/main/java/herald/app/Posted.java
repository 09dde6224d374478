package herald.app;

import herald.game.text.Message;
import java.util.List;

/**
 * The result of posting. Items that failed stay in the outbox for the next run.
 *
 * @param sent a line for each item that arrived
 * @param notes remarks on the sent items, such as that a post awaits approval
 * @param failures why Herald stopped, and what is left
 */
public record Posted(List<Message> sent, List<Message> notes, List<Message> failures) {}
