/** Battles that the players fight outside Herald, and the sheet on which their results are reported. */
@NullMarked
package herald.game.battle;

import org.jspecify.annotations.NullMarked;
