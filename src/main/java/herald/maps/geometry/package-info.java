/** The positions of everything on the map: shapes and points in pixels, with no styling. */
@NullMarked
package herald.maps.geometry;

import org.jspecify.annotations.NullMarked;
