/** The Master Log, the standings and the map (W1, W3). */
@NullMarked
package herald.rules.warlord.log;

import org.jspecify.annotations.NullMarked;
