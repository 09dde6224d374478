package herald.app;

import herald.game.text.Digest;
import herald.game.text.Message;
import herald.remote.AddressedItem;
import herald.remote.PublicItem;
import herald.remote.login.RemoteService;
import org.jspecify.annotations.Nullable;

/**
 * The service and destination by which an item is sent.
 *
 * @param destination the destination as the journal records it
 * @param shown the destination as the moderator sees it
 * @param post the item, if it is a public post
 * @param message the item, if it is a private message
 */
record PostRoute(
        OutboxItem item,
        RemoteService service,
        String destination,
        Message shown,
        @Nullable PublicItem post,
        @Nullable AddressedItem message) {

    /**
     * Returns a digest of what the moderator confirms: the item, its text and its destination. The text of a reminder or a receipt is left
     * out, because it may be written again with a new time.
     */
    String signature() {
        boolean timed = item.source() != null && !item.source().gist().isEmpty();
        return new Digest()
                .add(item.id())
                .add(timed ? "" : item.text())
                .add(destination)
                .hex();
    }
}
