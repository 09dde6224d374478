/**
 * Supreme Warlord, an ancients campaign on a point-to-point map. This package holds the parts that every rule set has,
 * with the set-up in {@code setup} and the state in {@code state}. Each other subpackage holds one topic of the rules.
 */
@NullMarked
package herald.rules.warlord;

import org.jspecify.annotations.NullMarked;
