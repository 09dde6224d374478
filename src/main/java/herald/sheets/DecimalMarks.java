package herald.sheets;

import static java.util.Objects.requireNonNull;

import herald.game.table.Cell;
import herald.game.table.Column;
import herald.game.table.Common;
import herald.game.table.Faults;
import herald.game.table.Row;
import herald.game.table.Table;
import herald.game.table.TableSpec;
import herald.game.text.Message;
import herald.sheets.grid.CellText;
import herald.sheets.grid.SheetGrid;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/**
 * Decides whether {@code 1,500} typed as text means fifteen hundred or one and a half, from how the table's other numbers are written. If
 * they give no clue, the English reading is used where it is likely, and otherwise the number is a fault.
 */
final class DecimalMarks {
    private static final Pattern EITHER = Pattern.compile("[-+]?[1-9]\\d{0,2}[.,]\\d{3}");
    private static final Pattern COMMA = Pattern.compile(
            "[-+]?(\\d{1,9},\\d{1,20}|[1-9]\\d{0,2}([. ]\\d{3}){1,3},\\d{1,20}|[1-9]\\d{0,2}(\\.\\d{3}){2,3})");
    private static final Pattern POINT = Pattern.compile(
            "[-+]?(\\d{1,9}\\.\\d{1,20}|[1-9]\\d{0,2}([, ]\\d{3}){1,3}\\.\\d{1,20}|[1-9]\\d{0,2}(,\\d{3}){2,3})");

    private final SheetGrid grid;
    private final Map<Integer, Column> numeric = new HashMap<>();

    DecimalMarks(SheetGrid grid, TableSpec spec, Map<Integer, Column> columns) {
        this.grid = grid;
        columns.forEach((number, column) -> {
            if (column.content() == Column.Content.NUMBER
                    || (spec.equals(Common.SETTINGS) && column.equals(Common.VALUE))) {
                numeric.put(number, column);
            }
        });
    }

    Table settle(Table table, Faults faults) {
        if (numeric.isEmpty()) {
            return table;
        }
        List<String> clear = table.rows().stream()
                .flatMap(row -> row.cells().stream())
                .filter(this::hasMark)
                .map(Cell::text)
                .filter(EITHER.asMatchPredicate().negate())
                .toList();
        boolean commas = clear.stream().anyMatch(COMMA.asMatchPredicate());
        boolean points = clear.stream().anyMatch(POINT.asMatchPredicate());
        UnaryOperator<Cell> settled = cell -> hasMark(cell) ? settle(cell, commas, points, faults) : cell;
        return table.withRows(table.rows().stream()
                .map(row ->
                        new Row(row.header(), row.cells().stream().map(settled).toList(), row.at()))
                .toList());
    }

    private Cell settle(Cell cell, boolean commas, boolean points, Faults faults) {
        String text = cell.text();
        boolean either = EITHER.matcher(text).matches();
        if (either && commas == points && (commas || isUnlikelyInEnglish(cell))) {
            Message cause =
                    Message.of("sheets.cell.two-numbers").with("text", text).with("large", text.replaceAll("[.,]", ""));
            faults.add(cell.at(), cause.with("small", text.replace(',', '.') + "0"));
            return cell;
        }
        // A setting such as 2,3 may be a list, so text that already reads as a number is left as it is.
        if (!either && Cell.number(text).found().isPresent()) {
            return cell;
        }
        if (either ? commas : COMMA.matcher(text).matches()) {
            return new Cell(text.replaceAll("[. ]", "").replace(',', '.'), cell.at());
        }
        return either || POINT.matcher(text).matches() ? new Cell(text.replaceAll("[, ]", ""), cell.at()) : cell;
    }

    /**
     * Whether the English reading of an ambiguous number is doubtful. A semicolon delimiter indicates a country that uses the decimal
     * comma. Otherwise a final zero suggests thousands, so {@code 1,500} and {@code 1.125} are read the English way, while {@code 1.500}
     * and {@code 1,125} are doubtful.
     */
    private boolean isUnlikelyInEnglish(Cell cell) {
        if (grid.delimiter() == ';') {
            return true;
        }
        boolean round = cell.text().endsWith("0");
        boolean cosmetic = requireNonNull(numeric.get(cell.at().column())).is(Column.Trait.COSMETIC);
        return !cosmetic && (cell.text().contains(".") ? round : !round && grid.delimiter() != ',');
    }

    /** Whether the cell is text with a comma or a point. A cell that is stored as a number is never in doubt. */
    private boolean hasMark(Cell cell) {
        if (!numeric.containsKey(cell.at().column())
                || !(cell.text().contains(",") || cell.text().contains("."))) {
            return false;
        }
        CellText stored = grid.cell(cell.at().row(), cell.at().column());
        return stored != null && stored.kind() == CellText.Kind.TEXT;
    }
}
