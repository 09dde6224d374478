/** Reads the moderator's own picture, and traces the provinces in it. */
@NullMarked
package herald.maps.geometry.paint;

import org.jspecify.annotations.NullMarked;
