package herald.remote;

import java.io.IOException;
import java.time.Instant;

/** Sends messages that only one player can read. Failures have the same two meanings as in {@link PublicChannel}. */
public interface PrivateChannel {
    Delivery send(AddressedItem item) throws IOException;

    /** Searches for an item that was sent at about the time {@code tried}, by this machine's clock. */
    DeliveryCheck find(AddressedItem item, Instant tried) throws IOException;
}
