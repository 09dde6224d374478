package herald.remote;

/** A public post or a private message. No channel accepts this type, so a caller must always know which of the two it has. */
public sealed interface OutgoingItem permits PublicItem, PrivateItem {
    ItemContent content();
}
