package herald.sheets;

import herald.engine.OrderRows;
import herald.game.table.Cell;
import herald.game.table.Column;
import herald.game.table.Common;
import herald.game.table.Faults;
import herald.game.table.Location;
import herald.game.table.Row;
import herald.game.table.Table;
import herald.game.table.TableSpec;
import herald.game.text.Message;
import herald.sheets.grid.CellText;
import herald.sheets.grid.Concealment;
import herald.sheets.grid.SheetGrid;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * Stops the run at a value that would count although it is struck through or out of sight. Such a value may have been
 * withdrawn or only tidied away, and either guess could give a wrong result.
 */
final class ConcealedCellCheck {
    /** The kinds of hiding that only tidy a sheet. Nobody withdraws a set-up value in these ways, so in a set-up such values count. */
    private static final Set<Concealment> TIDYING =
            EnumSet.of(Concealment.FILTERED_ROW, Concealment.HIDDEN_COLUMN, Concealment.HIDDEN_SHEET);

    private final SheetGrid grid;
    private final TableSpec spec;
    private final List<Column> columns;
    private final Faults faults;

    /**
     * The kinds of concealment that are not reported. A kind in {@link #TIDYING} is added after its first report, because one action in the
     * spreadsheet unhides all such cells.
     */
    private final Set<Concealment> passedOver = EnumSet.of(Concealment.NONE);

    ConcealedCellCheck(SheetGrid grid, TableSpec spec, List<Column> columns, Faults faults) {
        this.grid = grid;
        this.spec = spec;
        this.columns =
                columns.stream().filter(column -> !column.equals(Common.NOTE)).toList();
        this.faults = faults;
        if (spec.role() != TableSpec.Role.STEP) {
            passedOver.addAll(TIDYING);
        }
    }

    void check(Table table) {
        List<Row> rows = table.rows();
        for (int i = 0; i < rows.size(); i++) {
            if (counts(rows.get(i)) || (i + 1 < rows.size() && lendsItsPlayer(rows.get(i), rows.get(i + 1)))) {
                check(rows.get(i), table.at());
            }
        }
    }

    private void check(Row row, Location headings) {
        // The answer goes first, so that a fault about a whole row quotes the order and not the player.
        List<Column> filled = columns.stream()
                .filter(row::has)
                .sorted(Comparator.comparing(column -> !column.is(Column.Trait.ANSWER)))
                .toList();
        for (Column column : filled) {
            Cell cell = row.cell(column);
            Location heading = cell.at().at(headings.row(), cell.at().column());
            if (concealment(heading) == Concealment.STRUCK) {
                report(new Cell(column.name(), heading), Concealment.STRUCK);
            }
            Concealment how = concealment(cell.at());
            if (!passedOver.contains(how) && !repeatsWhatCoversIt(column, cell, how)) {
                report(cell, how);
                return;
            }
        }
    }

    private void report(Cell cell, Concealment how) {
        Message cause = Message.of("sheets.concealed", how).with("orders", spec.equals(Common.ORDERS) ? 1 : 0);
        faults.add(cell.at(), cause.with("text", cell.text().replace('\n', ' ')));
        if (TIDYING.contains(how)) {
            passedOver.add(how);
        }
    }

    private boolean counts(Row row) {
        if (spec.role() != TableSpec.Role.STEP) {
            return !spec.equals(Common.SETTINGS) || row.has(Common.VALUE);
        }
        return OrderRows.isAnswered(spec, row) && !(spec.equals(Common.ORDERS) && isVoid(row));
    }

    /** An order with a reason under Void does not count, whether or not it is also struck through or hidden. */
    private boolean isVoid(Row row) {
        Cell reason = row.cell(Common.VOID);
        return !reason.saysNo()
                && EnumSet.of(Concealment.NONE, Concealment.HIDDEN_ROW, Concealment.FILTERED_ROW)
                        .contains(concealment(reason.at()));
    }

    /** Whether a row with no order supplies the player for the next row. On an orders sheet, a blank player means the one above. */
    private boolean lendsItsPlayer(Row row, Row next) {
        return spec.equals(Common.ORDERS) && !row.has(Common.ORDER) && !next.has(Common.PLAYER) && counts(next);
    }

    /** Whether a covered cell only repeats the cell above it. LibreOffice leaves such harmless copies when a player's cells are merged. */
    private boolean repeatsWhatCoversIt(Column column, Cell cell, Concealment how) {
        CellText above = grid.cell(cell.at().row() - 1, cell.at().column());
        return how == Concealment.COVERED
                && !column.is(Column.Trait.ANSWER)
                && above != null
                && above.text().equals(cell.text());
    }

    private Concealment concealment(Location at) {
        return grid.concealment(at.row(), at.column());
    }
}
