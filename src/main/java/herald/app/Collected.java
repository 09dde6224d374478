package herald.app;

import herald.game.text.Message;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The result of collecting messages.
 *
 * @param fetched how many messages were new or edited
 * @param notes what was skipped
 * @param failures why a source could not be read to its end. Messages fetched before the failure are still imported
 * @param imported null if there are no messages for the open step
 */
public record Collected(
        int fetched,
        List<Message> notes,
        List<Message> failures,
        @Nullable Imported imported) {}
