/** Each file format read, within limits, as plain grids of values that know nothing of tables. */
@NullMarked
package herald.sheets.grid;

import org.jspecify.annotations.NullMarked;
