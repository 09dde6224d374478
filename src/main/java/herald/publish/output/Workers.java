package herald.publish.output;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Runs slow jobs side by side. */
final class Workers {
    /** Each holds a whole picture in memory, so a large machine does not get one for every core. */
    private static final int MOST = 4;

    private final Progress progress;
    private final int total;
    private int done;

    private Workers(Progress progress, int total) {
        this.progress = progress;
        this.total = total;
    }

    /** The results in the order of the jobs. If some fail, the first of those in that order is thrown. */
    static <T> List<T> run(List<Supplier<T>> jobs, Progress progress) {
        if (jobs.isEmpty()) {
            return List.of();
        }
        Workers workers = new Workers(progress, jobs.size());
        ExecutorService pool =
                Executors.newFixedThreadPool(Math.min(MOST, Runtime.getRuntime().availableProcessors()));
        try {
            List<CompletableFuture<T>> started = jobs.stream()
                    .map(job -> CompletableFuture.supplyAsync(() -> workers.counted(job.get()), pool))
                    .toList();
            return started.stream().map(CompletableFuture::join).toList();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        } finally {
            stop(pool);
        }
    }

    /** After a failure, the jobs under way are waited for, so that none writes a file once the run has tidied up. */
    private static void stop(ExecutorService pool) {
        pool.shutdownNow();
        try {
            pool.awaitTermination(5, TimeUnit.MINUTES);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private synchronized <T> T counted(T result) {
        progress.made(++done, total);
        return result;
    }
}
