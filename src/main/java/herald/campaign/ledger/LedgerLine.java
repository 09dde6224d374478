package herald.campaign.ledger;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One line of a ledger file. Equal lines share one object, which caches what the line was parsed to. */
final class LedgerLine {
    private final byte[] bytes;
    private @Nullable Object reading;

    LedgerLine(byte[] bytes) {
        this.bytes = bytes;
    }

    boolean is(byte[] text, int from, int to) {
        return Arrays.equals(bytes, 0, bytes.length, text, from, to);
    }

    LineFields fields() {
        return LineFields.parse(bytes);
    }

    /** Parses the line as the given type and caches the result. Callers must always parse a given type in the same way. */
    <T> T as(Class<T> kind, Function<LineFields, T> read) {
        if (!kind.isInstance(reading)) {
            reading = read.apply(fields());
        }
        return kind.cast(requireNonNull(reading));
    }
}
