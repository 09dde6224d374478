/** The colours, patterns and emblems that tell the sides apart. */
@NullMarked
package herald.maps.livery;

import org.jspecify.annotations.NullMarked;
