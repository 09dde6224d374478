package herald.web;

import static java.util.Objects.requireNonNull;

import herald.app.CampaignService;
import herald.app.Failures;
import herald.app.OutboxTask;
import herald.app.OutputOptions;
import herald.app.ProgressListener;
import herald.app.PublishResult;
import herald.app.Reply;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the list of what a campaign has still to send. The list is made in the background, because the output may have
 * to be written first, and its pictures take seconds.
 */
final class OutboxSession implements ProgressListener {
    /** How long a request waits for the list before showing a progress bar, so that the bar does not flash by. */
    private static final int MILLIS_TO_WAIT = 700;

    /** How many times the open pages are notified of progress. */
    private static final int STAGES = 10;

    /** How many of the maps and pages have been made. The total is 0 until it is known. */
    record Progress(int done, int total) {}

    /**
     * One computation of the list, finished or still running.
     *
     * @param files the version of the campaign's folder when the computation began
     * @param records the version of the ledger and the journal at that time
     */
    private record Listed(String files, String records, CompletableFuture<Reply<List<OutboxTask>>> tasks) {}

    private final Path root;
    private final Path out;
    private final CampaignService service;
    private final Executor background;
    private final Runnable onChange;
    private volatile Progress progress = new Progress(0, 0);
    private volatile boolean slow;
    private volatile @Nullable Listed listed;

    OutboxSession(Path root, WorkbenchOptions options, Executor background, Runnable onChange) {
        this.root = root;
        this.out = options.out();
        this.service = new CampaignService(options.installation(), this);
        this.background = background;
        this.onChange = onChange;
    }

    /** Gives the list, or nothing while it is being made. */
    Optional<Reply<List<OutboxTask>>> tasks() throws InterruptedException {
        try {
            return Optional.of(current().tasks().get(slow ? 0 : MILLIS_TO_WAIT, TimeUnit.MILLISECONDS));
        } catch (TimeoutException stillWriting) {
            slow = true;
            return Optional.empty();
        } catch (ExecutionException failed) {
            listed = null;
            throw Rejection.of(Failures.explain(requireNonNull(failed.getCause())));
        }
    }

    Progress progress() {
        return progress;
    }

    /** How many things must still be sent, as far as is known. */
    int unsent() {
        return known().map(reply -> PostingRoutes.Posting.of(reply).toSend().size())
                .orElse(0);
    }

    /** Begins to write the output, after a change to the ledger. */
    synchronized void writeOutput() {
        start(() -> service.outbox(root, out));
        slow = true;
    }

    /** Writes the output again, whether or not it seems to be up to date. */
    synchronized void rewriteOutput() {
        start(() -> {
            if (service.render(root, new OutputOptions(out, List.of())) instanceof Reply.Done<PublishResult> done) {
                service.acknowledge(done.value());
            }
            return service.outbox(root, out);
        });
        slow = true;
    }

    /** Recounts the unsent items if something has been published or sent. An edit to the open step cannot change the count. */
    synchronized void recount() {
        Listed last = listed;
        if (last == null || (last.tasks().isDone() && !last.records().equals(service.recordsVersion(root)))) {
            start(() -> service.outbox(root, out));
        }
    }

    void tick(List<String> ids, boolean done) {
        String files = service.version(root, out);
        Reply<List<OutboxTask>> reply = service.tick(root, out, ids, done);
        Rejection.unlessDone(reply);
        listed = new Listed(files, service.recordsVersion(root), CompletableFuture.completedFuture(reply));
    }

    private synchronized Listed current() {
        Listed last = listed;
        return last != null && (!last.tasks().isDone() || isUpToDate(last))
                ? last
                : start(() -> service.outbox(root, out));
    }

    private boolean isUpToDate(Listed last) {
        return last.files().equals(service.version(root, out))
                && last.records().equals(service.recordsVersion(root))
                && known().stream()
                        .flatMap(reply -> reply.value().stream())
                        .flatMap(task -> task.files().stream())
                        .allMatch(Files::exists);
    }

    private Optional<Reply.Done<List<OutboxTask>>> known() {
        Listed last = listed;
        return last != null
                        && last.tasks().isDone()
                        && !last.tasks().isCompletedExceptionally()
                        && last.tasks().join() instanceof Reply.Done<List<OutboxTask>> done
                ? Optional.of(done)
                : Optional.empty();
    }

    private Listed start(Supplier<Reply<List<OutboxTask>>> work) {
        progress = new Progress(0, 0);
        slow = false;
        Listed started = new Listed(
                service.version(root, out),
                service.recordsVersion(root),
                CompletableFuture.supplyAsync(work, background));
        listed = started;
        CompletableFuture<?> unused = started.tasks().whenComplete((reply, failure) -> onChange.run());
        return started;
    }

    @Override
    public void outputMade(int done, int total) {
        int before = progress.done();
        progress = new Progress(done, total);
        if (total > 0 && done * STAGES / total != before * STAGES / total) {
            onChange.run();
        }
    }
}
