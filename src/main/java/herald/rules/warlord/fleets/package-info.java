/** Sailing, transport, interception, naval battles and storms (W27 to W33). */
@NullMarked
package herald.rules.warlord.fleets;

import org.jspecify.annotations.NullMarked;
