/** Draws a scene on its board as SVG, and turns that into PNG and GIF. */
@NullMarked
package herald.maps;

import org.jspecify.annotations.NullMarked;
