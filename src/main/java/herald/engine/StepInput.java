package herald.engine;

import herald.game.dice.HandDice;
import herald.game.table.Row;
import herald.game.table.Table;
import java.util.List;

/**
 * The moderator's input for one step.
 *
 * @param answers the step's own sheet and then its imports, with {@code Received} as ISO instants
 * @param rulings the rows to be applied after the step
 * @param dice the hand-thrown dice that earlier steps of the turn left over
 */
public record StepInput(List<Table> answers, List<Row> rulings, HandDice dice) {}
