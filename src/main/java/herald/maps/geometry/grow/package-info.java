/** Grows provinces and seas around points, on invented land or inside a real coastline. */
@NullMarked
package herald.maps.geometry.grow;

import org.jspecify.annotations.NullMarked;
