/** Finds a point for each place that has none, and fits the points to a page. */
@NullMarked
package herald.maps.geometry.layout;

import org.jspecify.annotations.NullMarked;
