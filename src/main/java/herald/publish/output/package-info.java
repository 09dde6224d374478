/** The output folder: safe names, a cache of what is already there, and atomic writes. */
@NullMarked
package herald.publish.output;

import org.jspecify.annotations.NullMarked;
