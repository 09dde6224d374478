/** What a rule set is, and all that it is given and gives back. Nothing here touches a file or a clock. */
@NullMarked
package herald.game;

import org.jspecify.annotations.NullMarked;
