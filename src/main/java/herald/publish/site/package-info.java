/** The static archive, and the moderator's own pages. */
@NullMarked
package herald.publish.site;

import org.jspecify.annotations.NullMarked;
