/** Posts for the campaign's thread, and private messages for its players. */
@NullMarked
package herald.publish.forum;

import org.jspecify.annotations.NullMarked;
