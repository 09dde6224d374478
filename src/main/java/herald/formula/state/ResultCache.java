package herald.formula.state;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Caches the results of costly formulas. It records which columns each formula has read, and discards the formula's results when one of
 * those columns changes.
 */
public final class ResultCache {
    private static final int MOST_WEIGHT = 500_000;

    private record Results(BitSet columns, Map<Object, Object> byInput) {}

    private final Map<Object, Results> byFormula = new HashMap<>();
    private final BitSet watched = new BitSet();
    private @Nullable BitSet reading;
    private int weight;

    /** Returns the formula's result for that input, computing it only if it is not cached. */
    public <T> T get(Object formula, Object input, Class<T> type, Supplier<T> work) {
        return extend(formula, () -> {
            Map<Object, Object> known = results(formula).byInput();
            Object result = known.get(input);
            if (result == null) {
                result = work.get();
                known.put(input, result);
                weigh(1);
            }
            return type.cast(result);
        });
    }

    /** Continues work on a cached result, such as resuming a search, and records the columns that the work reads. */
    public <T> T extend(Object formula, Supplier<T> work) {
        BitSet outer = reading;
        BitSet columns = results(formula).columns();
        reading = columns;
        try {
            return work.get();
        } finally {
            watched.or(columns);
            if (outer != null) {
                outer.or(columns);
            }
            reading = outer;
        }
    }

    /** Adds to the cache's size, and empties the cache once that exceeds {@link #MOST_WEIGHT}, so that it cannot fill the heap. */
    public void weigh(int more) {
        weight += more;
        if (weight > MOST_WEIGHT) {
            byFormula.values().forEach(results -> results.byInput().clear());
            weight = 0;
        }
    }

    private Results results(Object formula) {
        return byFormula.computeIfAbsent(formula, any -> new Results(new BitSet(), new HashMap<>()));
    }

    void noteRead(GameColumn column) {
        if (reading != null) {
            reading.set(column.id());
        }
    }

    void noteChange(GameColumn column) {
        if (watched.get(column.id())) {
            byFormula.values().removeIf(results -> results.columns().get(column.id()));
            watched.clear(column.id());
        }
    }

    void clear() {
        byFormula.clear();
    }
}
