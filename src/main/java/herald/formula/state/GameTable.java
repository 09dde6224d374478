package herald.formula.state;

import herald.game.table.Cell;
import herald.game.table.Column;
import herald.game.table.Common;
import herald.game.table.Faults;
import herald.game.table.Location;
import herald.game.text.ForceId;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.game.text.Spelling;
import herald.game.text.Value;
import herald.game.text.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A table as formulas see it. Its first column is its key. Tables are compared by identity. */
public final class GameTable {
    public enum Kind {
        PLAYERS,
        PLACES,
        ROUTES,
        FORCES,
        BATTLES,
        GAME,
        /** A table whose rows are created and removed in play, such as treaties. */
        CHANGING,
        LOOKUP
    }

    private final String name;
    private final Kind kind;
    private final int index;
    private final List<GameColumn> columns = new ArrayList<>();
    private final Map<String, GameColumn> byName = new HashMap<>();

    private @Nullable GameColumn owner;
    private final Map<String, Optional<GameColumn>> byHeading = new ConcurrentHashMap<>();

    GameTable(String name, Kind kind, int index) {
        this.name = name;
        this.kind = kind;
        this.index = index;
    }

    /** Columns are added once all tables exist, since a column's type may be any table. */
    void add(GameColumn.Definition definition, int id) {
        GameColumn column = new GameColumn(this, definition, columns.size(), id);
        columns.add(column);
        byName.put(nameKey(column.name()), column);
        List<GameTable> named = column.type().tables();
        boolean holdsPlayer = named.size() == 1 && named.get(0).kind == Kind.PLAYERS && !column.isComputed();
        boolean saysSo = kind == Kind.CHANGING
                && Stream.of(ColumnsSheet.OWNER, Common.PLAYER.name())
                        .anyMatch(one -> Spelling.same(one, column.name()));
        if (holdsPlayer && kind != Kind.GAME && (owner == null || saysSo)) {
            owner = column;
        }
    }

    /** Returns the lookup key for a name. Names with no letters keep their signs, so that "1:2" and "1-2", or "+1" and "-1", differ. */
    static String nameKey(String name) {
        return name.chars().anyMatch(Character::isLetter) ? Spelling.key(name) : name.strip();
    }

    public String name() {
        return name;
    }

    public Kind kind() {
        return kind;
    }

    /** Whether a row's key is the row itself, as a force's {@code Force} is. In other tables it is a value like any other. */
    boolean isOwnKey() {
        return kind == Kind.PLAYERS || kind == Kind.PLACES || kind == Kind.FORCES;
    }

    /** Finds the column of a chart whose heading is a range that holds the number. */
    public Optional<GameColumn> columnForNumber(String number) {
        List<Cell> headings = columns.stream()
                .map(column -> new Cell(column.name(), Location.ofFile("")))
                .toList();
        return Cell.number(number)
                .found()
                .flatMap(new LookupKeys(headings, new Faults())::rowOf)
                .map(columns::get);
    }

    public List<GameColumn> columns() {
        return Collections.unmodifiableList(columns);
    }

    public GameColumn key() {
        return columns.get(0);
    }

    public Optional<GameColumn> column(String heading) {
        boolean owner = kind == Kind.PLACES && Spelling.same(heading, ColumnsSheet.OWNER);
        return Optional.ofNullable(byName.get(nameKey(owner ? Common.PLAYER.name() : heading)));
    }

    /** Returns one of the columns that every such table has. */
    public GameColumn column(Column builtIn) {
        return byHeading.computeIfAbsent(builtIn.name(), this::column).orElseThrow();
    }

    /** The column that holds a row's owner: {@code Owner} or {@code Player}, or else the first column that holds a player. */
    public Optional<GameColumn> ownerColumn() {
        return Optional.ofNullable(owner);
    }

    /** The singular of the table's name, such as "Treaty" for Treaties. */
    public String singular() {
        return name.replaceFirst("ies$", "y").replaceFirst("(?<=o|ch|sh|x|ss)es$|(?<!s)s$", "");
    }

    /** The row with that id as a report shows it. */
    public Value describe(String id) {
        return switch (kind) {
            case PLAYERS -> new PlayerId(id);
            case PLACES -> new PlaceId(id);
            case FORCES -> new ForceId(id);
            default -> new Words(id);
        };
    }

    public ValueType rowType() {
        return ValueType.rowOf(this);
    }

    /** Names one of its rows, as in "a place" or "a row of Treaties". */
    Message toldRow() {
        return Message.of("formula.row", kind).with("table", name);
    }

    int index() {
        return index;
    }
}
