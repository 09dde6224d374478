/** The fixed data of a campaign: the map (W1, W2), and the numbers and charts of the rules. */
@NullMarked
package herald.rules.warlord.setup;

import org.jspecify.annotations.NullMarked;
