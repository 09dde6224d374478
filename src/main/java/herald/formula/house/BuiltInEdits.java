package herald.formula.house;

import herald.formula.effects.StepRun;
import herald.formula.state.CellValues;
import herald.formula.state.Datum;
import herald.formula.state.Datums;
import herald.formula.state.GameColumn;
import herald.formula.state.GameRow;
import herald.formula.state.GameState;
import herald.game.board.Board;
import herald.game.board.Point;
import herald.game.table.Cell;
import herald.game.table.Column;
import herald.game.table.Common;
import herald.game.table.Faults;
import herald.game.table.Header;
import herald.game.table.Location;
import herald.game.table.Row;
import herald.game.table.Table;
import herald.game.table.TableSpec;
import herald.game.table.Tables;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Writes the changes made by house rules into the game's exported tables, as a ruling would. Unchanged cells stay as the game wrote them.
 * Each edited row gets the location of the rule's line, because the moderator must fix that line if the game rejects the row.
 *
 * @param before the state that the exported tables represent
 */
record BuiltInEdits(BuiltInTables builtIn, GameState before, StepRun run, Faults faults) {
    /** Returns the edited tables, or empty if only the house rules' own columns and tables have changed. */
    Optional<Tables> apply(Tables exported) {
        Tables edited = exported;
        for (BuiltInTable table : builtIn.tables()) {
            Table old = exported.get(table.spec());
            List<Row> rows = rows(table, old);
            if (!rows.equals(old.rows())) {
                Header header =
                        old.present() ? old.header() : new Header(table.spec().headings());
                edited = edited.with(new Table(old.name(), header, rows, old.at()));
            }
        }
        return Optional.of(edited).filter(tables -> !tables.equals(exported));
    }

    private List<Row> rows(BuiltInTable table, Table exported) {
        Map<String, Row> lines = table.byKey(exported.rows());
        Map<GameRow, Row> lineOf = new HashMap<>();
        table.byKey(before)
                .forEach((key, row) -> Optional.ofNullable(lines.get(key)).ifPresent(line -> lineOf.put(row, line)));
        List<GameColumn> columns = table.builtInColumns(builtIn.model());
        Map<Row, Optional<Row>> replaced = new HashMap<>();
        List<Row> added = new ArrayList<>();
        for (GameRow row : run.sources().changedRows()) {
            Row line = lineOf.get(row);
            if (!row.table().equals(table.in(builtIn.model()))) {
                continue;
            }
            List<GameColumn> changed =
                    columns.stream().filter(column -> isChanged(row, column)).toList();
            if (line != null && (!run.state().has(row) || !changed.isEmpty())) {
                replaced.put(
                        line,
                        Optional.of(row).filter(run.state()::has).flatMap(any -> edited(table, line, row, changed)));
            } else if (line == null && run.state().has(row) && (!changed.isEmpty() || !before.has(row))) {
                edited(table, blank(table, row), row, changed).ifPresent(added::add);
            }
        }
        return Stream.concat(
                        exported.rows().stream()
                                .flatMap(line -> replaced.getOrDefault(line, Optional.of(line)).stream()),
                        added.stream())
                .toList();
    }

    /** Whether the cell has changed. In a new row, a 0 counts as unchanged and stays blank, so that the game applies its default. */
    private boolean isChanged(GameRow row, GameColumn column) {
        Datum old = before.has(row) ? before.get(row, column) : CellValues.stored(column, Datums.BLANK);
        return !old.text().equals(run.state().get(row, column).text());
    }

    private static Row blank(BuiltInTable table, GameRow row) {
        Row line = new Row(new Header(table.spec().headings()), List.of(), BuiltInTable.CHECKED);
        return table.isNameless() ? line : line.with(table.spec().key().get(0).name(), new Cell(row.text(), line.at()));
    }

    private Optional<Row> edited(BuiltInTable table, Row line, GameRow row, List<GameColumn> changed) {
        Location at = run.sources().of(row);
        Row edited = new Row(
                line.header(),
                line.header().names().stream()
                        .map(heading -> new Cell(line.typed(heading).text(), at))
                        .toList(),
                at);
        for (GameColumn column : changed) {
            Cell cell =
                    new Cell(run.state().get(row, column).text(), run.sources().of(row, column));
            edited = table.isMeasured() && column.name().equals(Common.PLACE.name())
                    ? atTheCentre(edited, cell, table.board())
                    : edited.with(column.name(), cell);
        }
        return Optional.of(edited).filter(whole -> isComplete(table.spec(), whole));
    }

    private static Row atTheCentre(Row force, Cell place, Board board) {
        Point centre = board.place(new PlaceId(place.text())).at();
        return centre == null
                ? force
                : force.with(Common.X.name(), new Cell(Datum.of(centre.x()).text(), place.at()))
                        .with(Common.Y.name(), new Cell(Datum.of(centre.y()).text(), place.at()));
    }

    /** Reports each required cell that is blank, because the game's readers assume that those cells are filled. */
    private boolean isComplete(TableSpec spec, Row row) {
        List<Column> blank = spec.columns().stream()
                .filter(column ->
                        column.is(Column.Trait.REQUIRED) && row.cell(column).isBlank())
                .toList();
        blank.forEach(column ->
                faults.add(row.at(), Message.of("common.cell.required").with("name", column.name())));
        return blank.isEmpty();
    }
}
