package herald.formula.state;

import herald.game.table.Cell;
import herald.game.table.Faults;
import herald.game.text.Reading;

/** Reads the text of a cell as a value of some type. */
public final class CellValues {
    private CellValues() {}

    /** Reads a number, or a percentage as Excel does. */
    public static Reading<Double> number(String text) {
        return text.endsWith("%")
                ? Cell.number(text.substring(0, text.length() - 1).strip()).map(percent -> percent / 100)
                : Cell.number(text);
    }

    /** Returns the value, or adds a fault and returns a blank. */
    public static Datum read(Cell cell, ValueType type, GameState state, Faults faults) {
        if (cell.isBlank()) {
            return Datums.BLANK;
        }
        return switch (type.kind()) {
            case NUMBER ->
                faults.take(cell.at(), number(cell.text())).map(Datum::of).orElse(Datums.BLANK);
            case YES_NO -> Datum.of(cell.yes(faults));
            case MIXED -> number(cell.text()).found().map(Datum::of).orElse(Datum.of(cell.text()));
            case LIST ->
                new ItemList(faults.take(cell.at(), state.model().units().read(cell.text()))
                        .orElse(UnitList.NONE));
            case ROW ->
                type.tables().stream()
                        .<Datum>flatMap(table -> state.find(table, cell.text()).stream())
                        .findFirst()
                        .orElseGet(() -> unknown(cell, type.tables().get(0), state, faults));
            default -> Datum.of(type.choices().isEmpty() ? cell.text() : cell.choice(type.choices(), faults));
        };
    }

    private static Datum unknown(Cell cell, GameTable table, GameState state, Faults faults) {
        if (!cell.saysNobody()) {
            faults.add(cell.at(), state.noSuch(table, cell.text()));
        }
        return Datums.BLANK;
    }

    /** Returns the value to store. In a column that play changes, a blank number becomes 0 and a blank yes/no becomes no, as in exports. */
    public static Datum stored(GameColumn column, Datum value) {
        if (!value.isBlank() || !column.changes() || column.table().kind() == GameTable.Kind.BATTLES) {
            return value;
        }
        return switch (column.type().kind()) {
            case NUMBER -> Datums.ZERO;
            case YES_NO -> Datums.NO;
            default -> Datums.BLANK;
        };
    }
}
