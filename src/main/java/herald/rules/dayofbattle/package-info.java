/** The First Crusade supplement to Day of Battle: one battle, on a table measured in inches. */
@NullMarked
package herald.rules.dayofbattle;

import org.jspecify.annotations.NullMarked;
