/** Tables of cells that know where they came from, the columns that rule sets declare, and faults. */
@NullMarked
package herald.game.table;

import org.jspecify.annotations.NullMarked;
