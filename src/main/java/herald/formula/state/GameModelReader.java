package herald.formula.state;

import herald.formula.syntax.FormulaLimit;
import herald.game.GameTerms;
import herald.game.Setup;
import herald.game.table.Cell;
import herald.game.table.Column;
import herald.game.table.Common;
import herald.game.table.Faults;
import herald.game.table.Row;
import herald.game.table.TableSpec;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.game.text.Spelling;
import herald.game.text.Words;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Builds a {@link GameModel} from a game's built-in tables, the sheet Columns and the look-up tables. */
public final class GameModelReader {
    private static final Map<String, ValueType> PLAIN_KINDS = Map.of(
            "number", ValueType.NUMBER, "text", ValueType.TEXT, "yesno", ValueType.YES_NO, "troops", ValueType.TROOPS);
    private static final Set<String> YES_OR_NO = Set.of("yes", "no", "true", "false");

    private final Setup setup;
    private final GameBasis basis;
    private final Faults faults;
    private final Map<String, GameTable> tables = new LinkedHashMap<>();
    private final Map<GameTable, Map<String, GameColumn.Definition>> columns = new LinkedHashMap<>();
    private final Map<GameTable, LookupKeys> lookupKeys = new HashMap<>();

    private GameModelReader(Setup setup, GameBasis basis, Faults faults) {
        this.setup = setup;
        this.basis = basis;
        this.faults = faults;
    }

    /** Reads the model from the rows of Columns that are in force. */
    public static GameModel read(Setup setup, GameBasis basis, List<Row> listings, Faults faults) {
        if (listings.size() > FormulaLimit.COLUMNS.most()) {
            faults.add(listings.get(FormulaLimit.COLUMNS.most()).at(), FormulaLimit.COLUMNS.exceeded());
        }
        return new GameModelReader(setup, basis, faults)
                .model(listings.stream().limit(FormulaLimit.COLUMNS.most()).toList());
    }

    private GameModel model(List<Row> listings) {
        List<TableSpec> specs = Stream.concat(
                        Stream.of(
                                        Common.PLAYERS,
                                        Common.PLACES,
                                        Common.HOLDINGS,
                                        Common.ROUTES,
                                        Common.FORCES,
                                        ColumnsSheet.GAME,
                                        BattleColumns.SPEC)
                                .map(common -> builtIn(common.name()).orElse(common)),
                        basis.builtIn().stream())
                .distinct()
                .toList();
        specs.forEach(spec -> addTable(spec.name(), kindOf(spec)));
        listings.forEach(row -> addTable(row.text(ColumnsSheet.TABLE), GameTable.Kind.CHANGING));
        specs.forEach(this::addBuiltIn);
        listings.forEach(this::addListed);
        int id = 0;
        for (GameTable table : tables.values()) {
            for (GameColumn.Definition definition : columnsOf(table).values()) {
                table.add(definition, id++);
            }
        }
        return new GameModel(tables, setup, basis, units(), lookupKeys);
    }

    private Optional<TableSpec> builtIn(String name) {
        return basis.builtIn().stream()
                .filter(spec -> Spelling.same(spec.name(), name))
                .findFirst();
    }

    private static GameTable.Kind kindOf(TableSpec spec) {
        return switch (spec.name()) {
            case "Players" -> GameTable.Kind.PLAYERS;
            case "Places", "Holdings" -> GameTable.Kind.PLACES;
            case "Routes" -> GameTable.Kind.ROUTES;
            case "Forces" -> GameTable.Kind.FORCES;
            case "Battles" -> GameTable.Kind.BATTLES;
            case "Game" -> GameTable.Kind.GAME;
            default -> spec.holdsPosition() ? GameTable.Kind.CHANGING : GameTable.Kind.LOOKUP;
        };
    }

    private void addTable(String name, GameTable.Kind kind) {
        if (table(name).isEmpty()) {
            tables.put(Spelling.key(name), new GameTable(name, kind, tables.size()));
        }
    }

    private Optional<GameTable> table(String name) {
        boolean holdings = Spelling.same(name, Common.HOLDINGS.name());
        return Optional.ofNullable(tables.get(Spelling.key(holdings ? Common.PLACES.name() : name)));
    }

    private ValueType rowOf(TableSpec spec) {
        return table(spec.name()).orElseThrow().rowType();
    }

    private Map<String, GameColumn.Definition> columnsOf(GameTable table) {
        return columns.computeIfAbsent(table, any -> new LinkedHashMap<>());
    }

    private void addBuiltIn(TableSpec spec) {
        GameTable table = table(spec.name()).orElseThrow();
        for (Column column : spec.columns()) {
            // Handles are private, and the other cosmetic columns may change after a step has closed.
            boolean hidden = column.is(Column.Trait.COSMETIC)
                    && !List.of(Common.NAME, Common.X, Common.Y).contains(column);
            if (!hidden && !column.equals(Common.HANDED_TO)) {
                boolean changes = (spec.holdsPosition() || table.kind() == GameTable.Kind.PLAYERS)
                        && !column.is(Column.Trait.EXPORT_ONLY);
                columnsOf(table)
                        .putIfAbsent(
                                GameTable.nameKey(column.name()),
                                new GameColumn.Definition(
                                        spec.name(),
                                        column.name(),
                                        typeOf(table, spec, column),
                                        changes,
                                        terms().secrets().contains(column) ? Secrecy.OWNER : Secrecy.ALL,
                                        null));
            }
        }
        if (table.kind() == GameTable.Kind.LOOKUP) {
            Column key = spec.key().get(0);
            lookupKeys.put(
                    table,
                    new LookupKeys(
                            setup.rows(spec).stream().map(row -> row.cell(key)).toList(), faults));
        }
    }

    private GameTerms terms() {
        return basis.terms().orElse(GameTerms.NONE);
    }

    private ValueType typeOf(GameTable table, TableSpec spec, Column column) {
        if (table.kind() == GameTable.Kind.BATTLES && BattleColumns.SIDES.contains(column)) {
            return ValueType.rowOf(tables.values().stream()
                    .filter(side -> basis.sides().isEmpty()
                            ? side.kind() == GameTable.Kind.FORCES
                            : basis.sides().contains(side.kind()))
                    .toArray(GameTable[]::new));
        }
        if (table.isOwnKey() && spec.key().get(0).equals(column) && spec.key().size() == 1) {
            return table.rowType();
        }
        GameTerms.ValueKind kind = terms().kinds().get(column);
        if (kind != null) {
            return ValueType.of(
                    kind,
                    table("Players").orElseThrow(),
                    table("Places").orElseThrow(),
                    table("Forces").orElseThrow());
        }
        return switch (column.content()) {
            case NUMBER -> ValueType.NUMBER;
            case YES_NO -> ValueType.YES_NO;
            case PLAYER -> rowOf(Common.PLAYERS);
            case PLACE -> rowOf(Common.PLACES);
            case TEXT, TIME ->
                table.kind() == GameTable.Kind.LOOKUP
                        ? inferred(setup.rows(spec).stream()
                                .map(row -> row.text(column))
                                .filter(text -> !text.isEmpty())
                                .toList())
                        : ValueType.oneOf(column.choices());
        };
    }

    /** Infers a look-up column's type from its cells, since such a column needs no entry in Columns. */
    private ValueType inferred(List<String> cells) {
        long numbers = cells.stream()
                .filter(text -> CellValues.number(text).found().isPresent())
                .count();
        if (numbers > 0 || cells.isEmpty()) {
            return numbers == cells.size() && numbers > 0 ? ValueType.NUMBER : ValueType.MIXED;
        } else if (cells.stream().allMatch(text -> YES_OR_NO.contains(Spelling.key(text)))) {
            return ValueType.YES_NO;
        }
        boolean players = cells.stream().allMatch(text -> basis.roster().has(new PlayerId(text)));
        boolean places = cells.stream().allMatch(text -> basis.board().has(new PlaceId(text)));
        return players == places ? ValueType.TEXT : rowOf(players ? Common.PLAYERS : Common.PLACES);
    }

    private void addListed(Row row) {
        GameTable table = table(row.text(ColumnsSheet.TABLE)).orElseThrow();
        boolean holdings = Spelling.same(row.text(ColumnsSheet.TABLE), Common.HOLDINGS.name());
        String sheet = holdings ? Common.HOLDINGS.name() : table.name();
        String name = holdings && Spelling.same(row.text(ColumnsSheet.COLUMN), ColumnsSheet.OWNER)
                ? Common.PLAYER.name()
                : row.text(ColumnsSheet.COLUMN);
        GameColumn.Definition known = columnsOf(table).get(GameTable.nameKey(name));
        boolean first = columnsOf(table).isEmpty();
        // A key is a name unless its Kind says otherwise.
        ValueType type = row.has(ColumnsSheet.KIND)
                ? kind(row.cell(ColumnsSheet.KIND))
                : known != null ? known.type() : first ? ValueType.TEXT : ValueType.NUMBER;
        Optional<String> objection = known == null ? Optional.empty() : objection(known, sheet, type, row);
        if (objection.isPresent() || (first && row.has(ColumnsSheet.FORMULA))) {
            faults.add(
                    row.cell(ColumnsSheet.COLUMN).at(),
                    Message.of("formula.column." + objection.orElse("key-formula"))
                            .with("name", name)
                            .with("table", known == null ? sheet : known.sheet()));
        }
        if (known == null && table.kind() == GameTable.Kind.PLACES && !row.has(ColumnsSheet.FORMULA)) {
            checkSheet(row, holdings);
        }
        if (objection.isEmpty()) {
            boolean fixed = table.kind() == GameTable.Kind.ROUTES
                    || table.kind() == GameTable.Kind.LOOKUP
                    || (table.kind() == GameTable.Kind.PLACES && !holdings);
            Secrecy seenBy = row.cell(ColumnsSheet.SEEN_BY)
                    .filled()
                    .map(cell -> cell.choice(Secrecy.class, faults))
                    .orElse(known == null ? Secrecy.ALL : known.seenBy());
            columnsOf(table)
                    .put(GameTable.nameKey(name), new GameColumn.Definition(sheet, name, type, !fixed, seenBy, row));
        }
    }

    /**
     * Returns the error key if a known column may not be listed like this. A built-in column may be listed to set its Start, limits or
     * secrecy, and a text column may be given a narrower kind.
     */
    private static Optional<String> objection(GameColumn.Definition known, String sheet, ValueType type, Row row) {
        if (known.listing() != null || !known.sheet().equals(sheet)) {
            return Optional.of("twice");
        }
        boolean retyped = !known.type().equals(type) && !known.type().is(ValueType.Kind.TEXT);
        return retyped || row.has(ColumnsSheet.FORMULA) ? Optional.of("built-in") : Optional.empty();
    }

    /** Reports a column that is listed for Places but filled in on Holdings, or the reverse. Its values would be silently ignored. */
    private void checkSheet(Row listing, boolean holdings) {
        String name = listing.text(ColumnsSheet.COLUMN);
        Predicate<TableSpec> hasValues = sheet ->
                setup.rows(sheet).stream().anyMatch(row -> !row.typed(name).isBlank());
        TableSpec other = holdings ? Common.PLACES : Common.HOLDINGS;
        if (hasValues.test(other) && !hasValues.test(holdings ? Common.HOLDINGS : Common.PLACES)) {
            faults.doubt(
                    listing.cell(ColumnsSheet.TABLE).at(),
                    Message.of("formula.column.other-sheet")
                            .with("name", name)
                            .with("listed", listing.text(ColumnsSheet.TABLE))
                            .with("sheet", other.name()));
        }
    }

    private ValueType kind(Cell cell) {
        Optional<ValueType> type = ColumnsSheet.choices(cell)
                .filter(choices -> !choices.isEmpty())
                .map(ValueType::oneOf)
                .or(() -> Optional.ofNullable(PLAIN_KINDS.get(Spelling.key(cell.text()))))
                .or(() -> table(cell.text()).or(() -> table(cell.text() + "s")).map(GameTable::rowType));
        if (type.isEmpty()) {
            List<String> kinds = Stream.concat(
                            Stream.of("number", "text", "yes/no", "player", "place", "force", "troops"),
                            tables.values().stream().map(GameTable::name))
                    .toList();
            faults.add(
                    cell.at(),
                    Message.of("formula.column.kind")
                            .with("text", cell.text())
                            .with("guess", Spelling.nearest(cell.text(), kinds).map(Words::new)));
        }
        return type.orElse(ValueType.UNKNOWN);
    }

    private UnitReader units() {
        Stream<String> armies = tables.values().stream()
                .flatMap(table -> table.columns().stream())
                .filter(column -> column.type().isTroops())
                .flatMap(column -> Stream.concat(
                        column.listed(ColumnsSheet.START).stream(),
                        setup.tables().find(column.sheet()).stream()
                                .flatMap(sheet -> sheet.rows().stream())
                                .map(row -> row.typed(column.name()))))
                .map(Cell::text);
        return UnitReader.of(
                table(ColumnsSheet.TROOPS)
                        .filter(table -> table.kind() == GameTable.Kind.LOOKUP)
                        .flatMap(table -> setup.tables().find(table.name())),
                armies);
    }
}
