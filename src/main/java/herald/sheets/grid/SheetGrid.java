package herald.sheets.grid;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.apache.poi.ss.util.CellRangeAddress;
import org.jspecify.annotations.Nullable;

/** The filled cells of one sheet. Rows and columns count from 1. */
public final class SheetGrid {
    /** The last row of the largest sheet that any program makes. */
    static final int LAST_ROW = 1 << 24;

    static final int LAST_COLUMN = 16_384;

    /** The smallest legible row height or column width, in points. Anything smaller counts as hidden. */
    static final double LEAST_POINTS = 3;

    private final String name;
    private final char delimiter;
    private final ReadBudget budget;
    private final NavigableMap<Integer, NavigableMap<Integer, CellText>> rows = new TreeMap<>();
    private final Map<Integer, Integer> lineLengths = new HashMap<>();
    private final BitSet hiddenRows = new BitSet();
    private final BitSet filteredRows = new BitSet();
    private final BitSet hiddenColumns = new BitSet();
    private final List<Merge> merges = new ArrayList<>();
    private final List<Comment> comments = new ArrayList<>();
    private boolean hidden;

    /** The first column of a block of merged cells, whose value stands in its top row. */
    public record Merge(int column, int top, int bottom) {}

    /** A cell's comment, or a text box, whose row and column are 0 if the file does not give them. */
    public record Comment(int row, int column, String text) {}

    SheetGrid(String name, char delimiter, ReadBudget budget) {
        this.name = name;
        this.delimiter = delimiter;
        this.budget = budget;
    }

    /** The sheet's name, which is blank for a CSV file. */
    public String name() {
        return name;
    }

    /** The character between the cells of a CSV file, or 0 for a workbook. */
    public char delimiter() {
        return delimiter;
    }

    public NavigableMap<Integer, NavigableMap<Integer, CellText>> rows() {
        return Collections.unmodifiableNavigableMap(rows);
    }

    /** The filled cells of a row, by their columns. */
    public NavigableMap<Integer, CellText> row(int row) {
        return rows.getOrDefault(row, Collections.emptyNavigableMap());
    }

    public List<String> texts(int row) {
        return row(row).values().stream().map(CellText::text).toList();
    }

    /** The cell's own concealment, or else that of its sheet, row or column. */
    public Concealment concealment(int row, int column) {
        CellText cell = cell(row, column);
        if (cell != null && cell.concealment() != Concealment.NONE) {
            return cell.concealment();
        }
        if (hiddenRows.get(row)) {
            return filteredRows.get(row) ? Concealment.FILTERED_ROW : Concealment.HIDDEN_ROW;
        }
        if (hidden) {
            return Concealment.HIDDEN_SHEET;
        }
        return hiddenColumns.get(column) ? Concealment.HIDDEN_COLUMN : Concealment.NONE;
    }

    public @Nullable CellText cell(int row, int column) {
        return row(row).get(column);
    }

    public List<Comment> comments() {
        return List.copyOf(comments);
    }

    /** Whether a CSV file's line stops short of that column. A spreadsheet program pads all lines to one length. */
    public boolean endsBefore(int row, int column) {
        return lineLengths.getOrDefault(row, column) < column;
    }

    public List<Merge> merges() {
        return List.copyOf(merges);
    }

    /** Gives a chart's first column a heading if its top-left cell is blank, so that the keys in that column are read. */
    public void nameBlankCorner(int headingRow, String heading) {
        int corner = row(headingRow).firstKey() - 1;
        Collection<NavigableMap<Integer, CellText>> body =
                rows.tailMap(headingRow, false).values();
        if (!body.isEmpty() && body.stream().allMatch(cells -> cells.firstKey() == corner)) {
            row(headingRow).put(corner, CellText.text(heading));
        }
    }

    /** Copies a merged cell's value to the other rows of its block that hold anything. */
    public void fillDown(Merge merge) {
        CellText value = cell(merge.top(), merge.column());
        if (value != null) {
            rows.subMap(merge.top(), false, merge.bottom(), true).forEach((row, cells) -> {
                budget.cell();
                cells.put(merge.column(), value);
            });
        }
    }

    void put(int row, int column, CellText value) {
        if (Math.max(value.text().length(), value.formula().length()) > ReadLimit.CELL_CHARACTERS.most()) {
            throw new UnreadableException(ReadLimit.CELL_CHARACTERS.exceeded(), name, row, column);
        }
        budget.characters(value.text().length() + value.formula().length());
        String text = TextNormaliser.text(value.text());
        if (text.isEmpty()) {
            return;
        }
        if (row < 1 || row > LAST_ROW || column < 1) {
            throw UnreadableException.damaged();
        }
        budget.cell();
        rows.computeIfAbsent(row, absent -> new TreeMap<>())
                .put(column, new CellText(value.kind(), text, value.concealment(), value.formula()));
        if (rows.size() > ReadLimit.ROWS.most()) {
            throw new UnreadableException(ReadLimit.ROWS.exceeded(), name, 0, 0);
        }
    }

    void endLine(int row, int cells) {
        if (rows.containsKey(row)) {
            lineLengths.put(row, cells);
        }
    }

    void hideSheetIf(boolean isHidden) {
        hidden = isHidden;
    }

    void hideRow(int row) {
        if (rows.containsKey(row)) {
            hiddenRows.set(row);
        }
    }

    /** Records that the hidden rows in this range are hidden by a filter. */
    void filterRows(int top, int bottom) {
        rows.subMap(top, true, bottom, true).keySet().forEach(filteredRows::set);
    }

    void hideColumns(int first, int last) {
        hiddenColumns.set(Math.min(first, LAST_COLUMN), Math.min(last, LAST_COLUMN) + 1);
    }

    void comment(int row, int column, String text) {
        if (!text.isBlank()) {
            budget.cell();
            budget.characters(text.length());
            comments.add(new Comment(row, column, TextNormaliser.text(text)));
        }
    }

    void merge(int column, int top, int bottom) {
        if (bottom > top) {
            budget.cell();
            merges.add(new Merge(column, top, bottom));
        }
    }

    /** Merges a range of an Excel sheet, whose cells have been read, and marks those that it covers. */
    void merge(CellRangeAddress range) {
        int top = range.getFirstRow() + 1;
        int left = range.getFirstColumn() + 1;
        merge(left, top, range.getLastRow() + 1);
        rows.subMap(top, true, range.getLastRow() + 1, true).forEach((row, cells) -> {
            budget.cell();
            cells.subMap(left, row != top, range.getLastColumn() + 1, true).replaceAll((column, value) -> {
                budget.cell();
                return value.concealedIf(true, Concealment.COVERED);
            });
        });
    }
}
