package herald.formula.house;

import static java.util.Objects.requireNonNull;

import herald.formula.language.Evaluation;
import herald.formula.rulebook.StateExport;
import herald.formula.state.GameModel;
import herald.formula.state.GameRow;
import herald.formula.state.GameTable;
import herald.game.table.Cell;
import herald.game.table.Common;
import herald.game.table.Header;
import herald.game.table.Row;
import herald.game.table.Table;
import herald.game.table.Tables;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes a position as the game's own tables, with the house rules' columns beside the game's and their tables after. */
record HouseExport(BuiltInTables builtIn, Evaluation evaluation) {
    Tables with(Tables exported) {
        GameModel model = builtIn.model();
        Map<String, String> renamed = renamedForces(exported);
        Tables all = exported;
        for (BuiltInTable table : builtIn.tables()) {
            if (builtIn.ownColumns(table).stream().anyMatch(column -> column.changes() || column.isComputed())) {
                all = all.with(joined(table, exported.get(table.spec()), written(table.in(model), renamed)));
            }
        }
        for (GameTable table : model.tables()) {
            if (builtIn.isOwn(table)
                    && (table.kind() != GameTable.Kind.BATTLES
                            || !model.basis().sides().isEmpty())) {
                all = all.with(written(table, renamed));
            }
        }
        return all;
    }

    /** Maps each nameless unit's current id to the id that it will have when the position is read again. These differ after a move. */
    private Map<String, String> renamedForces(Tables exported) {
        Map<String, String> ids = new HashMap<>();
        for (BuiltInTable table : builtIn.tables()) {
            if (table.is(Common.FORCES) && table.isNameless()) {
                Map<String, GameRow> rows = table.byKey(evaluation.state());
                table.seen(exported.rows(table.spec()))
                        .forEach((key, line) ->
                                ids.put(requireNonNull(rows.get(key)).text(), line.text(Common.FORCE)));
            }
        }
        return ids;
    }

    private Table written(GameTable table, Map<String, String> renamed) {
        Table written = new StateExport(evaluation).table(table);
        List<String> headings = written.header().names();
        List<List<String>> lines = written.lines().stream()
                .map(line -> IntStream.range(0, line.size())
                        .mapToObj(i -> namesForce(table, headings.get(i))
                                ? renamed.getOrDefault(line.get(i), line.get(i))
                                : line.get(i))
                        .toList())
                .toList();
        return Table.of(written.name(), headings, lines);
    }

    private boolean namesForce(GameTable table, String heading) {
        return table.column(heading)
                .filter(column ->
                        column.type().tables().contains(builtIn.model().forces()))
                .isPresent();
    }

    /**
     * Joins the house rules' columns to the game's table. The game's rows come first, in its order. A player or place that the game omits
     * is appended if there is anything to keep.
     */
    private Table joined(BuiltInTable table, Table exported, Table written) {
        String key = table.spec().key().get(0).name();
        List<String> builtInHeadings = exported.present()
                ? exported.header().names()
                : table.hasFixedRows() ? List.of(key) : table.spec().headings();
        List<String> own = written.header().names().stream()
                .filter(heading -> table.in(builtIn.model())
                        .column(heading)
                        .map(builtIn::isOwn)
                        .orElse(true))
                .toList();
        Iterator<Row> inOrder = written.rows().iterator();
        Map<String, Row> ownRows = new LinkedHashMap<>();
        table.byKey(evaluation.state()).keySet().forEach(id -> ownRows.put(id, inOrder.next()));
        List<List<String>> lines = new ArrayList<>();
        table.byKey(exported.rows())
                .forEach((id, row) -> lines.add(line(row, builtInHeadings, requireNonNull(ownRows.remove(id)), own)));
        ownRows.values().stream()
                .filter(row -> table.is(Common.PLAYERS)
                        || own.stream().anyMatch(heading -> !row.typed(heading).isBlank()))
                .forEach(row -> lines.add(line(
                        new Row(new Header(List.of(key)), List.of(row.typed(key)), row.at()),
                        builtInHeadings,
                        row,
                        own)));
        return Table.of(
                exported.name(),
                Stream.concat(builtInHeadings.stream(), own.stream()).toList(),
                lines);
    }

    private static List<String> line(Row builtIn, List<String> builtInHeadings, Row own, List<String> ownHeadings) {
        return Stream.concat(
                        builtInHeadings.stream().map(builtIn::typed),
                        ownHeadings.stream().map(own::typed))
                .map(Cell::text)
                .toList();
    }
}
