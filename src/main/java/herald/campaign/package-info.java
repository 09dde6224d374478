/** A campaign's folder, and the loop that replays it against its ledger. */
@NullMarked
package herald.campaign;

import org.jspecify.annotations.NullMarked;
