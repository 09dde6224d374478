/**
 * Checks a formula's names and types against a game's tables, and compiles it. The compiled code has access to nothing but an
 * {@link herald.formula.language.Evaluation}.
 */
@NullMarked
package herald.formula.language;

import org.jspecify.annotations.NullMarked;
