package herald.app;

import herald.game.text.Message;
import herald.game.text.PlayerId;
import herald.publish.IndexedPost;
import herald.publish.context.Post;
import herald.remote.ItemContent;
import herald.remote.OutgoingItem;
import herald.remote.PrivateItem;
import herald.remote.PublicItem;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One item to send, with its key and version in the journal.
 *
 * @param id stays the same as long as the item's content does
 * @param version a digest, if the item replaces an earlier version; otherwise the version that {@link SentParts} describes
 * @param latest whether the item comes from the last publication, which even a first run sends
 * @param source the post that the item is a part of, if any
 */
record OutboxItem(
        String id,
        String key,
        String version,
        OutboxTask.Kind kind,
        boolean latest,
        Message title,
        String text,
        List<Path> files,
        @Nullable IndexedPost source) {

    @Nullable
    PlayerId to() {
        return source == null ? null : source.to();
    }

    String subject() {
        return source == null ? "" : source.subject();
    }

    /** Whether a newer version takes the place of the one that was sent. */
    boolean replaces() {
        return kind == OutboxTask.Kind.EDIT || kind == OutboxTask.Kind.ARCHIVE || kind == OutboxTask.Kind.WIKI;
    }

    /** Whether Herald may send the item itself. Deletions from a forum and order templates are left to the moderator. */
    boolean isForHerald() {
        return kind != OutboxTask.Kind.DELETE && (source == null || source.kind() != Post.Kind.ORDER_TEMPLATE);
    }

    /** Wraps the item as a {@link PrivateItem} if it is for one player, and otherwise as a {@link PublicItem}. */
    OutgoingItem outgoing(String mark) {
        ItemContent content = new ItemContent(mark, subject(), text, files);
        PlayerId player = to();
        return player == null ? new PublicItem(content) : new PrivateItem(player, content);
    }
}
