package herald.engine;

import herald.game.Schema;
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
import herald.game.text.Spelling;
import herald.game.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Finds misspelt tables, columns and settings, and required cells that are blank. */
public final class TableCheck {
    /** Headings that people use in a set-up in place of Herald's. Ignoring one would leave the real column at its default. */
    private static final Map<Column, Set<String>> SYNONYMS = Map.of(
            Common.PLAYER,
            Set.of("owner", "ownedby", "heldby", "side", "power", "faction", "nation"),
            Common.PLACE,
            Set.of("location", "position", "province", "where"),
            Common.FROM_TURN,
            Set.of("turn", "from", "since", "asof", "startturn", "firstturn"),
            Column.text("If"),
            Set.of("onlyif", "condition", "conditions", "test"),
            Column.text("Only if"),
            Set.of("if", "condition", "conditions", "test"),
            Column.text("Seen by"),
            Set.of("secret", "hidden", "private", "visible", "visibleto", "visibility"),
            Column.text("Start"),
            Set.of("default", "initial", "startvalue"));

    /** Headings under which a moderator marks the rows of a set-up that are not to count. */
    private static final Set<String> EXCLUSIONS = Set.of(
            "cancelled",
            "canceled",
            "withdrawn",
            "ignore",
            "ignored",
            "void",
            "deleted",
            "removed",
            "disabled",
            "skip");

    private TableCheck() {}

    /** The tables that the schema knows, under their proper names and without their unusable rows. */
    static Tables known(Schema schema, Tables typed, Faults faults) {
        List<String> absent = schema.allTables().stream()
                .map(TableSpec::name)
                .filter(name -> typed.find(name).isEmpty())
                .toList();
        List<Table> known = new ArrayList<>();
        for (Table table : typed.all()) {
            Optional<TableSpec> spec = schema.table(table.name());
            if (spec.isPresent()) {
                known.add(checked(spec.get(), table, faults));
            } else {
                slipFor(table.name(), absent)
                        .ifPresent(guess -> faults.add(
                                table.at(),
                                Message.of("common.table.misspelt")
                                        .with("text", table.name())
                                        .with("guess", guess)));
            }
        }
        return new Tables(known);
    }

    /** Checks a table's headings and required cells, and returns it without its unusable rows. */
    public static Table checked(TableSpec spec, Table table, Faults faults) {
        checkHeadings(spec, table, faults);
        List<Column> columns = spec.asTyped().columns();
        List<Row> rows = table.rows().stream()
                .filter(row -> columns.stream().anyMatch(row::has))
                .filter(row -> complete(row, spec, table, faults))
                .toList();
        return new Table(spec.name(), table.header(), rows, table.at());
    }

    /** Checks the headings. An extra column is ignored, unless it looks like a missing column or marks rows that are not to count. */
    private static void checkHeadings(TableSpec spec, Table table, Faults faults) {
        TableSpec whole = spec.asTyped();
        List<String> headings = table.header().names();
        for (int i = 0; i < headings.size(); i++) {
            String heading = headings.get(i);
            int column = table.rows().isEmpty()
                    ? i + 1
                    : table.rows().get(0).typed(heading).at().column();
            Location at = table.at().at(table.at().row(), column);
            if (whole.column(heading).isEmpty()) {
                if (spec.role() != TableSpec.Role.STEP && excludesRows(heading, table)) {
                    faults.add(at, Message.of("common.column.excludes").with("text", heading));
                }
                Message misspelt = Message.of("common.column.misspelt").with("text", heading);
                meantColumn(heading, spec, table.header())
                        .ifPresent(guess -> faults.add(at, misspelt.with("guess", guess)));
            } else if (table.header().indexOf(heading) != i) {
                faults.add(at, Message.of("common.column.twice").with("name", heading));
            }
        }
    }

    private static boolean excludesRows(String heading, Table table) {
        return EXCLUSIONS.contains(Spelling.key(heading))
                && table.rows().stream().anyMatch(row -> !row.typed(heading).saysNo());
    }

    /** Returns the missing column of which an unknown heading is a misspelling or a synonym. */
    public static Optional<String> meantColumn(String heading, TableSpec spec, Header header) {
        List<String> absent = spec.asTyped().columns().stream()
                .filter(column -> !column.equals(Common.NOTE) && !column.is(Column.Trait.EXPORT_ONLY))
                .map(Column::name)
                .filter(name -> header.indexOf(name) < 0)
                .toList();
        Stream<String> synonyms = SYNONYMS.entrySet().stream()
                .filter(entry ->
                        spec.role() != TableSpec.Role.STEP && entry.getValue().contains(Spelling.key(heading)))
                .map(entry -> entry.getKey().name());
        return slipFor(heading, absent)
                .or(() -> synonyms.filter(absent::contains).findFirst());
    }

    static void settings(Schema schema, Table table, Faults faults) {
        List<String> names = schema.allSettings().stream().map(Column::name).toList();
        for (Row row : table.rows()) {
            Cell name = row.cell(Common.SETTING);
            Optional<Column> setting = schema.allSettings().stream()
                    .filter(column -> Spelling.same(column.name(), name.text()))
                    .findFirst();
            if (setting.isEmpty()) {
                faults.add(
                        name.at(),
                        Message.of("common.setting.unknown")
                                .with("text", name.text())
                                .with(
                                        "guess",
                                        Spelling.nearest(name.text(), names).map(Words::new)));
            } else if (row.has(Common.VALUE) && !setting.get().choices().isEmpty()) {
                row.cell(Common.VALUE).choice(setting.get().choices(), faults);
            }
        }
    }

    private static boolean complete(Row row, TableSpec spec, Table table, Faults faults) {
        List<Column> blank = spec.columns().stream()
                .filter(column ->
                        column.is(Column.Trait.REQUIRED) && row.cell(column).isBlank())
                .toList();
        for (Column column : blank) {
            boolean there = table.header().indexOf(column.name()) >= 0;
            faults.add(
                    there ? row.cell(column).at() : table.at(),
                    Message.of(there ? "common.cell.required" : "common.column.required")
                            .with("name", column.name()));
        }
        return blank.isEmpty();
    }

    /**
     * Returns the name of which the text is a misspelling. This test is stricter than a suggestion's, because a match stops the run: the
     * first letter must agree, so {@code Season} is not taken for {@code Reason}.
     */
    public static Optional<String> slipFor(String text, List<String> names) {
        String key = Spelling.key(text);
        return names.stream()
                .filter(name -> key.length() > 3
                        && Spelling.key(name).startsWith(key.substring(0, 1))
                        && Spelling.slips(key, Spelling.key(name)) <= (key.length() > 7 ? 2 : 1))
                .findFirst();
    }
}
