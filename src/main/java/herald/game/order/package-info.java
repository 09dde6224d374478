/** Orders, and the phrases that give a rule set its parser, its cheat sheet and its suggestions. */
@NullMarked
package herald.game.order;

import org.jspecify.annotations.NullMarked;
