/** What a map shows, in terms that no rule set owns. */
@NullMarked
package herald.game.scene;

import org.jspecify.annotations.NullMarked;
