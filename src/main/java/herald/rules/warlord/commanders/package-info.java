/** Commanders: their troops, wounds, deaths, successors, ransoms and relics (W17 to W21). */
@NullMarked
package herald.rules.warlord.commanders;

import org.jspecify.annotations.NullMarked;
