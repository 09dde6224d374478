package herald.game.table;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;

/** A row of a table. The settings in force are also a row, with a column for each setting. */
public record Row(Header header, List<Cell> cells, Location at) {
    /**
     * Creates each cell on demand. Keeping the cells of all the steps of a long campaign would take a quarter of the
     * memory.
     */
    private static final class LocatedCells extends AbstractList<Cell> {
        private final List<String> texts;
        private final Location row;

        LocatedCells(List<String> texts, Location row) {
            this.texts = texts;
            this.row = row;
        }

        @Override
        public Cell get(int index) {
            return new Cell(texts.get(index), row.at(row.row(), index + 1));
        }

        @Override
        public int size() {
            return texts.size();
        }
    }

    /** Makes a row that Herald generates itself. Its cells are located in consecutive columns, starting at the first. */
    public static Row of(Header header, List<String> texts, Location at) {
        return new Row(header, new LocatedCells(List.copyOf(texts), at), at);
    }

    /** The cell, holding the column's default if it is blank or absent. */
    public Cell cell(Column column) {
        Cell cell = typed(column.name());
        return cell.isBlank() ? new Cell(column.fallback(), cell.at()) : cell;
    }

    public String text(Column column) {
        return cell(column).text();
    }

    /** Whether the row has a typed value in that column. The column's default does not count. */
    public boolean has(Column column) {
        return !typed(column.name()).isBlank();
    }

    /** The cell as it was typed, with no default. */
    public Cell typed(String heading) {
        int index = header.indexOf(heading);
        return index < 0 || index >= cells.size() ? new Cell("", at) : cells.get(index);
    }

    /** Returns this row with its cells overwritten by the other row's non-blank cells. */
    public Row overlaidWith(Row other) {
        Row row = this;
        for (String heading : other.header().names()) {
            row = other.typed(heading).isBlank() ? row : row.with(heading, other.typed(heading));
        }
        return row;
    }

    /** The same row with one cell replaced, or added under a new heading. */
    public Row with(String heading, Cell cell) {
        List<String> names = new ArrayList<>(header.names());
        List<Cell> changed = new ArrayList<>(names.stream().map(this::typed).toList());
        int index = header.indexOf(heading);
        if (index >= 0) {
            changed.set(index, cell);
            return new Row(header, List.copyOf(changed), at);
        }
        names.add(heading);
        changed.add(cell);
        return new Row(new Header(names), List.copyOf(changed), at);
    }
}
