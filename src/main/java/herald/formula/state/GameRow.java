package herald.formula.state;

import herald.game.text.Value;
import java.util.Comparator;

/**
 * A player, place, force or other row. It only identifies the row, whose values are in a {@link GameState}, so it is valid for every copy
 * of that state.
 */
public final class GameRow implements Datum {
    /** Sorts numeric ids first, by value, and then names without regard to case. */
    public static final Comparator<GameRow> BY_ID = Comparator.<GameRow>comparingLong(row -> row.numericId)
            .thenComparing(GameRow::text, String.CASE_INSENSITIVE_ORDER);

    static final Comparator<Datum> BY_INDEX = Comparator.comparingInt(row -> ((GameRow) row).index);

    private final GameTable table;
    private final int index;
    private final String id;
    private final long numericId;

    GameRow(GameTable table, int index, String id) {
        this.table = table;
        this.index = index;
        this.id = id;
        boolean digits = !id.isEmpty() && id.length() < 10 && id.chars().allMatch(c -> c >= '0' && c <= '9');
        this.numericId = digits ? Long.parseLong(id) : Long.MAX_VALUE;
    }

    public GameTable table() {
        return table;
    }

    public boolean is(GameTable.Kind kind) {
        return table.kind() == kind;
    }

    /** The row's position in its table, from 0. */
    public int index() {
        return index;
    }

    @Override
    public String text() {
        return id;
    }

    @Override
    public Value describe() {
        return table.describe(id);
    }

    @Override
    public String toString() {
        return id;
    }
}
