package herald.engine.history;

import static java.util.Objects.requireNonNull;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A value that is computed on first use, by whichever thread asks first. {@code equals} and {@code hashCode} use the value. */
public final class Lazy<T> implements Supplier<T> {
    private @Nullable Supplier<T> maker;
    private @Nullable T value;

    public Lazy(Supplier<T> maker) {
        this.maker = maker;
    }

    @Override
    public synchronized T get() {
        if (maker != null) {
            value = maker.get();
            // Release the supplier, which may hold on to a lot of data.
            maker = null;
        }
        return requireNonNull(value);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Lazy<?> lazy && (this == lazy || get().equals(lazy.get()));
    }

    @Override
    public int hashCode() {
        return get().hashCode();
    }

    @Override
    public String toString() {
        return get().toString();
    }
}
