package herald.publish;

import herald.game.text.Message;
import java.util.List;

/**
 * The moderator's remaining tasks, such as uploading the archive. Later runs repeat the tasks until {@link Publisher#acknowledge} records
 * that he has seen them.
 *
 * @param tasks complete sentences, in the order in which to do them; empty if nothing is new
 * @param journalEntries the files in the output folder that preserve these tasks across a crash
 */
public record Checklist(List<Message> tasks, List<String> journalEntries) {
    public static final Checklist EMPTY = new Checklist(List.of(), List.of());
}
