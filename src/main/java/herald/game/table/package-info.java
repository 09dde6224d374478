/** Tables whose cells record their source location, the columns that rule sets declare, and faults in the input. */
@NullMarked
package herald.game.table;

import org.jspecify.annotations.NullMarked;
