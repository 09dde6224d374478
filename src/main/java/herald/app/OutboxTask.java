package herald.app;

import herald.game.text.Message;
import herald.game.text.PlayerId;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One thing to send. Each part of a long post is a task of its own.
 *
 * @param id identifies the task to {@link CampaignService#tick}
 * @param title describes the item, or for a deletion says what to do
 * @param text in the forum's markup; blank for the archive, the wiki and a deletion
 * @param files the pictures to attach, or what to upload or import
 */
public record OutboxTask(
        String id,
        Kind kind,
        Message title,
        String subject,
        @Nullable PlayerId to,
        String text,
        List<Path> files,
        State state) {

    public enum Kind {
        ARCHIVE,
        /** Posts or pages that the moderator must delete after a correction. */
        DELETE,
        POST,
        /** The standings or the records, which replace their earlier post. */
        EDIT,
        WIKI,
        PRIVATE,
        /** A private message that tells its player nothing new. */
        OPTIONAL_PRIVATE
    }

    public enum State {
        TO_SEND,
        /** Herald sent the item but got no answer, so it may or may not have arrived. */
        IN_DOUBT,
        SENT,
        TICKED
    }
}
