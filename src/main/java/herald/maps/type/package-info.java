/** Lettering in the bundled fonts, which needs none on the machine. */
@NullMarked
package herald.maps.type;

import org.jspecify.annotations.NullMarked;
