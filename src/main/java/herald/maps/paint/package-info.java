/** Draws the board, the counters, the arrows and the legend. */
@NullMarked
package herald.maps.paint;

import org.jspecify.annotations.NullMarked;
