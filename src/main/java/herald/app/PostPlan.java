package herald.app;

import herald.game.text.Message;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Set;

/** The items that {@link CampaignService#post} would send, and their destinations. The plan holds no credentials. */
public final class PostPlan {
    final Path dir;
    final Path out;
    final PostOptions options;
    final Instant now;
    final Set<String> signatures;
    private final List<Message> lines;
    private final List<Message> notes;
    private final List<Message> problems;
    private final boolean inDoubt;

    PostPlan(Path dir, Path out, PostOptions options, Instant now, PostPlanner planner) throws IOException {
        this.dir = dir;
        this.out = out;
        this.options = options;
        this.now = now;
        signatures = planner.signatures();
        lines = planner.lines();
        notes = planner.notes();
        problems = planner.problems();
        inDoubt = planner.hasItemInDoubt();
    }

    /** Returns a line for each item, in the order of sending. */
    public List<Message> lines() {
        return lines;
    }

    /** Returns notes on what the moderator must do by hand, and why. */
    public List<Message> notes() {
        return notes;
    }

    /** Why some of the items will fail, such as a password that was never given. */
    public List<Message> problems() {
        return problems;
    }

    /** Whether the answer to one of the items was lost when it was last sent. */
    public boolean hasItemInDoubt() {
        return inDoubt;
    }

    public boolean isEmpty() {
        return lines.isEmpty();
    }
}
