package herald.formula.state;

import herald.formula.syntax.FormulaLimit;
import herald.game.battle.BattleSheet;
import herald.game.table.Cell;
import herald.game.table.Common;
import herald.game.table.Faults;
import herald.game.table.Header;
import herald.game.table.Location;
import herald.game.table.Row;
import herald.game.table.Table;
import herald.game.table.Tables;
import herald.game.text.Message;
import herald.game.text.Spelling;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Reads a {@link GameState} from a position's tables, and from the set-up's for what play does not change. */
public final class GameStateReader {
    /** A row of the state, and the row of a sheet that holds some of its values. */
    private record Source(GameRow row, String sheet, Row typed) {}

    private static final Row NO_ROW = new Row(new Header(List.of()), List.of(), Location.ofFile(""));

    private final GameModel model;
    private final Tables position;
    private final Faults faults;
    private final Map<GameColumn, Datum> starts = new HashMap<>();
    private final GameState state;
    private final List<Source> sources = new ArrayList<>();

    private long characters;

    private GameStateReader(GameModel model, Tables position, int turn, Faults faults) {
        this.model = model;
        this.position = position;
        this.faults = faults;
        this.state = new GameState(model, turn, starts);
    }

    /** Reads the state. {@code turn} is used only if the position does not record which turn has begun. */
    public static GameState read(GameModel model, Tables position, int turn, Faults faults) {
        return new GameStateReader(model, position, turn, faults).state();
    }

    /** Builds the state. All rows are added before any value is read, since a cell may name a row of any table. */
    private GameState state() {
        model.tables().forEach(this::addRows);
        for (GameTable table : model.tables()) {
            table.columns()
                    .forEach(column -> column.listed(ColumnsSheet.START)
                            .ifPresent(cell -> starts.put(column, readStart(cell, column))));
        }
        sources.stream()
                .takeWhile(any -> characters <= FormulaLimit.CHARACTERS.most())
                .forEach(this::fill);
        if (characters > FormulaLimit.CHARACTERS.most()) {
            faults.add(model.setup().tables().get(ColumnsSheet.SPEC).at(), FormulaLimit.CHARACTERS.exceeded());
        }
        Datum begun = state.get(state.game(), ColumnsSheet.TURN_BEGUN);
        if (begun.isTrue()) {
            state.setTurn((int) begun.number());
        }
        return state;
    }

    /** Reads a Start value. An unknown force or changing row is not a fault, because it may have been removed in play. */
    private Datum readStart(Cell cell, GameColumn column) {
        boolean mayBeGone = column.type().tables().stream()
                .anyMatch(table -> table.kind() == GameTable.Kind.FORCES || table.kind() == GameTable.Kind.CHANGING);
        return CellValues.read(cell, column.type(), state, mayBeGone ? new Faults() : faults);
    }

    private List<Row> rowsOf(Tables tables, String name) {
        return tables.find(name).map(Table::rows).orElse(List.of());
    }

    /** Returns a table's rows. A table introduced in a later turn is not yet in the position, so its first rows come from the set-up. */
    private List<Row> rowsInPlay(GameTable table) {
        return rowsOf(
                position.find(table.name()).isPresent()
                        ? position
                        : model.setup().tables(),
                table.name());
    }

    private void addRows(GameTable table) {
        Tables fixed = model.setup().tables();
        int first = sources.size();
        switch (table.kind()) {
            case PLAYERS -> {
                model.basis().roster().ids().forEach(player -> state.add(table, player.name()));
                attach(table, table.name(), rowsOf(position, table.name()), fixed);
            }
            case PLACES -> {
                model.basis()
                        .board()
                        .places()
                        .forEach(place -> state.add(table, place.id().code()));
                attach(table, table.name(), rowsOf(fixed, table.name()), Tables.NONE);
                attach(table, Common.HOLDINGS.name(), rowsOf(position, Common.HOLDINGS.name()), fixed);
            }
            case ROUTES -> rowsOf(fixed, table.name()).forEach(row -> addRoute(table, row));
            case GAME -> addGame(table, rowsInPlay(table));
            case BATTLES ->
                rowsOf(position, table.name()).stream()
                        .filter(row -> row.has(BattleColumns.STATE))
                        .forEach(row -> addListed(table, row));
            case LOOKUP -> rowsOf(fixed, table.name()).forEach(row -> addListed(table, row));
            case FORCES, CHANGING -> {
                rowsInPlay(table).forEach(row -> addUnique(table, row));
                attach(table, table.name(), rowsInPlay(table), fixed);
            }
        }
        if (isFull(table)) {
            faults.add(model.setup().tables().get(ColumnsSheet.SPEC).at(), FormulaLimit.CELLS.exceeded());
            sources.subList(first, sources.size()).clear();
        }
    }

    private boolean isFull(GameTable table) {
        return (long) state.count(table) * table.columns().size() > FormulaLimit.CELLS.most();
    }

    /** Finds each row's line of a sheet. The same sheet in {@code fallback} supplies missing columns, and a new player's line. */
    private void attach(GameTable table, String sheet, List<Row> lines, Tables fallback) {
        Map<GameRow, Row> found = new HashMap<>();
        for (Row line : lines) {
            Cell id = line.typed(table.key().name());
            if (CellValues.read(id, table.rowType(), state, faults) instanceof GameRow row
                    && found.putIfAbsent(row, line) != null) {
                faults.add(id.at(), Message.of("common.listed-twice").with("name", id.text()));
            }
        }
        for (Row line : rowsOf(fallback, sheet)) {
            state.find(table, line.typed(table.key().name()).text())
                    .ifPresent(row -> found.compute(
                            row,
                            (any, exported) -> exported != null
                                    ? withMissingColumns(exported, line)
                                    : row.is(GameTable.Kind.PLAYERS) ? line : null));
        }
        state.rows(table).forEach(row -> sources.add(new Source(row, sheet, found.getOrDefault(row, NO_ROW))));
    }

    /** Fills in columns from the set-up. A column introduced in a later turn is not yet in the position, so it starts with those values. */
    private static Row withMissingColumns(Row exported, Row typed) {
        Row row = exported;
        for (String heading : typed.header().names()) {
            row = exported.header().indexOf(heading) < 0
                            && !typed.typed(heading).isBlank()
                    ? row.with(heading, typed.typed(heading))
                    : row;
        }
        return row;
    }

    private void addRoute(GameTable table, Row row) {
        List<GameRow> ends = Stream.of(Common.FROM, Common.TO)
                .flatMap(end -> state.find(model.places(), row.text(end)).stream())
                .toList();
        if (ends.size() == 2) {
            GameRow route =
                    state.add(table, ends.get(0).text() + " – " + ends.get(1).text());

            sources.add(new Source(route, table.name(), row));
        }
    }

    private void addGame(GameTable table, List<Row> rows) {
        rows.stream().skip(1).forEach(row -> faults.add(row.at(), Message.of("formula.game.one-row")));
        sources.add(new Source(state.add(table, table.name()), table.name(), rows.isEmpty() ? NO_ROW : rows.get(0)));
    }

    private void addUnique(GameTable table, Row row) {
        String id = row.typed(table.key().name()).text();
        if (state.find(table, id).isEmpty()) {
            state.add(table, id);
        }
    }

    private void addListed(GameTable table, Row row) {
        sources.add(new Source(state.add(table, row.typed(table.key().name()).text()), table.name(), row));
    }

    private void fill(Source source) {
        GameRow row = source.row();
        List<Cell> cleared = source.typed().cell(ColumnsSheet.LEFT_BLANK).list();
        for (GameColumn column : row.table().columns()) {
            if ((column.isKey() && (row.table().isOwnKey() || row.is(GameTable.Kind.GAME)))
                    || column.isComputed()
                    || !column.sheet().equals(source.sheet())) {
                continue;
            }
            Cell cell = source.typed().typed(column.name());
            characters += cell.filled()
                    .or(() -> column.listed(ColumnsSheet.START))
                    .map(filled -> filled.text().length())
                    .orElse(0);
            if (row.is(GameTable.Kind.BATTLES)
                    && BattleColumns.SIDES.stream().anyMatch(side -> side.name().equals(column.name()))) {
                state.fill(row, column, side(row, source.typed(), column));
            } else if (!cell.isBlank()) {
                state.fill(row, column, CellValues.read(cell, column.type(), state, faults));
            } else {
                boolean stays = cleared.stream().anyMatch(name -> Spelling.same(name.text(), column.name()));
                state.fill(row, column, stays ? Datums.BLANK : state.start(column));
            }
        }
    }

    /** Reads one side of a battle. A destroyed force is recreated as a removed row, so that its battles can still refer to it. */
    private Datum side(GameRow battle, Row typed, GameColumn column) {
        String id = typed.typed(column.name()).text();
        boolean attacks = column.name().equals(BattleSheet.ATTACKER.name());
        if (!attacks && !column.name().equals(BattleSheet.DEFENDER.name())) {
            return Stream.of(BattleSheet.ATTACKER, BattleSheet.DEFENDER)
                    .map(side -> state.get(battle, side))
                    .filter(side -> Spelling.same(side.text(), id))
                    .findFirst()
                    .orElse(Datums.BLANK);
        }
        GameTable table = typed.cell(BattleColumns.SIDE_KINDS).list().stream()
                .skip(attacks ? 0 : 1)
                .findFirst()
                .flatMap(kind -> model.table(kind.text()))
                .orElse(model.forces());
        if (table.kind() != GameTable.Kind.FORCES || state.find(table, id).isPresent()) {
            return CellValues.read(typed.typed(column.name()), table.rowType(), state, faults);
        }
        GameRow gone = state.add(table, id);
        Cell player = typed.cell(attacks ? BattleColumns.ATTACKING_PLAYER : BattleColumns.DEFENDING_PLAYER);
        state.fill(
                gone,
                table.column(Common.PLAYER),
                CellValues.read(player, model.players().rowType(), state, faults));
        state.remove(gone);
        return gone;
    }
}
