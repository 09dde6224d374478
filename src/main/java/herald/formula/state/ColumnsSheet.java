package herald.formula.state;

import herald.game.table.Cell;
import herald.game.table.Column;
import herald.game.table.Row;
import herald.game.table.TableSpec;
import herald.game.text.Spelling;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The sheet Columns, and the tables and columns that every game with such a sheet has. */
public final class ColumnsSheet {
    public static final Column TABLE = Column.text("Table").required();
    public static final Column COLUMN = Column.text("Column").required();
    public static final Column KIND = Column.text("Kind");
    public static final Column START = Column.text("Start");
    public static final Column FORMULA = Column.formula("Formula");
    public static final Column MIN = Column.formula("Min");
    public static final Column MAX = Column.formula("Max");
    public static final Column SEEN_BY = Column.choice("Seen by", Secrecy.class);
    public static final TableSpec SPEC = TableSpec.of(
                    "Columns", TableSpec.Role.RULES, TABLE, COLUMN, KIND, START, FORMULA, MIN, MAX, SEEN_BY)
            .keyedBy(TABLE, COLUMN);

    /** Formulas call a holding's {@code Player} by this name. */
    public static final String OWNER = "Owner";

    /** A look-up table of this name lists the types of troops. */
    public static final String TROOPS = "Troops";

    public static final Column TEAM = Column.text("Team");

    /** The place where a force stood when the turn began. */
    public static final Column FROM = Column.place("From").remembered();

    /** Lists the columns of a row that play has cleared, so that {@code Start} does not fill them again. */
    public static final Column LEFT_BLANK = Column.text("Left blank").remembered();

    public static final Column TURN_BEGUN = Column.number("Turn begun").remembered();
    public static final TableSpec GAME = TableSpec.of(
            "Game", TableSpec.Role.POSITION, Column.text("Game").orElse("Game").remembered(), TURN_BEGUN);

    /** The order in which forces arrived. Of two forces in a place, the one with the higher number came later. */
    public static final Column ARRIVAL = Column.number("Arrival order").remembered();

    private static final Set<String> BOOKKEEPING = Stream.of(
                    LEFT_BLANK,
                    TURN_BEGUN,
                    ARRIVAL,
                    BattleColumns.STATE,
                    BattleColumns.SIDE_KINDS,
                    BattleColumns.ATTACKING_PLAYER,
                    BattleColumns.DEFENDING_PLAYER)
            .map(Column::name)
            .collect(Collectors.toSet());
    private static final Pattern ONE_OF = Pattern.compile("(?is)one\\s*of\\s*:?(.*)");

    private ColumnsSheet() {}

    /** Whether the column is Herald's internal bookkeeping, which is neither shown nor suggested. */
    public static boolean isBookkeeping(String name) {
        return BOOKKEEPING.contains(name);
    }

    /** The values of a {@code Kind} such as {@code one of: narrow, crushing}, or nothing for any other kind. */
    public static Optional<List<String>> choices(Cell kind) {
        Matcher oneOf = ONE_OF.matcher(kind.text());
        return oneOf.matches()
                ? Optional.of(new Cell(oneOf.group(1), kind.at())
                        .list().stream().map(Cell::text).toList())
                : Optional.empty();
    }

    /** The column that a row lists, as workbooks and the engine see it. */
    public static Column declared(Row listing) {
        String name = listing.text(COLUMN);
        Column column = switch (Spelling.key(listing.text(KIND))) {
            case "", "number" -> Column.number(name);
            case "yesno" -> Column.yesNo(name).orElse("");
            case "player" -> Column.player(name);
            case "place" -> Column.place(name);
            default ->
                Column.choice(
                        name, choices(listing.cell(KIND)).orElse(List.of()).toArray(String[]::new));
        };
        return listing.has(FORMULA) ? column.exportOnly() : column;
    }

    /** Whether a blank in that column would be filled by {@code Start}, although play may have cleared it. */
    public static boolean mayBeLeftBlank(Row listing) {
        return listing.has(START) && !Set.of("", "number", "yesno").contains(Spelling.key(listing.text(KIND)));
    }
}
