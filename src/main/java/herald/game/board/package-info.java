/** The model of the board and the players that all rule sets and maps share. */
@NullMarked
package herald.game.board;

import org.jspecify.annotations.NullMarked;
