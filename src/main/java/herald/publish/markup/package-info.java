/** The dialects of forums and wikis: their profiles, escapes and limits. */
@NullMarked
package herald.publish.markup;

import org.jspecify.annotations.NullMarked;
