/** What happened in a step, in terms that no rule set owns, and who may know it. */
@NullMarked
package herald.game.report;

import org.jspecify.annotations.NullMarked;
