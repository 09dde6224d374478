package herald.app;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.apache.commons.io.function.IOSupplier;

/** A task on another thread. Closing waits for the task, so that it cannot touch a campaign after the lock is released. */
final class Background<T> implements AutoCloseable {
    private final CompletableFuture<T> result;

    Background(IOSupplier<T> work) {
        result = CompletableFuture.supplyAsync(work.asSupplier());
    }

    /** Waits for the result, and throws what the work threw. */
    T get() {
        try {
            return result.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    @Override
    public void close() {
        result.handle((value, failure) -> true).join();
    }
}
