/** The rules of movement and retreat on numbered provinces, with no text in or out. {@link herald.rules.diplomacy.judge.Judge} is the way in. */
@NullMarked
package herald.rules.diplomacy.judge;

import org.jspecify.annotations.NullMarked;
