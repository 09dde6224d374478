package herald.engine;

import static java.util.Objects.requireNonNull;

import herald.game.RuleSet;
import herald.game.Schema;
import herald.game.Setup;
import herald.game.table.Cell;
import herald.game.table.Common;
import herald.game.table.Faults;
import herald.game.table.Header;
import herald.game.table.Row;
import herald.game.table.Settings;
import herald.game.table.Table;
import herald.game.table.TableSpec;
import herald.game.table.Tables;
import herald.game.text.Message;
import herald.game.text.Spelling;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;

/** A campaign's set-up tables, checked against the rule set's schema, and their state in any turn. */
public final class SetupTables {
    private final RuleSet rules;
    private final Tables tables;
    private final int firstTurn;
    private final NavigableMap<Integer, Setup> byTurn = new TreeMap<>();

    /**
     * Checks the typed tables and adds the built-in ones. The function {@code worlds} loads a built-in world by name.
     */
    public SetupTables(RuleSet rules, Tables typed, Function<String, Tables> worlds, Faults faults) {
        this.rules = rules;
        Schema schema = rules.schema();
        Tables known = TableCheck.known(schema, typed, faults);
        TableCheck.settings(schema, known.get(Common.SETTINGS), faults);
        Row firstSettings = settings(known.get(Common.SETTINGS), Integer.MAX_VALUE, faults);
        List<Table> supplied = new ArrayList<>(
                rules.world(firstSettings).map(worlds).orElse(Tables.NONE).all());
        supplied.addAll(schema.defaults().all());
        for (Table table : supplied) {
            known = known.find(table.name()).isPresent() ? known : known.with(table);
        }
        tables = known;
        firstTurn = firstSettings.cell(Settings.FIRST_TURN).count(new Faults());
        SortedSet<Integer> changes = new TreeSet<>(Set.of(1));
        schema.allTables().stream()
                .filter(spec -> spec.takesFromTurn() && !spec.holdsPosition())
                .forEach(spec -> tables.rows(spec).forEach(row -> changes.add(Math.max(1, fromTurn(row, faults)))));
        changes.forEach(turn -> byTurn.put(turn, build(turn, faults)));
    }

    /** Every table with all its rows, whatever turn they apply from. */
    public Tables all() {
        return tables;
    }

    /** The set-up in force in that turn. All turns between two changes get the same object. */
    public Setup in(int turn) {
        return requireNonNull(byTurn.floorEntry(Math.max(turn, 1))).getValue();
    }

    /** The set-up at the start, and after each change. */
    public Collection<Setup> versions() {
        return List.copyOf(byTurn.values());
    }

    /** Returns the rows of a position table, or of Players, that are added to the position when the turn opens. */
    public List<Row> arriving(TableSpec spec, int turn) {
        if (turn <= firstTurn || !spec.takesFromTurn() || spec.holdsRules()) {
            return List.of();
        }
        Table table = tables.get(spec);
        return table.header().indexOf(Common.FROM_TURN.name()) < 0
                ? List.of()
                : table.rows().stream()
                        .filter(row -> row.has(Common.FROM_TURN) && fromTurn(row, new Faults()) == turn)
                        .toList();
    }

    private Setup build(int turn, Faults faults) {
        Tables inForce = tables;
        for (TableSpec spec : rules.schema().tables()) {
            Table table = tables.get(spec);
            if (spec.holdsRules() && table.present()) {
                inForce = inForce.with(table.withRows(inForce(table, spec, turn, faults)));
            } else if (spec.takesFromTurn() && table.header().indexOf(Common.FROM_TURN.name()) >= 0) {
                inForce = inForce.with(
                        table.withRows(overlaid(table, spec, spec.holdsPosition() ? firstTurn : turn, faults)));
            }
        }
        return new Setup(settings(tables.get(Common.SETTINGS), turn, faults), inForce);
    }

    /** The rows up to that turn. A later row changes only the cells that it fills, so a leaver keeps his colour. */
    private static List<Row> overlaid(Table table, TableSpec spec, int turn, Faults faults) {
        List<Row> rows = new ArrayList<>();
        for (Row row : table.rows().stream()
                .sorted(Comparator.comparingInt(one -> fromTurn(one, faults)))
                .toList()) {
            int earlier = rows.stream().map(one -> keyOf(one, spec)).toList().indexOf(keyOf(row, spec));
            if (fromTurn(row, faults) > turn) {
                break;
            } else if (earlier >= 0 && fromTurn(rows.get(earlier), faults) < fromTurn(row, faults)) {
                rows.set(earlier, rows.get(earlier).overlaidWith(row));
            } else {
                rows.add(row);
            }
        }
        return rows;
    }

    private static Row settings(Table table, int turn, Faults faults) {
        List<Row> rows = inForce(table, Common.SETTINGS, turn, faults);
        return new Row(
                new Header(rows.stream().map(row -> row.text(Common.SETTING)).toList()),
                rows.stream().map(row -> row.cell(Common.VALUE)).toList(),
                table.at());
    }

    /** For each key, the row that applies from the latest turn up to this one. */
    private static List<Row> inForce(Table table, TableSpec spec, int turn, Faults faults) {
        Map<List<String>, Row> latest = new LinkedHashMap<>();
        for (Row row : table.rows()) {
            int from = fromTurn(row, faults);
            List<String> key = keyOf(row, spec);
            Row earlier = latest.get(key);
            if (earlier != null && fromTurn(earlier, faults) == from) {
                String name = spec.key().stream().map(row::text).collect(Collectors.joining(", "));
                faults.add(
                        row.cell(spec.key().get(0)).at(),
                        Message.of("common.listed-twice").with("name", name));
            } else if (from <= turn && (earlier == null || fromTurn(earlier, faults) < from)) {
                latest.put(key, row);
            }
        }
        return List.copyOf(latest.values());
    }

    /**
     * Returns a row's normalised key. Punctuation is ignored in names but not in numbers and ranges: -1 is not 1, and {@code <3} is not
     * {@code >3}.
     */
    private static List<String> keyOf(Row row, TableSpec spec) {
        return spec.key().stream()
                .map(row::text)
                .map(text -> Cell.number(text)
                        .found()
                        .map(String::valueOf)
                        .orElseGet(() -> text.chars().anyMatch(Character::isLetter)
                                ? Spelling.key(text)
                                : text.replace(" ", "")))
                .toList();
    }

    private static int fromTurn(Row row, Faults faults) {
        return row.cell(Common.FROM_TURN).count(faults);
    }
}
