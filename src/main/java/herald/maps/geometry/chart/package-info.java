/** The bare shapes of a map, whatever their source, and ways to measure and amend them. */
@NullMarked
package herald.maps.geometry.chart;

import org.jspecify.annotations.NullMarked;
