/** The few pieces of SVG that maps are written with, all of which Batik and browsers draw alike. */
@NullMarked
package herald.maps.svg;

import org.jspecify.annotations.NullMarked;
