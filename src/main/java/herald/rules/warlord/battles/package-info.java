/** The battles that the players fight on a table: their notices and their results (W16, W17, W22, W24, W29). */
@NullMarked
package herald.rules.warlord.battles;

import org.jspecify.annotations.NullMarked;
