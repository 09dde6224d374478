/** Weather, land movement, the taking of points, scouting and forage (W4, W11 to W16). */
@NullMarked
package herald.rules.warlord.marches;

import org.jspecify.annotations.NullMarked;
