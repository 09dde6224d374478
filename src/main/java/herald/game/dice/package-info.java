/** Dice that players can check, and that one corrected order does not re-roll. */
@NullMarked
package herald.game.dice;

import org.jspecify.annotations.NullMarked;
