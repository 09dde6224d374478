/** Paints SVG with Batik and packs the pixels small. */
@NullMarked
package herald.maps.raster;

import org.jspecify.annotations.NullMarked;
