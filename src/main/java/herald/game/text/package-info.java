/** What Herald says, as message keys with typed references, and the narrator who puts it into words. */
@NullMarked
package herald.game.text;

import org.jspecify.annotations.NullMarked;
