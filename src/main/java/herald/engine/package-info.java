/** Plays one step under any rule set, turning the set-up, a position and the sheets into an outcome. */
@NullMarked
package herald.engine;

import org.jspecify.annotations.NullMarked;
