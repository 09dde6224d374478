/** The types that the readers of all formats share: the files that they read, and the draft of a campaign that they fill in. */
@NullMarked
package herald.variants.source;

import org.jspecify.annotations.NullMarked;
