/** Reads shapes from SVG, rebuilds a moderator's artwork safely, and keeps charts as SVG files. */
@NullMarked
package herald.maps.geometry.svg;

import org.jspecify.annotations.NullMarked;
