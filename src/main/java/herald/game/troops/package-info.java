/** Armies counted in DBA elements, for the rule sets whose battles are fought with DBA. */
@NullMarked
package herald.game.troops;

import org.jspecify.annotations.NullMarked;
