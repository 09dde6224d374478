/** The board and the players, as far as every rule set and every map share them. */
@NullMarked
package herald.game.board;

import org.jspecify.annotations.NullMarked;
