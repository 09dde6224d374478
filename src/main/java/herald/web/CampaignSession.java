package herald.web;

import herald.app.CampaignService;
import herald.app.CheckResult;
import herald.app.Installation;
import herald.app.OrderSecrecy;
import herald.app.OutputOptions;
import herald.app.ProgressListener;
import herald.app.Reply;
import herald.app.StepOverview;
import herald.game.text.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** One campaign in the workbench. The session caches the service's last overview until the campaign's folder changes. */
final class CampaignSession {
    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(60);

    /** The most polls for a change in one request. A browser times out a request that takes much longer. */
    private static final int MOST_LOOKS = 300;

    private record Cached(String files, Reply<StepOverview> reply) {}

    private final Path root;
    private final String address;
    private final Path out;
    private final Installation installation;
    private final Executor background;
    private final CampaignService service;
    private final OutboxSession outbox;
    private final Notices notices = new Notices(this::hidesOrders);
    private final AtomicInteger touches = new AtomicInteger();
    private volatile String title;
    private volatile boolean stopped;
    private final AtomicReference<@Nullable LongTask> task = new AtomicReference<>();
    private @Nullable Cached overview;

    CampaignSession(Path root, String address, WorkbenchOptions options, Executor background) {
        this.root = root;
        this.address = address;
        this.out = options.out();
        this.installation = options.installation();
        this.background = background;
        this.title = String.valueOf(root.getFileName());
        this.service = new CampaignService(options.installation(), ProgressListener.NONE);
        this.outbox = new OutboxSession(root, options, background, touches::incrementAndGet);
    }

    Path root() {
        return root;
    }

    /** Returns the address of the open step's page, which is the prefix of the campaign's other addresses. */
    String address() {
        return address;
    }

    Path out() {
        return out;
    }

    CampaignService service() {
        return service;
    }

    OutboxSession outbox() {
        return outbox;
    }

    Notices notices() {
        return notices;
    }

    boolean hidesOrders() {
        return OrderSecrecy.isOn(root);
    }

    /** The campaign's own folder in the output, unless that is another campaign's. */
    Optional<Path> output() throws IOException {
        return new OutputOptions(out, List.of()).ownFolder(root);
    }

    /**
     * Recounts the unsent items if output exists. A campaign without output, such as a sample, gets it only when the moderator asks for its
     * posts.
     */
    void countUnsent() throws IOException {
        if (output().filter(folder -> Files.isDirectory(folder.resolve("moderator")))
                .isPresent()) {
            outbox.recount();
        }
    }

    /** Starts a long task unless one is running, and returns the address of its page. */
    String begin(Message title, String onFailure, LongTask.Work work) {
        LongTask last = task.get();
        LongTask started = new LongTask(title, this::touch);
        if ((last != null && last.next().isEmpty()) || !task.compareAndSet(last, started)) {
            throw Rejection.of(Message.of("workbench.task.busy"));
        }
        background.execute(() -> started.run(work, installation, notices, onFailure));
        return "task";
    }

    Optional<LongTask> task() {
        return Optional.ofNullable(task.get());
    }

    /** Returns the set-up file, relative to the campaign's folder. */
    String setupFile() {
        return Installation.setupFile(root)
                .map(root::relativize)
                .map(Path::toString)
                .orElse(".");
    }

    /** Returns the campaign's title from the reply's context, or the last known title if the context has none. */
    String title(Reply.@Nullable Context context) {
        if (context != null && !context.rules().isEmpty()) {
            title = context.title();
        }
        return title;
    }

    /** Returns a version that changes whenever a page of the campaign would change. */
    String version() {
        return files() + "-" + service.recordsVersion(root) + "-" + touches.get();
    }

    /** Returns a digest that changes whenever a file in the campaign's folder changes. */
    private String files() {
        return service.version(root, out);
    }

    /** Tells the open pages of a change that the folder may not show. */
    void touch() {
        touches.incrementAndGet();
    }

    /**
     * Waits for a new version, for at most about twenty seconds. The files must be the same in two polls in a row, so that a save in
     * progress is not reported.
     */
    String awaitChange(String known) throws InterruptedException {
        String seen = files();
        for (int look = 0; look < MOST_LOOKS && !stopped; look++) {
            Thread.sleep(BETWEEN_LOOKS.toMillis());
            String now = version();
            if (!now.equals(known) && now.startsWith(seen)) {
                return now;
            }
            seen = now.substring(0, seen.length());
        }
        return version();
    }

    synchronized Reply<StepOverview> overview() {
        String files = files();
        if (overview == null || !overview.files().equals(files) || !isStillGood(overview.reply())) {
            overview = new Cached(files, service.overview(root, out));
        }
        return overview.reply();
    }

    /**
     * Whether a cached reply is still valid although the folder is unchanged. A refusal may have a cause outside the folder, and a command
     * deletes the preview even if it changes nothing.
     */
    private static boolean isStillGood(Reply<StepOverview> reply) {
        if (reply instanceof Reply.Done<StepOverview> done) {
            CheckResult.Preview preview = done.value().preview();
            return preview == null || Files.exists(preview.page());
        }
        return !(reply instanceof Reply.Refused);
    }

    void stop() {
        stopped = true;
    }
}
