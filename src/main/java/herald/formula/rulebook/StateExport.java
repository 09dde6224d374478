package herald.formula.rulebook;

import herald.formula.language.Evaluation;
import herald.formula.state.ColumnsSheet;
import herald.formula.state.GameColumn;
import herald.formula.state.GameRow;
import herald.formula.state.GameState;
import herald.formula.state.GameTable;
import herald.formula.state.ValueType;
import herald.game.table.Common;
import herald.game.table.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes the changing tables of a state so that {@link GameStateReader} reads back the same values. */
public record StateExport(Evaluation evaluation) {
    /** Writes a table under the name of its sheet, which for Places is Holdings. */
    public Table table(GameTable table) {
        boolean places = table.kind() == GameTable.Kind.PLACES;
        List<GameColumn> columns = table.columns().stream()
                .filter(column -> column.isKey() || column.changes() || column.isComputed())
                .toList();
        List<GameColumn> refilled = columns.stream()
                .filter(column -> !column.isComputed()
                        && column.listed(ColumnsSheet.START).isPresent())
                .filter(column -> !column.type().is(ValueType.Kind.NUMBER)
                        && !column.type().is(ValueType.Kind.YES_NO))
                .toList();
        List<String> headings = Stream.concat(
                        columns.stream().map(GameColumn::name),
                        refilled.stream().limit(1).map(any -> ColumnsSheet.LEFT_BLANK.name()))
                .toList();
        return Table.of(
                places ? Common.HOLDINGS.name() : table.name(),
                headings,
                evaluation.state().rows(table).stream()
                        .map(row -> line(row, columns, refilled))
                        .toList());
    }

    private List<String> line(GameRow row, List<GameColumn> columns, List<GameColumn> refilled) {
        GameState state = evaluation.state();
        List<String> line = new ArrayList<>();
        columns.forEach(column ->
                line.add((column.isComputed() ? evaluation.readOrBlank(row, column) : state.get(row, column)).text()));
        if (!refilled.isEmpty()) {
            line.add(refilled.stream()
                    .filter(column -> state.get(row, column).isBlank())
                    .map(GameColumn::name)
                    .collect(Collectors.joining(", ")));
        }
        return line;
    }
}
