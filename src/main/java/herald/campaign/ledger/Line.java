package herald.campaign.ledger;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One line of a ledger file. Equal lines are one object, which remembers what it has been read as. */
final class Line {
    private final byte[] bytes;
    private @Nullable Object reading;

    Line(byte[] bytes) {
        this.bytes = bytes;
    }

    boolean is(byte[] text, int from, int to) {
        return Arrays.equals(bytes, 0, bytes.length, text, from, to);
    }

    Fields fields() {
        return Fields.parse(bytes);
    }

    /** A line must always be read as one kind in one way. */
    <T> T as(Class<T> kind, Function<Fields, T> read) {
        if (!kind.isInstance(reading)) {
            reading = read.apply(fields());
        }
        return kind.cast(requireNonNull(reading));
    }
}
