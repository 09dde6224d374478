package herald.app;

import herald.game.table.Fault;
import herald.game.text.Message;
import herald.publish.Checklist;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The result of writing the output, after the ledger was saved.
 *
 * @param page the page to look at first, if any was written
 * @param checklist is repeated by later runs until it is {@linkplain CampaignService#acknowledge acknowledged}
 * @param faults why the output could not be written; the ledger is safe even so
 * @param nextSheet the open step's sheet, if it was made or looked for
 */
public record PublishResult(
        Path folder,
        @Nullable Path page,
        Checklist checklist,
        List<Fault> faults,
        @Nullable Path nextSheet) {

    /** Returns the moderator's tasks in order: what to upload, post and send. */
    public List<Message> tasks() {
        return checklist.tasks();
    }
}
