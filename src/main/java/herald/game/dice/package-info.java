/** Dice rolls that players can verify. Correcting one order does not change the other rolls. */
@NullMarked
package herald.game.dice;

import org.jspecify.annotations.NullMarked;
