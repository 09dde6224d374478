package herald.publish;

import herald.game.text.PlayerId;
import herald.publish.context.Post;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A post or private message that exists in the output folder.
 *
 * @param name its path in the output folder without the extension, such as {@code forum/turn-001/orders}
 * @param gist a fingerprint of the content that distinguishes reminders or receipts, ignoring the time at which they were made
 */
public record IndexedPost(
        Post.Kind kind,
        String name,
        String subject,
        @Nullable PlayerId to,
        String gist,
        List<Path> parts,
        List<Path> attachments) {

    boolean exists() {
        return Stream.concat(parts.stream(), attachments.stream()).allMatch(Files::isRegularFile);
    }
}
