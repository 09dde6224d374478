package herald.sheets;

import herald.engine.TableCheck;
import herald.game.table.Cell;
import herald.game.table.Column;
import herald.game.table.Faults;
import herald.game.table.Header;
import herald.game.table.Location;
import herald.game.table.TableSpec;
import herald.game.text.Message;
import herald.sheets.UnreadText.Kind;
import herald.sheets.grid.CellText;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;

/** Finds the text on a sheet that lies outside the columns and rows that Herald reads. */
record UnreadTextFinder(HeadedGrid sheet, TableSpec spec) {

    /** Finds the text on a step's sheet that is not part of an answer, except for the moderator's own notes. */
    List<UnreadText> find() {
        List<UnreadText> unread = new ArrayList<>();
        Map<Integer, NavigableMap<Integer, CellText>> body = sheet.body();
        Map<Integer, Column> columns = sheet.columns(spec);
        Header header = sheet.header();
        int headingRow = sheet.at().row();
        sheet.headings().forEach((column, heading) -> {
            boolean filled = body.values().stream().anyMatch(row -> row.containsKey(column));
            if (filled && !isOwn(column) && isUnknown(column, heading.text(), header)) {
                unread.add(text(Kind.HEADING, heading.text(), headingRow, column));
            }
        });
        sheet.grid().rows().forEach((row, cells) -> {
            boolean unanswered = body.containsKey(row) && !HeadedGrid.isAnswered(cells, columns);
            cells.forEach((column, value) -> {
                if (row < headingRow || (unanswered && columns.containsKey(column) && !isOwn(column))) {
                    unread.add(text(Kind.OUTSIDE_ANSWERS, value.text(), row, column));
                }
            });
        });
        sheet.grid().comments().stream()
                .filter(comment -> !isOwn(comment.column()))
                .forEach(comment -> unread.add(text(Kind.COMMENT, comment.text(), comment.row(), comment.column())));
        return unread;
    }

    /** Reports the first text in each column that has no heading. */
    void checkUnnamedColumns(Faults faults) {
        NavigableMap<Integer, CellText> headings = sheet.headings();
        Location at = sheet.at();
        Set<Integer> stopped = new HashSet<>(headings.keySet());
        Set<Integer> warned = new HashSet<>();
        sheet.body()
                .forEach((row, cells) -> cells.forEach((column, value) -> {
                    if (stopped.contains(column)) {
                        return;
                    }
                    Message stray = Message.of("sheets.cell.stray").with("text", value.text());
                    if (column == headings.lastKey() + 1 && sheet.grid().endsBefore(at.row(), column)) {
                        // In a CSV file this is most often the rest of a cell that lacks its quotation marks.
                        faults.add(
                                at.at(row, column),
                                Message.of("sheets.csv.stray").with("text", value.text()));
                    } else if (mayCount(column, value.text())) {
                        faults.add(at.at(row, column), stray);
                        stopped.add(column);
                    } else if (column > headings.firstKey() && warned.add(column)) {
                        faults.warn(at.at(row, column), stray);
                    }
                }));
    }

    /**
     * Whether text in a column with no heading may be meant as data. On a step's sheet any such text may be, except row numbers on the
     * left. In a set-up, remarks and sums are common, so only a single word or number next to the table is treated as a value whose heading
     * is missing.
     */
    private boolean mayCount(int column, String text) {
        boolean onTheLeft = column < sheet.headings().firstKey();
        if (spec.role() == TableSpec.Role.STEP) {
            return !onTheLeft || Cell.number(text).found().isEmpty();
        }
        return !onTheLeft && column <= sheet.headings().lastKey() + 1 && !text.contains(" ");
    }

    private boolean isOwn(int column) {
        CellText heading = sheet.headings().get(column);
        return heading != null && UnreadTextCheck.isOwn(heading.text());
    }

    /** Whether the heading is unknown or repeated. A typo of a missing heading is left to {@link TableCheck}, which corrects it. */
    private boolean isUnknown(int column, String heading, Header header) {
        return spec.column(heading).isPresent()
                ? header.indexOf(heading) != sheet.headings().headMap(column).size()
                : TableCheck.meantColumn(heading, spec, header).isEmpty();
    }

    private UnreadText text(Kind kind, String text, int row, int column) {
        return new UnreadText(kind, new Cell(text, sheet.at().at(row, column)));
    }
}
