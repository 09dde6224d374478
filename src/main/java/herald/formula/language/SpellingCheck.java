package herald.formula.language;

import herald.formula.state.ColumnsSheet;
import herald.formula.state.GameColumn;
import herald.formula.state.GameModel;
import herald.formula.state.GameTable;
import herald.formula.state.ValueType;
import herald.formula.syntax.SourceText;
import herald.formula.syntax.Syntax;
import herald.game.order.Respellings;
import herald.game.table.Cell;
import herald.game.table.Faults;
import herald.game.text.Message;
import herald.game.text.Spelling;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Finds typos in a text column that play never changes, such as a place's {@code Kind}. Such a column accepts any text, so a typo can be
 * detected only when a formula looks for a text that is spelt almost the same.
 */
final class SpellingCheck {
    private final GameModel model;
    private final Faults faults;
    private final Map<Syntax, GameColumn> fixedColumns = new HashMap<>();
    private final Map<GameColumn, Map<String, List<Cell>>> cellsByText = new HashMap<>();

    SpellingCheck(GameModel model, Faults faults) {
        this.model = model;
        this.faults = faults;
    }

    /** Notes the column that a part of a formula reads. */
    void note(Syntax part, GameColumn column) {
        if (column.type().equals(ValueType.TEXT) && !column.changes() && !column.isComputed()) {
            fixedColumns.put(part, column);
        }
    }

    /** Checks a comparison such as {@code To.Kind = "forest"}. */
    void compared(Term value, Term wanted) {
        GameColumn column = fixedColumns.get(value.syntax());
        String text = wanted.literal().orElse("");
        if (column == null || text.isEmpty()) {
            return;
        }
        int exact = cellsOf(column).getOrDefault(Spelling.key(text), List.of()).size();
        for (List<Cell> alike : cellsOf(column).values()) {
            Cell cell = alike.get(0);
            if (exact == 0 && Respellings.isSlip(text, cell.text())) {
                SourceText source = wanted.syntax().source();
                Message cause = about("in-no-row", column, text, cell.text()).with("table", column.sheet());
                faults.doubt(source.at(), source.locating(cause));
            } else if (exact > 1 && alike.size() == 1 && Respellings.isSlip(cell.text(), text)) {
                // This is only a warning, because a map may really have one ford among its forts.
                faults.warn(cell.at(), about("lone-spelling", column, cell.text(), text));
            }
        }
    }

    /** Checks the key of a call such as {@code LOOKUP("Terrain", To.Kind, "Cost")}. */
    void lookedUp(Term key, GameTable table) {
        GameColumn column = fixedColumns.get(key.syntax());
        if (column == null || table.kind() != GameTable.Kind.LOOKUP) {
            return;
        }
        Map<String, List<Cell>> keys = cellsOf(table.key());
        List<String> spellings =
                keys.values().stream().map(cells -> cells.get(0).text()).toList();
        cellsOf(column).forEach((text, cells) -> {
            Cell cell = cells.get(0);
            if (!keys.containsKey(text)) {
                Spelling.nearest(text, spellings)
                        .filter(meant -> Respellings.isSlip(text, meant))
                        .ifPresent(meant -> faults.doubt(
                                cell.at(),
                                about("no-key", column, cell.text(), meant).with("table", table.name())));
            }
        });
    }

    private Map<String, List<Cell>> cellsOf(GameColumn column) {
        return cellsByText.computeIfAbsent(
                column,
                any -> model.setup().tables().find(column.sheet()).stream()
                        .flatMap(sheet -> sheet.rows().stream())
                        .flatMap(row ->
                                row.typed(column.name()).filled().or(() -> column.listed(ColumnsSheet.START)).stream())
                        .collect(Collectors.groupingBy(
                                cell -> Spelling.key(cell.text()), LinkedHashMap::new, Collectors.toList())));
    }

    private static Message about(String kind, GameColumn column, String text, String guess) {
        return Message.of("formula.text." + kind)
                .with("column", column.name())
                .with("text", text)
                .with("guess", guess);
    }
}
