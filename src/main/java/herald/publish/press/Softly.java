package herald.publish.press;

import java.lang.ref.SoftReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A large value that is kept for its next use, unless memory runs short; it is then worked out again. */
final class Softly<T> implements Supplier<T> {
    private final Supplier<T> maker;
    private @Nullable SoftReference<T> kept;

    Softly(Supplier<T> maker) {
        this.maker = maker;
    }

    @Override
    public synchronized T get() {
        T value = kept == null ? null : kept.get();
        if (value == null) {
            value = maker.get();
            kept = new SoftReference<>(value);
        }
        return value;
    }
}
