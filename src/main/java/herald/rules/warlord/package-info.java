/** Supreme Warlord: an ancients campaign on a point-to-point map. {@link herald.rules.warlord.Stage} shows a turn at a glance. */
@NullMarked
package herald.rules.warlord;

import org.jspecify.annotations.NullMarked;
