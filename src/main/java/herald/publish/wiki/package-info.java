/** Pages for MediaWiki and DokuWiki, and the files that import them in bulk. */
@NullMarked
package herald.publish.wiki;

import org.jspecify.annotations.NullMarked;
