/** The ledger: what each closed step produced, as versioned plain text. */
@NullMarked
package herald.campaign.ledger;

import org.jspecify.annotations.NullMarked;
