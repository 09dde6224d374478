package herald.publish;

import herald.game.text.Message;
import java.util.List;

/**
 * What is left for the moderator to do with the output that is new in this run.
 *
 * @param tasks whole sentences, in the order in which to do them; none if nothing is new
 */
public record Checklist(List<Message> tasks) {
    public static final Checklist EMPTY = new Checklist(List.of());
}
