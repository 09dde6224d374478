/** The top part of a player's page, with its order builder, both for the archive and as a standalone file. */
@NullMarked
package herald.publish.player;

import org.jspecify.annotations.NullMarked;
