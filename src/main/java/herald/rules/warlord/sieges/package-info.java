/** Sorties, assaults and investments (W23 to W26). */
@NullMarked
package herald.rules.warlord.sieges;

import org.jspecify.annotations.NullMarked;
