/** The data models given to templates: a campaign rendered as text for one audience. */
@NullMarked
package herald.publish.page;

import org.jspecify.annotations.NullMarked;
