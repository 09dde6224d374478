package herald.game.table;

import herald.game.text.Spelling;
import java.util.ArrayList;
import java.util.List;

/**
 * A sheet's rows under its headings, blank rows left out.
 *
 * @param at the heading row
 */
public record Table(String name, Header header, List<Row> rows, Location at) {
    public Table {
        rows = List.copyOf(rows);
    }

    /** Returns an empty placeholder for a table that the moderator did not make. */
    public static Table absent(String name, Location wantedIn) {
        return new Table(name, new Header(List.of()), List.of(), wantedIn);
    }

    /** Makes a table that Herald generates itself. Its cells are located as they would be in an exported file. */
    public static Table of(String name, List<String> headings, List<List<String>> lines) {
        Header header = new Header(headings);
        Location file = Location.ofFile(Spelling.slug(name) + ".csv");
        List<Row> rows = new ArrayList<>();
        for (List<String> line : lines) {
            rows.add(Row.of(header, line, file.at(rows.size() + 2, 0)));
        }
        return new Table(name, header, rows, file.at(1, 0));
    }

    /** Parses a table of defaults, which has a line for each row and a bar between the cells. */
    public static Table of(TableSpec spec, String lines) {
        return of(
                spec.name(),
                spec.headings(),
                lines.lines().map(line -> List.of(line.split("\\|", -1))).toList());
    }

    /** Whether there is such a table, even one with no rows. */
    public boolean present() {
        return !header.names().isEmpty();
    }

    /** This table if it is present, else the rules' default. */
    public Table orElse(Table fallback) {
        return present() ? this : fallback;
    }

    public Table withRows(List<Row> others) {
        return new Table(name, header, others, at);
    }

    /** The text of each row, in the order of the headings. */
    public List<List<String>> lines() {
        return rows.stream()
                .map(row -> header.names().stream()
                        .map(heading -> row.typed(heading).text())
                        .toList())
                .toList();
    }
}
