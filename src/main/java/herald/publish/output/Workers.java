package herald.publish.output;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Threads that make slow files while the rest of a run goes on. */
public final class Workers implements AutoCloseable {
    /** The maximum number of threads. It is capped because each thread holds a whole picture in memory. */
    private static final int MOST = 4;

    private final ExecutorService pool =
            Executors.newFixedThreadPool(Math.min(MOST, Runtime.getRuntime().availableProcessors()));
    private final List<CompletableFuture<?>> jobs = new ArrayList<>();

    void start(Supplier<?> job) {
        jobs.add(CompletableFuture.supplyAsync(job, pool));
    }

    /** Waits for all the jobs. If several fail, it throws the failure of the one that was started first. */
    public void finish(OutputProgress progress) {
        try {
            for (int i = 0; i < jobs.size(); i++) {
                jobs.get(i).join();
                progress.made(i + 1, jobs.size());
            }
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
        jobs.clear();
    }

    /** Waits for running jobs, so that none writes a file after a failed run has cleaned up. */
    @Override
    public void close() {
        pool.shutdownNow();
        try {
            pool.awaitTermination(5, TimeUnit.MINUTES);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
