/**
 * House rules: the sheets Columns, Orders and Rules applied to a built-in game. The game plays each step as usual, the formulas then work
 * on a copy of its tables, and the game reads their changes back as it reads a ruling.
 */
@NullMarked
package herald.formula.house;

import org.jspecify.annotations.NullMarked;
