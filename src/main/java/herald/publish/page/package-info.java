/** A campaign put into words for one audience, as the records that templates are given. */
@NullMarked
package herald.publish.page;

import org.jspecify.annotations.NullMarked;
