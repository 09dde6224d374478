/** FreeMarker in a sandbox, with escaping left to each output format. */
@NullMarked
package herald.publish.template;

import org.jspecify.annotations.NullMarked;
