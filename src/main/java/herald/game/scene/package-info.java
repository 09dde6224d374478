/** The contents of a map, in terms that all rule sets share. */
@NullMarked
package herald.game.scene;

import org.jspecify.annotations.NullMarked;
