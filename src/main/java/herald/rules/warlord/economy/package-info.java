/** Income, supply lines, storage, pay and production (W5 to W10). */
@NullMarked
package herald.rules.warlord.economy;

import org.jspecify.annotations.NullMarked;
