/** The data and maps that the writers of the archive, the posts and the wiki share during one run. */
@NullMarked
package herald.publish.context;

import org.jspecify.annotations.NullMarked;
