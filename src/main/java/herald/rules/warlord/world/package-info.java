/** The map: its points, the ways between them, and whose home they are (W1, W2). */
@NullMarked
package herald.rules.warlord.world;

import org.jspecify.annotations.NullMarked;
