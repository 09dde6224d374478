package herald.formula.effects;

import herald.formula.language.Evaluation;
import herald.formula.state.Datum;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Tracks the values that the current order or rule has read, so that the {@link ChangeLog} can explain a change by them. */
final class ValuesRead {
    private static final int MOST = 12;

    private final Evaluation evaluation;
    private final BooleanSupplier logIsFull;
    private Map<String, Datum> values = new LinkedHashMap<>();
    private Map<String, Datum> atLineStart = Map.of();
    private @Nullable Map<String, Datum> beforeChange;

    ValuesRead(Evaluation evaluation, BooleanSupplier logIsFull) {
        this.evaluation = evaluation;
        this.logIsFull = logIsFull;
    }

    /** Returns the most recent values, each under the text of the formula that read it. */
    Map<String, Datum> latest() {
        if (values.isEmpty()) {
            return Map.of();
        }
        Map<String, Datum> latest = new LinkedHashMap<>();
        values.entrySet().stream()
                .skip(Math.max(0, values.size() - MOST))
                .forEach(value -> latest.put(value.getKey(), value.getValue()));
        return latest;
    }

    /** Goes on from earlier values. Once the log is full nothing is recorded, because no change will be explained. */
    void resume(Map<String, Datum> earlier) {
        boolean full = logIsFull.getAsBoolean();
        beforeChange = null;
        values = full ? Map.of() : new LinkedHashMap<>(earlier);
        evaluation.noteInto(full ? null : values);
    }

    /**
     * Starts a new effect line. Values that the previous line read for its own change are dropped, because they do not explain the next
     * change. Values read by a {@code let} or an {@code if} are kept, because they may.
     */
    void startLine() {
        if (beforeChange != null) {
            resume(beforeChange);
        }
        atLineStart = latest();
    }

    /** Records that the current line has made a change. */
    void lineChanged() {
        beforeChange = atLineStart;
    }
}
