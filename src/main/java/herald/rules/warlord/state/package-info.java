/** Everything that play changes: commanders, ships, holdings, treaties and the chronicles. */
@NullMarked
package herald.rules.warlord.state;

import org.jspecify.annotations.NullMarked;
