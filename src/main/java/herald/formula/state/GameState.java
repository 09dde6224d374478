package herald.formula.state;

import herald.formula.syntax.FormulaLimit;
import herald.game.board.Roster;
import herald.game.table.Cell;
import herald.game.table.Column;
import herald.game.table.Common;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import herald.game.text.Spelling;
import herald.game.text.Words;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rows of every table at one moment. Rules change the state in place, so a position passes them a {@link #copy}. */
public final class GameState {
    /** One table's rows. A removed row keeps its index and its values, since later lines may still name it. */
    private static final class Rows {
        final List<GameRow> all = new ArrayList<>();
        /** The values of each row. An array is replaced, never changed, so that copies of the state can share it. */
        final List<Datum[]> values = new ArrayList<>();

        final BitSet removed = new BitSet();
        final Map<String, GameRow> byId = new HashMap<>();

        @Nullable
        ItemList list;
    }

    private final GameModel model;
    private final List<Rows> tables = new ArrayList<>();
    private final Map<GameColumn, Datum> starts;
    private final Map<GameColumn, Map<Datum, ItemList>> indexes = new HashMap<>();
    private final ResultCache cache = new ResultCache();
    private @Nullable Deque<Runnable> undo;
    private int turn;
    private int created;

    GameState(GameModel model, int turn, Map<GameColumn, Datum> starts) {
        this.model = model;
        this.turn = turn;
        this.starts = starts;
        model.tables().forEach(table -> tables.add(new Rows()));
    }

    public GameState copy() {
        GameState copy = new GameState(model, turn, starts);
        for (int i = 0; i < tables.size(); i++) {
            Rows from = tables.get(i);
            Rows to = copy.tables.get(i);
            to.all.addAll(from.all);
            to.values.addAll(from.values);
            to.removed.or(from.removed);
            to.byId.putAll(from.byId);
        }
        return copy;
    }

    public GameModel model() {
        return model;
    }

    public ResultCache cache() {
        return cache;
    }

    public int turn() {
        return turn;
    }

    public void setTurn(int next) {
        turn = next;
        cache.clear();
    }

    /** The one row of the table Game. */
    public GameRow game() {
        return row(model.game(), 0);
    }

    public int size() {
        return tables.stream().mapToInt(rows -> rows.all.size()).sum();
    }

    int count(GameTable table) {
        return rowsOf(table).all.size();
    }

    private Rows rowsOf(GameTable table) {
        return tables.get(table.index());
    }

    GameRow row(GameTable table, int index) {
        return rowsOf(table).all.get(index);
    }

    public boolean has(GameRow row) {
        cache.noteRead(row.table().key());
        Rows rows = rowsOf(row.table());
        return row.index() < rows.all.size() && !rows.removed.get(row.index());
    }

    /** The table's rows as a formula list. Players who have left are excluded. */
    public ItemList list(GameTable table) {
        cache.noteRead(table.key());
        Rows rows = rowsOf(table);
        if (rows.list == null) {
            Roster roster = model.basis().roster();
            rows.list = new ItemList(rows(table).stream()
                    .filter(row -> !row.is(GameTable.Kind.PLAYERS) || !roster.hasLeft(new PlayerId(row.text())))
                    .map(Datum.class::cast)
                    .toList());
        }
        return rows.list;
    }

    /** The table's rows in their order. */
    public List<GameRow> rows(GameTable table) {
        return rowsOf(table).all.stream().filter(this::has).toList();
    }

    /** Finds a row by its id, or a place by any of its names. */
    public Optional<GameRow> find(GameTable table, String id) {
        cache.noteRead(table.key());
        Optional<GameRow> row = Optional.ofNullable(rowsOf(table).byId.get(GameTable.nameKey(id)));
        return row.isPresent() || table.kind() != GameTable.Kind.PLACES
                ? row
                : model.basis()
                        .board()
                        .names()
                        .lookUp(id)
                        .map(place -> rowsOf(table).byId.get(GameTable.nameKey(place.code())));
    }

    /** Finds a row by a key, which in a look-up table may be a number within a range. */
    public Optional<GameRow> lookUp(GameTable table, Datum key) {
        Optional<GameRow> exact = key instanceof Datum.Num ? Optional.empty() : find(table, key.text());
        Optional<Double> number = key instanceof Datum.Num || key.isBlank()
                ? Optional.of(Datum.Num.rounded(key.number()))
                : Cell.number(key.text()).found();
        return exact.or(() -> model.lookupKeys(table)
                        .flatMap(keys -> number.flatMap(keys::rowOf))
                        .map(index -> row(table, index)))
                .or(() -> find(table, key.text()));
    }

    /** Builds the error for an unknown row, with a suggestion. */
    public Message noSuch(GameTable table, String id) {
        List<String> ids = rows(table).stream().map(GameRow::text).toList();
        return Message.of("formula.no-such-row")
                .with("table", table.name())
                .with("text", id)
                .with("guess", Spelling.nearest(id, ids).map(Words::new));
    }

    /** The stored value. A reference to a row that has been removed is blank, except as the side of a battle. */
    public Datum get(GameRow row, GameColumn column) {
        cache.noteRead(column);
        List<Datum[]> values = rowsOf(row.table()).values;
        Datum value = row.index() < values.size() ? values.get(row.index())[column.index()] : Datums.BLANK;
        return value instanceof GameRow other && !column.isKey() && !has(other) && !row.is(GameTable.Kind.BATTLES)
                ? Datums.BLANK
                : value;
    }

    public Datum get(GameRow row, Column builtIn) {
        return get(row, row.table().column(builtIn));
    }

    /** The value that a new row has in that column. */
    public Datum start(GameColumn column) {
        return starts.getOrDefault(column, Datums.BLANK);
    }

    /** The player who owns the row, or a blank. */
    public Datum owner(GameRow row) {
        return row.is(GameTable.Kind.PLAYERS)
                ? row
                : row.table().ownerColumn().map(column -> get(row, column)).orElse(Datums.BLANK);
    }

    public List<GameRow> neighbours(GameRow place) {
        int[] indexes = model.neighbours(place.index());
        List<GameRow> neighbours = new ArrayList<>(indexes.length);
        for (int index : indexes) {
            neighbours.add(row(place.table(), index));
        }
        return neighbours;
    }

    public boolean adjacent(GameRow place, GameRow other) {
        return Arrays.binarySearch(model.neighbours(place.index()), other.index()) >= 0;
    }

    /** The row of Routes that joins two places either way round, or a blank. */
    public Datum route(GameRow place, GameRow other) {
        GameTable routes = model.routes();
        return Stream.of(Common.FROM, Common.TO)
                .flatMap(end -> referring(routes.column(end), place).items().stream())
                .filter(route -> !place.equals(other)
                        && (get((GameRow) route, Common.FROM).equals(other)
                                || get((GameRow) route, Common.TO).equals(other)))
                .findFirst()
                .orElse(Datums.BLANK);
    }

    /** The rows that hold the target in that column, such as the forces in a place, in their table's order. */
    public ItemList referring(GameColumn column, Datum target) {
        cache.noteRead(column);
        cache.noteRead(column.table().key());
        return indexes.computeIfAbsent(column, this::index).getOrDefault(target, ItemList.EMPTY);
    }

    private Map<Datum, ItemList> index(GameColumn column) {
        Map<Datum, List<Datum>> groups = new HashMap<>();
        rows(column.table())
                .forEach(row -> groups.computeIfAbsent(get(row, column), any -> new ArrayList<>())
                        .add(row));
        Map<Datum, ItemList> index = new HashMap<>();
        groups.forEach((target, rows) -> index.put(target, new ItemList(rows)));
        return index;
    }

    private void reindex(GameRow row, GameColumn column, boolean present) {
        Map<Datum, ItemList> index = indexes.get(column);
        Datum target = index == null ? Datums.BLANK : get(row, column);
        if (index != null && target instanceof GameRow) {
            List<Datum> rows =
                    new ArrayList<>(index.getOrDefault(target, ItemList.EMPTY).items());
            int at = Collections.binarySearch(rows, row, GameRow.BY_INDEX);
            if (present && at < 0) {
                rows.add(-at - 1, row);
            } else if (!present && at >= 0) {
                rows.remove(at);
            }
            index.put(target, new ItemList(rows));
        }
    }

    public void set(GameRow row, Column builtIn, Datum value) {
        set(row, row.table().column(builtIn), value);
    }

    public void set(GameRow row, GameColumn column, Datum value) {
        List<Datum[]> values = rowsOf(row.table()).values;
        Datum[] changed = values.get(row.index()).clone();
        Datum old = changed[column.index()];
        changed[column.index()] = CellValues.stored(column, value);
        reindex(row, column, false);
        values.set(row.index(), changed);
        reindex(row, column, has(row));
        cache.noteChange(column);
        remember(() -> set(row, column, old));
    }

    /** Adds a row with its {@code Start} values. */
    public GameRow create(GameTable table, String id) {
        PlayFault.check(FormulaLimit.NEW_ROWS, ++created);
        PlayFault.check(
                FormulaLimit.CELLS,
                (rowsOf(table).all.size() + 1.0) * table.columns().size());
        GameRow row = add(table, id);
        Datum[] values = rowsOf(table).values.get(row.index());
        table.columns().stream()
                .skip(1)
                .forEach(column -> values[column.index()] = CellValues.stored(column, start(column)));
        setPresent(row, true);
        return row;
    }

    /** Adds a blank row, whose values the caller fills before anything reads them. */
    GameRow add(GameTable table, String id) {
        Rows rows = rowsOf(table);
        GameRow row = new GameRow(table, rows.all.size(), id);
        Datum[] values = new Datum[table.columns().size()];
        Arrays.fill(values, Datums.BLANK);
        values[0] = table.isOwnKey() ? row : Datum.of(id);
        rows.all.add(row);
        rows.values.add(values);
        rows.byId.putIfAbsent(GameTable.nameKey(id), row);
        return row;
    }

    /** Fills a cell while the state is being read, when no copy can share its row. */
    void fill(GameRow row, GameColumn column, Datum value) {
        rowsOf(row.table()).values.get(row.index())[column.index()] = CellValues.stored(column, value);
    }

    public void remove(GameRow row) {
        setPresent(row, false);
    }

    private void setPresent(GameRow row, boolean present) {
        Rows rows = rowsOf(row.table());
        rows.removed.set(row.index(), !present);
        rows.list = null;
        rows.byId.compute(GameTable.nameKey(row.text()), (id, old) -> present ? row : row.equals(old) ? null : old);
        row.table().columns().forEach(column -> reindex(row, column, present));
        cache.noteChange(row.table().key());
        remember(() -> setPresent(row, !present));
    }

    private void remember(Runnable reversal) {
        if (undo != null) {
            undo.push(reversal);
        }
    }

    /** Runs the changes, and undoes them all if the supplier returns false. */
    public boolean attempt(BooleanSupplier changes) {
        Deque<Runnable> reversals = new ArrayDeque<>();
        undo = reversals;
        boolean stands = changes.getAsBoolean();
        undo = null;
        if (!stands) {
            reversals.forEach(Runnable::run);
        }
        return stands;
    }
}
