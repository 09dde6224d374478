/** Handles the English and the markup that players put around their orders. This package depends on no rule set and no campaign's names. */
@NullMarked
package herald.game.prose;

import org.jspecify.annotations.NullMarked;
