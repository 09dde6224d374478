/** Orders, and the phrases from which a rule set's parser, cheat sheet and suggestions are built. */
@NullMarked
package herald.game.order;

import org.jspecify.annotations.NullMarked;
