package herald.web;

import herald.app.CampaignService;
import herald.app.Failures;
import herald.app.Installation;
import herald.app.ProgressListener;
import herald.game.text.Message;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/**
 * Work that may take minutes, such as posting to a forum that makes Herald wait. Its page shows the progress, and the work continues if the
 * page is closed.
 */
final class LongTask implements ProgressListener {
    /** Does the work, and returns the address of the page to show next, relative to the campaign's address. */
    interface Work {
        String run(CampaignService service);
    }

    /**
     * The progress that the task's page shows.
     *
     * @param lines what has been sent so far, and what Herald has waited for
     */
    record Shown(Message title, int done, int total, List<Message> lines) {}

    private final Message title;
    private final Runnable onChange;
    private final List<Message> lines = new CopyOnWriteArrayList<>();
    private volatile Shown shown;
    private volatile @Nullable String next;

    LongTask(Message title, Runnable onChange) {
        this.title = title;
        this.onChange = onChange;
        this.shown = new Shown(title, 0, 0, lines);
    }

    /**
     * Runs the work, and turns any failure into a notice.
     *
     * @param onFailure the page on which a failure is shown
     */
    void run(Work work, Installation installation, Notices notices, String onFailure) {
        try {
            next = work.run(new CampaignService(installation, this));
        } catch (Rejection rejection) {
            List<Message> warnings = new ArrayList<>(List.of(rejection.why));
            warnings.addAll(Notice.located(rejection.faults));
            next = onFailure + notices.add(new Notice(List.of(), warnings));
        } catch (RuntimeException | OutOfMemoryError | StackOverflowError failure) {
            next = onFailure + notices.add(Notice.warning(Failures.explain(failure)));
        }
        onChange.run();
    }

    Shown shown() {
        return shown;
    }

    /** Returns the address of the page that shows the result, or empty while the task is running. */
    Optional<String> next() {
        return Optional.ofNullable(next);
    }

    @Override
    public void campaignsPlayed(int done, int total) {
        shown = new Shown(title, done, total, lines);
        onChange.run();
    }

    @Override
    public void waitingForServer(String host, Duration time) {
        sent(Message.of("remote.waiting").with("host", host).with("seconds", (double) time.toSeconds()));
    }

    @Override
    public void sent(Message line) {
        lines.add(line);
        onChange.run();
    }
}
