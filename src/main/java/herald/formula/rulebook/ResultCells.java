package herald.formula.rulebook;

import herald.formula.language.Comparisons;
import herald.formula.language.Evaluation;
import herald.formula.state.CellValues;
import herald.formula.state.Datum;
import herald.formula.state.GameColumn;
import herald.formula.state.GameRow;
import herald.game.table.Cell;
import herald.game.table.Faults;
import herald.game.text.Message;
import herald.game.text.Words;

/** Reads the cells of a sheet of results into the table Battles. */
public final class ResultCells {
    private ResultCells() {}

    /** Reads a result cell. A value past its limit is reported, not clamped as in an effect, because it is most likely a typo. */
    public static Datum read(Cell cell, GameRow battle, GameColumn column, Evaluation evaluation, Faults faults) {
        Datum value = CellValues.read(cell, column.type(), evaluation.state(), faults);
        Datum allowed = evaluation.columns().clamp(battle, column, value, evaluation);
        if (!value.isBlank() && !Comparisons.equal(value, allowed)) {
            faults.add(
                    cell.at(),
                    Message.of(column.type().isTroops() ? "own.battle.too-many-troops" : "own.battle.past-limit")
                            .with("text", cell.text())
                            .with("column", column.name())
                            .with(
                                    "limit",
                                    allowed.isBlank() && column.type().isTroops() ? Words.NONE : allowed.describe()));
        }
        return value;
    }
}
