/**
 * The types that forums, wikis, mail and web hosts share: the items to send, the channels that carry them, and the client's limits and
 * waits.
 */
@NullMarked
package herald.remote;

import org.jspecify.annotations.NullMarked;
