/** A fantasy map campaign of provinces, towns and points-based armies. */
@NullMarked
package herald.rules.kingdoms;

import org.jspecify.annotations.NullMarked;
