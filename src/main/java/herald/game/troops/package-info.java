/** Armies counted in elements, as DBA counts them, for the rule sets that fight with it. */
@NullMarked
package herald.game.troops;

import org.jspecify.annotations.NullMarked;
