/** Encounters after the marches, battle notices and results, and retreats (W13, W22, W24, W29). */
@NullMarked
package herald.rules.warlord.battles;

import org.jspecify.annotations.NullMarked;
