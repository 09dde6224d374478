package herald.formula.house;

import herald.formula.state.GameColumn;
import herald.formula.state.GameModel;
import herald.formula.state.GameRow;
import herald.formula.state.GameState;
import herald.formula.state.GameTable;
import herald.game.board.Board;
import herald.game.board.BoardReader;
import herald.game.board.Place;
import herald.game.board.Point;
import herald.game.board.Spot;
import herald.game.table.Cell;
import herald.game.table.Column;
import herald.game.table.Common;
import herald.game.table.Faults;
import herald.game.table.Header;
import herald.game.table.Location;
import herald.game.table.Row;
import herald.game.table.TableSpec;
import herald.game.text.PlaceId;
import herald.game.text.Spelling;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One table of a built-in game's position, adapted for formulas. Formulas need one name for each row and a place for each force, so this
 * class adds either if the table lacks it.
 *
 * @param spec the table as the game reads and exports it
 */
record BuiltInTable(TableSpec spec, Board board) {
    /** The location given to cells that the game has already checked. Faults that formulas find at this location are dropped. */
    static final Location CHECKED = Location.ofFile("built-in");

    private static final Column ID = Column.text("Id");
    private static final Column ALIASES = Column.text(Common.ALIASES.name()).exportOnly();

    boolean is(TableSpec common) {
        return spec.name().equals(common.name());
    }

    /** Whether the model's table always has all its rows, whatever the game exports. This holds for players and places. */
    boolean hasFixedRows() {
        return is(Common.PLAYERS) || is(Common.HOLDINGS);
    }

    /** Whether the table's rows have no names, like Diplomacy's units and the rows of Relations. */
    boolean isNameless() {
        boolean named = spec.key().size() == 1
                && spec.key().get(0).content() == Column.Content.TEXT
                && spec.role() == TableSpec.Role.POSITION;
        return !hasFixedRows() && !named;
    }

    /** Whether the table's forces have coordinates instead of a place. Such a force is in whichever place covers its point. */
    boolean isMeasured() {
        return is(Common.FORCES) && spec.column(Common.PLACE.name()).isEmpty();
    }

    /** The table as formulas see it. */
    TableSpec forFormulas() {
        TableSpec seen = isMeasured() ? spec.with(Common.PLACE) : spec;
        if (!isNameless()) {
            return seen;
        }
        TableSpec named = is(Common.FORCES)
                ? TableSpec.of(spec.name(), spec.role(), Common.FORCE, ALIASES)
                : TableSpec.of(spec.name(), spec.role(), ID);
        return named.with(seen.columns().toArray(Column[]::new));
    }

    /** The game's rows by their keys, as formulas see them. */
    Map<String, Row> seen(List<Row> exported) {
        TableSpec seen = forFormulas();
        UniqueIds ids = new UniqueIds();
        Map<String, Row> rows = new LinkedHashMap<>();
        Header header = new Header(seen.headings());
        byKey(exported)
                .forEach((key, row) -> rows.put(
                        key,
                        new Row(
                                header,
                                seen.columns().stream()
                                        .map(column -> new Cell(text(row, column, ids), CHECKED))
                                        .toList(),
                                CHECKED)));
        return rows;
    }

    private String text(Row row, Column column, UniqueIds ids) {
        if (isNameless() && column.equals(ID)) {
            return ids.next(spec.key().stream().map(row::text).collect(Collectors.joining(", ")));
        } else if (isNameless() && column.equals(Common.FORCE) && is(Common.FORCES)) {
            return ids.next(initial(row) + placeOf(row).name());
        } else if (column.equals(ALIASES)) {
            return placeOf(row).allNames().stream()
                    .flatMap(name -> Stream.of(name, initial(row) + name))
                    .collect(Collectors.joining("\n"));
        } else if (isMeasured() && column.equals(Common.PLACE)) {
            return placeUnder(row);
        }
        return plain(row, column, board);
    }

    /** A cell's text with its default filled in, and a place by its id and without a coast. */
    static String plain(Row row, Column column, Board board) {
        String text = row.text(column);
        return column.content() != Column.Content.PLACE || text.isEmpty() || board.has(new PlaceId(text))
                ? text
                : BoardReader.spot(row.cell(column), board.names(), new Faults())
                        .map(Spot::place)
                        .map(PlaceId::code)
                        .orElse(text);
    }

    /** Returns the initial of a unit's kind. An unnamed unit is identified by this initial and its place, as in "A Paris". */
    private static String initial(Row force) {
        String kind = force.text(Common.KIND);
        return kind.isEmpty() ? "" : kind.substring(0, 1).toUpperCase(Locale.ROOT) + " ";
    }

    private Place placeOf(Row force) {
        return board.place(new PlaceId(plain(force, Common.PLACE, board)));
    }

    private String placeUnder(Row force) {
        Optional<Double> x = Cell.number(force.text(Common.X)).found();
        Optional<Double> y = Cell.number(force.text(Common.Y)).found();
        return board.places().stream()
                .filter(place -> x.isPresent() && y.isPresent() && covers(place, new Point(x.get(), y.get())))
                .map(place -> place.id().code())
                .findFirst()
                .orElse("");
    }

    private static boolean covers(Place place, Point point) {
        Point centre = place.at();
        Point size = Objects.requireNonNullElse(place.size(), Point.ORIGIN);
        return centre != null
                && Math.abs(point.x() - centre.x()) <= size.x() / 2
                && Math.abs(point.y() - centre.y()) <= size.y() / 2;
    }

    /** Rows of a set-up or an export, by a key that does not depend on how their names are spelt. */
    Map<String, Row> byKey(List<Row> rows) {
        return keyed(rows, (row, column) -> plain(row, column, board));
    }

    /** Indexes a state's rows by the same keys. A nameless row's key changes with its cells, although its id is fixed for the step. */
    Map<String, GameRow> byKey(GameState state) {
        return keyed(
                state.rows(in(state.model())),
                (row, column) -> state.get(row, column).text());
    }

    private <R> Map<String, R> keyed(List<R> rows, BiFunction<R, Column, String> text) {
        UniqueIds keys = new UniqueIds();
        Map<String, R> keyed = new LinkedHashMap<>();
        for (R row : rows) {
            keyed.put(
                    keys.next(spec.key().stream()
                            .map(column -> Spelling.key(text.apply(row, column)))
                            .collect(Collectors.joining("|"))),
                    row);
        }
        return keyed;
    }

    GameTable in(GameModel model) {
        return model.table(spec.name()).orElseThrow();
    }

    /** The model's columns whose values come from the built-in game. */
    List<GameColumn> builtInColumns(GameModel model) {
        TableSpec seen = forFormulas();
        return in(model).columns().stream()
                .filter(column -> !column.isKey()
                        && column.sheet().equals(spec.name())
                        && seen.column(column.name()).isPresent())
                .toList();
    }

    /** Makes texts unique by numbering the repeats: "A", "A (2)" and so on. */
    private static final class UniqueIds {
        private final Map<String, Integer> counts = new HashMap<>();

        String next(String text) {
            int count = counts.merge(text, 1, Integer::sum);
            return count == 1 ? text : text + " (" + count + ")";
        }
    }
}
