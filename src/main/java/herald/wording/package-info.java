/** Finds the templates, and loads the wording among them. */
@NullMarked
package herald.wording;

import org.jspecify.annotations.NullMarked;
