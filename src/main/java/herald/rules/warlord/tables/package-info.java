/** The position as tables: what a set-up gives, and what each step exports. */
@NullMarked
package herald.rules.warlord.tables;

import org.jspecify.annotations.NullMarked;
