/** Turns a campaign's history into its archive, posts, wiki pages, private messages and exports. */
@NullMarked
package herald.publish;

import org.jspecify.annotations.NullMarked;
