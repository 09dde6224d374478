package herald.engine.history;

import herald.game.Step;
import herald.game.report.Viewer;
import herald.game.text.PlayerId;
import java.time.Instant;
import java.util.List;

/**
 * A step that has closed, with its outcome.
 *
 * @param played the outcome, which for a step in the ledger is read only when it is wanted
 * @param revision 1, and 1 more for each time that it was amended or reopened
 * @param stamp changes whenever anything else here does, so that output can tell what it has already written
 */
public record ClosedStep(Opening opening, Instant closed, Lazy<Outcome> played, int revision, String stamp) {
    public ClosedStep(Opening opening, Instant closed, Outcome outcome, int revision, String stamp) {
        this(opening, closed, new Lazy<>(() -> outcome), revision, stamp);
    }

    public Outcome outcome() {
        return played.get();
    }

    public Step step() {
        return opening.step();
    }

    /** Whether the step closed by itself with nothing to report, so that it needs no post or page of its own. */
    public boolean uneventful() {
        return opening.waiting().isEmpty()
                && outcome().report().sections().isEmpty()
                && outcome().rolls().isEmpty()
                && outcome().ending() == null;
    }

    /** Whether this step opened and closed in the run that closed an earlier step of its turn. */
    public boolean closedWith(ClosedStep earlier) {
        return !opening.announced()
                && closed.equals(earlier.closed)
                && step().turn() == earlier.step().turn();
    }

    public ClosedStep seenBy(Viewer viewer) {
        // Naming a player as silent would reveal that he owed a decision, which may be hidden from this viewer.
        List<PlayerId> unnamed = opening.waiting().stream()
                .filter(wait -> wait.isHiddenFrom(viewer))
                .flatMap(wait -> wait.players().stream())
                .toList();
        return new ClosedStep(
                opening.seenBy(viewer), closed, outcome().seenBy(viewer).notCallingSilent(unnamed), revision, stamp);
    }
}
