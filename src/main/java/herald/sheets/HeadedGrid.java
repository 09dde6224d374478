package herald.sheets;

import static java.util.Objects.requireNonNull;

import herald.game.table.Cell;
import herald.game.table.Column;
import herald.game.table.Common;
import herald.game.table.Faults;
import herald.game.table.Header;
import herald.game.table.Location;
import herald.game.table.Row;
import herald.game.table.Table;
import herald.game.table.TableSpec;
import herald.game.text.Message;
import herald.sheets.grid.CellText;
import herald.sheets.grid.ReadLimit;
import herald.sheets.grid.SheetGrid;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Turns a sheet whose heading row is known into a table.
 *
 * @param at the heading row
 */
record HeadedGrid(SheetGrid grid, Location at) {
    NavigableMap<Integer, CellText> headings() {
        return grid.row(at.row());
    }

    Header header() {
        return new Header(grid.texts(at.row()));
    }

    boolean isAnswered(TableSpec spec) {
        Map<Integer, Column> columns = columns(spec);
        return body().values().stream().anyMatch(row -> isAnswered(row, columns));
    }

    /** Builds a table without checking any cell, for a sheet that Herald does not know or does not know yet. */
    Table unchecked(String name, Optional<TableSpec> spec) {
        boolean vast = (long) body().size() * headings().size() > ReadLimit.CELLS.most();
        return vast
                ? new Table(name, header(), List.of(), at)
                : build(name, spec.map(known -> withRules(columns(known))).orElseGet(this::body));
    }

    /** Builds a table that Herald knows, and adds a fault for each value that cannot be trusted. */
    Table table(String name, TableSpec spec, Faults faults) {
        Map<Integer, Column> columns = columns(spec);
        grid.merges().stream()
                .filter(merge -> merge.top() > at.row() && fillsDown(spec, columns.get(merge.column())))
                .forEach(grid::fillDown);
        Map<Integer, NavigableMap<Integer, CellText>> body = withRules(columns);
        if (spec.equals(Common.SETTINGS)) {
            // A setting such as Hostile holds a rule. A spreadsheet does not know the names in it, and shows #NAME?.
            body.values()
                    .forEach(cells ->
                            cells.replaceAll((column, cell) -> cell.text().equals("#NAME?") ? cell.asRule() : cell));
        }
        ReadLimit.CELLS.check((long) body.size() * headings().size());
        body.forEach((row, cells) -> cells.forEach((column, value) -> Optional.ofNullable(columns.get(column))
                .flatMap(known -> faultIn(spec, known, value))
                .ifPresent(why -> faults.add(at.at(row, column), why.with("text", value.text())))));
        new UnreadTextFinder(this, spec).checkUnnamedColumns(faults);
        Table table = build(name, body);
        new ConcealedCellCheck(grid, spec, List.copyOf(columns.values()), faults).check(table);
        return new DecimalMarks(grid, spec, columns).settle(table, faults);
    }

    /** The rows under the headings, without the copies of the heading row that come from pasting lists together. */
    Map<Integer, NavigableMap<Integer, CellText>> body() {
        Map<Integer, NavigableMap<Integer, CellText>> body =
                new TreeMap<>(grid.rows().tailMap(at.row(), false));
        body.values().removeIf(row -> row.size() > 1 && row.equals(headings()));
        return body;
    }

    /** Returns the body, with the original text restored for each rule that the spreadsheet treated as a spreadsheet formula. */
    private Map<Integer, NavigableMap<Integer, CellText>> withRules(Map<Integer, Column> columns) {
        Map<Integer, NavigableMap<Integer, CellText>> body = body();
        List<Integer> rules = columns.keySet().stream()
                .filter(number -> requireNonNull(columns.get(number)).is(Column.Trait.FORMULA))
                .toList();
        if (!rules.isEmpty()) {
            body.replaceAll((row, cells) -> {
                NavigableMap<Integer, CellText> read = new TreeMap<>(cells);
                rules.forEach(number -> read.computeIfPresent(number, (any, cell) -> cell.asRule()));
                return read;
            });
        }
        return body;
    }

    private Table build(String name, Map<Integer, NavigableMap<Integer, CellText>> body) {
        Header header = header();
        List<Row> rows = new ArrayList<>();
        body.forEach((row, values) -> {
            List<Cell> cells = new ArrayList<>(headings().size());
            for (int column : headings().keySet()) {
                CellText value = values.get(column);
                cells.add(new Cell(value == null ? "" : value.text(), at.at(row, column)));
            }
            if (!cells.stream().allMatch(Cell::isBlank)) {
                rows.add(new Row(header, List.copyOf(cells), at.at(row, 0)));
            }
        });
        return new Table(name, header, rows, at);
    }

    /** The spec's columns that are read, by their numbers on the sheet. */
    Map<Integer, Column> columns(TableSpec spec) {
        TableSpec whole = spec.asTyped();
        Map<Integer, Column> columns = new TreeMap<>();
        headings()
                .forEach((number, heading) -> whole.column(heading.text())
                        .filter(column -> !column.is(Column.Trait.EXPORT_ONLY))
                        .ifPresent(column -> columns.put(number, column)));
        return columns;
    }

    /**
     * Whether a merged cell's value is copied to each of its rows. On a sheet of orders a blank player already means
     * the one above, with the time of his message, and an order merged over two rows is still one order.
     */
    private static boolean fillsDown(TableSpec spec, @Nullable Column column) {
        return !spec.equals(Common.ORDERS) || !(Common.PLAYER.equals(column) || Common.ORDER.equals(column));
    }

    private static Optional<Message> faultIn(TableSpec spec, Column column, CellText value) {
        if (column.equals(Common.NOTE)) {
            return Optional.empty();
        }
        boolean mayBeTime = column.content() == Column.Content.TIME
                || column.is(Column.Trait.COSMETIC)
                || spec.equals(Common.SETTINGS);
        return switch (value.kind()) {
            case ERROR -> Optional.of(Message.of("sheets.cell.error"));
            case UNCALCULATED -> Optional.of(Message.of("sheets.cell.uncalculated"));
            case UNSPELT -> Optional.of(Message.of("sheets.cell.unspelt"));
            case DATE -> mayBeTime ? Optional.empty() : Optional.of(Message.of("common.cell.became-date"));
            case TEXT, NUMBER -> Optional.empty();
        };
    }

    static boolean isAnswered(Map<Integer, CellText> row, Map<Integer, Column> columns) {
        return columns.entrySet().stream()
                .anyMatch(column -> column.getValue().is(Column.Trait.ANSWER) && row.containsKey(column.getKey()));
    }
}
