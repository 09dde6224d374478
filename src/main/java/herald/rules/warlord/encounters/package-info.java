/** Who faces whom once the marches are over, who falls back, and who must retreat (W13, W22). */
@NullMarked
package herald.rules.warlord.encounters;

import org.jspecify.annotations.NullMarked;
