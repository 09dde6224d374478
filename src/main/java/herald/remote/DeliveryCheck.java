package herald.remote;

import herald.game.text.Message;

/** The result of searching a channel for an item that was sent but never confirmed. */
public sealed interface DeliveryCheck {
    record Arrived(Delivery delivery) implements DeliveryCheck {}

    /** The item certainly did not arrive, so it may be sent again. */
    record Missing() implements DeliveryCheck {}

    /** The channel cannot tell whether the item arrived, so the moderator must check. */
    record CannotTell(Message why) implements DeliveryCheck {}
}
