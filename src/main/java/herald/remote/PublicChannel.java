package herald.remote;

import java.io.IOException;
import java.time.Instant;

/**
 * The campaign's thread. A {@link RemoteRefusal} means that the call certainly changed nothing. After any other {@link IOException} the
 * item may or may not have arrived.
 */
public interface PublicChannel {
    Delivery post(PublicItem item) throws IOException;

    /** Replaces the text and the pictures of an earlier post. Doing so twice does no harm. */
    Delivery edit(Delivery earlier, PublicItem item) throws IOException;

    /** Searches for an item that was sent at about the time {@code tried}, by this machine's clock. */
    DeliveryCheck find(PublicItem item, Instant tried) throws IOException;
}
