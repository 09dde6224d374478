package herald.formula.effects;

import static java.util.Objects.requireNonNull;

import herald.formula.state.GameColumn;
import herald.formula.state.GameRow;
import herald.formula.syntax.SourceText;
import herald.game.table.Location;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Records the effect line that last changed each cell, so that a fault can name that line if a built-in game rejects the result. */
public final class ChangeSources {
    private final Map<GameRow, Map<GameColumn, Location>> cells = new LinkedHashMap<>();
    private final Map<GameRow, Location> rows = new HashMap<>();
    private Location line = Location.ofFile("");

    void atLine(SourceText source) {
        line = source.at();
    }

    void note(GameRow row, GameColumn column) {
        cells.computeIfAbsent(row, any -> new HashMap<>()).put(column, line);
        rows.put(row, line);
    }

    /** The rows that have been changed, created or removed, in the order in which that first happened. */
    public List<GameRow> changedRows() {
        return List.copyOf(cells.keySet());
    }

    public Location of(GameRow row) {
        return requireNonNull(rows.get(row));
    }

    public Location of(GameRow row, GameColumn column) {
        return cells.getOrDefault(row, Map.of()).getOrDefault(column, of(row));
    }
}
