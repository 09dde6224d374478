package herald.formula.house;

import static java.util.Objects.requireNonNull;

import herald.formula.state.CellValues;
import herald.formula.state.ColumnsSheet;
import herald.formula.state.Datum;
import herald.formula.state.GameColumn;
import herald.formula.state.GameModel;
import herald.formula.state.GameRow;
import herald.formula.state.GameState;
import herald.formula.state.GameStateReader;
import herald.formula.state.GameTable;
import herald.game.scene.Arrow;
import herald.game.table.Cell;
import herald.game.table.Column;
import herald.game.table.Common;
import herald.game.table.Fault;
import herald.game.table.Faults;
import herald.game.table.Header;
import herald.game.table.Row;
import herald.game.table.Table;
import herald.game.table.Tables;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Keeps the house rules' state synchronised with the position of the built-in game. */
record BuiltInTables(List<BuiltInTable> tables, GameModel model) {
    /**
     * Reads a state whose built-in cells are those that the game has exported.
     *
     * @param position the set-up or an export, for the columns and tables of the house rules
     */
    GameState read(Tables exported, Tables position, int turn, Faults faults) {
        Tables seen = position;
        for (BuiltInTable table : tables) {
            seen = seen.with(withOwnCells(table, exported, position));
        }
        Faults found = new Faults();
        GameState state = GameStateReader.read(model, seen, turn, found);
        keepOwn(found, faults);
        return state;
    }

    /** Copies faults, warnings and remarks, except those about cells that the built-in game has already checked. */
    static void keepOwn(Faults found, Faults faults) {
        Predicate<Fault> own = fault -> !fault.at().equals(BuiltInTable.CHECKED);
        found.all().stream().filter(own).forEach(fault -> faults.add(fault.at(), fault.cause()));
        found.warnings().stream().filter(own).forEach(fault -> faults.warn(fault.at(), fault.cause()));
        found.remarks().stream().filter(own).forEach(fault -> faults.remark(fault.at(), fault.cause()));
    }

    /**
     * Returns the game's table with the house rules' cells added. A column that is introduced in a later turn is not yet in the position,
     * so its first values come from the set-up.
     */
    private Table withOwnCells(BuiltInTable table, Tables exported, Tables position) {
        Map<String, Row> kept = table.byKey(position.rows(table.spec()));
        Map<String, Row> typed = table.byKey(model.setup().rows(table.spec()));
        Map<String, Row> rows = table.seen(exported.rows(table.spec()));
        if (table.hasFixedRows()) {
            Column name = table.spec().key().get(0);
            Stream.of(kept, typed)
                    .forEach(more -> more.forEach((key, row) -> rows.computeIfAbsent(key, any -> only(row, name))));
        }
        List<String> own = Stream.concat(
                        ownColumns(table).stream()
                                .filter(column ->
                                        column.sheet().equals(table.spec().name()))
                                .map(GameColumn::name),
                        Stream.of(ColumnsSheet.LEFT_BLANK.name()))
                .toList();
        for (String heading : own) {
            Map<String, Row> source = position.get(table.spec()).header().indexOf(heading) < 0 ? typed : Map.of();
            rows.replaceAll((key, row) -> Stream.of(kept.get(key), source.get(key))
                    .flatMap(Stream::ofNullable)
                    .flatMap(one -> one.typed(heading).filled().stream())
                    .findFirst()
                    .map(cell -> row.with(heading, cell))
                    .orElse(row));
        }
        List<String> headings = Stream.concat(table.forFormulas().headings().stream(), own.stream())
                .toList();
        return new Table(
                table.spec().name(),
                new Header(headings),
                List.copyOf(rows.values()),
                position.get(table.spec()).at());
    }

    private static Row only(Row row, Column column) {
        return new Row(new Header(List.of(column.name())), List.of(row.cell(column)), row.at());
    }

    /** The columns that the house rules add to one of the game's tables, with {@code From}. */
    List<GameColumn> ownColumns(BuiltInTable table) {
        return table.in(model).columns().stream().filter(this::isOwn).toList();
    }

    /** Whether the column's values are stored by the house rules instead of the game. */
    boolean isOwn(GameColumn column) {
        boolean from = column.table().equals(model.forces()) && column.name().equals(ColumnsSheet.FROM.name());
        return from
                || model.basis().builtIn().stream()
                        .noneMatch(spec -> spec.name().equals(column.sheet())
                                && spec.column(column.name()).isPresent());
    }

    /** Whether the table is part of the position but unknown to the built-in game. */
    boolean isOwn(GameTable table) {
        return table.kind() != GameTable.Kind.LOOKUP
                && table.kind() != GameTable.Kind.ROUTES
                && tables.stream().noneMatch(one -> one.in(model).equals(table));
    }

    /**
     * Updates a state to match the game's exported tables. Rows keep their identity, so the house rules' columns stay with their forces,
     * and {@code BEFORE} still finds them.
     *
     * @param moves the step's arrows, which are the only record of where a nameless unit has gone
     */
    void update(GameState state, Tables exported, List<Arrow> moves) {
        tables.stream()
                .filter(table -> table.is(Common.FORCES) && table.isNameless())
                .forEach(table -> follow(state, moves));
        Map<BuiltInTable, Map<GameRow, Row>> lines = new LinkedHashMap<>();
        // Create all rows before reading any cell, since a cell may name a row of another table.
        tables.forEach(table -> lines.put(table, matchRows(state, table, table.seen(exported.rows(table.spec())))));
        lines.forEach((table, rows) -> {
            List<GameColumn> columns = table.builtInColumns(model).stream()
                    .filter(column -> column.changes() || !table.is(Common.PLAYERS))
                    .toList();
            for (GameRow row : state.rows(table.in(model))) {
                columns.forEach(column -> update(state, row, column, Optional.ofNullable(rows.get(row))));
            }
        });
    }

    private static void update(GameState state, GameRow row, GameColumn column, Optional<Row> line) {
        Datum old = state.get(row, column);
        Cell cell = line.map(found -> found.typed(column.name())).orElse(new Cell("", BuiltInTable.CHECKED));
        if (!cell.text().equals(old.text())) {
            state.set(row, column, CellValues.read(cell, column.type(), state, new Faults()));
        }
    }

    private Map<GameRow, Row> matchRows(GameState state, BuiltInTable table, Map<String, Row> exported) {
        Map<String, GameRow> known = table.byKey(state);
        if (!table.hasFixedRows()) {
            known.entrySet().stream()
                    .filter(row -> !exported.containsKey(row.getKey()))
                    .forEach(row -> state.remove(row.getValue()));
        }
        Map<GameRow, Row> lines = new HashMap<>();
        exported.forEach((key, line) -> {
            GameRow row = known.get(key);
            lines.put(
                    row != null
                            ? row
                            : state.create(table.in(model), line.cells().get(0).text()),
                    line);
        });
        return lines;
    }

    private void follow(GameState state, List<Arrow> arrows) {
        Map<GameRow, GameRow> ends = new HashMap<>();
        for (Arrow arrow : arrows) {
            if (!arrow.failed() && (arrow.kind() == Arrow.Kind.MOVE || arrow.kind() == Arrow.Kind.RETREAT)) {
                PlaceId to =
                        requireNonNull(arrow.path().get(arrow.path().size() - 1).place());
                forceAt(state, requireNonNull(arrow.path().get(0).place()), arrow.player())
                        .ifPresent(force -> ends.put(
                                force, state.find(model.places(), to.code()).orElseThrow()));
            }
        }
        ends.forEach((force, place) -> state.set(force, Common.PLACE, place));
    }

    /** Finds a player's force in a place. */
    static Optional<GameRow> forceAt(GameState state, PlaceId place, PlayerId player) {
        return state.find(state.model().places(), place.code()).stream()
                .flatMap(at -> state.referring(state.model().forces().column(Common.PLACE), at).items().stream())
                .map(GameRow.class::cast)
                .filter(force -> state.owner(force).text().equals(player.name()))
                .findFirst();
    }
}
