/** The numbers and charts of Supreme Warlord, as a campaign's settings and rule tables give them. */
@NullMarked
package herald.rules.warlord.rulebook;

import org.jspecify.annotations.NullMarked;
