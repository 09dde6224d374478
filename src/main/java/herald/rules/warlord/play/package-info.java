/** What every rule needs while a step is played: the orders, the dice, the report and the accounts. */
@NullMarked
package herald.rules.warlord.play;

import org.jspecify.annotations.NullMarked;
