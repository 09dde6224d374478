package herald.publish.context;

import herald.game.Step;
import herald.game.text.PlayerId;
import herald.publish.output.OutputFile;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A post or private message for the moderator to paste into the forum. Paths are relative to the campaign's output folder.
 *
 * @param subject a title for the post or message
 * @param to the recipient of a private message
 * @param step the closed step that it reports, if any; the last one if it reports several
 * @param parts the parts, in posting order
 * @param attachments the files to attach to the first part
 */
public record Post(
        Kind kind,
        String subject,
        @Nullable PlayerId to,
        @Nullable Step step,
        List<OutputFile> parts,
        List<String> attachments) {
    public enum Kind {
        OPENING,
        STEP,
        CORRECTION,
        STANDINGS,
        RECORDS,
        REMINDER,
        /** A private report that only says how the player's orders were read. */
        MESSAGE,
        /** A private report that tells the player something that the public post omits. */
        SECRETS,
        ORDER_TEMPLATE,
        BRIEF,
        RECEIPT
    }
}
