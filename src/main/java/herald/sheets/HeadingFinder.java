package herald.sheets;

import herald.game.table.TableSpec;
import herald.game.text.Spelling;
import herald.sheets.grid.CellText;
import herald.sheets.grid.SheetGrid;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;

/** Finds a sheet's heading row among the titles above it, by the column names that Herald knows. */
final class HeadingFinder {
    private static final int ROWS_SEARCHED = 30;

    private final Set<String> keys = new HashSet<>();

    HeadingFinder(List<TableSpec> specs) {
        specs.forEach(spec -> spec.columns().forEach(column -> keys.add(Spelling.key(column.name()))));
    }

    /** How many different known headings are among the texts. */
    int count(List<String> texts) {
        return (int) texts.stream()
                .map(Spelling::key)
                .filter(keys::contains)
                .distinct()
                .count();
    }

    /** Returns the row with the most known headings, or the first such row in a tie. */
    Optional<Integer> rowIn(SheetGrid grid) {
        Integer best = null;
        int most = 0;
        for (int row : grid.rows().keySet().stream().limit(ROWS_SEARCHED).toList()) {
            List<String> texts = grid.texts(row);
            int found = count(texts);
            if (found > most) {
                best = row;
                most = found;
                if (found > 1 && found == texts.size()) {
                    break;
                }
            }
        }
        return Optional.ofNullable(best);
    }

    /** The first row that is neither a title nor a row of explanations, for a sheet whose headings may be any words. */
    static int firstPlausibleRow(SheetGrid grid) {
        List<Integer> rows = grid.rows().keySet().stream().limit(ROWS_SEARCHED).toList();
        boolean severalColumns = rows.stream().anyMatch(row -> grid.row(row).size() > 1);
        return rows.stream()
                .filter(row -> !severalColumns || grid.row(row).size() > 1)
                .filter(row -> !spansNextRow(grid, row))
                .filter(row -> grid.texts(row).stream()
                        .noneMatch(text -> text.endsWith(".") && (text.contains(" ") || text.length() > 8)))
                .findFirst()
                .orElse(rows.get(0));
    }

    /** Whether the row has gaps that the next row fills with words. This identifies headings that span groups of columns. */
    private static boolean spansNextRow(SheetGrid grid, int row) {
        NavigableMap<Integer, CellText> cells = grid.row(row);
        return grid.row(row + 1).subMap(cells.firstKey(), cells.lastKey()).keySet().stream()
                        .anyMatch(column -> !cells.containsKey(column))
                && grid.texts(row + 1).stream().noneMatch(text -> text.matches(".*\\d.*"));
    }
}
