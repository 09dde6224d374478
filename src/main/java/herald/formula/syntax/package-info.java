/**
 * Turns the text of a cell into a syntax tree. EvalEx supplies only the tokens, their positions and the tree. Its evaluator is not used,
 * because it cannot check types before play, bind {@code it} or count work. Excel's quotes and semicolons are rewritten for EvalEx
 * character by character, so that its positions match the cell's.
 */
@NullMarked
package herald.formula.syntax;

import org.jspecify.annotations.NullMarked;
