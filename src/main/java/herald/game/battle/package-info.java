/** Battles that the players fight away from Herald, and the sheet on which their results come back. */
@NullMarked
package herald.game.battle;

import org.jspecify.annotations.NullMarked;
