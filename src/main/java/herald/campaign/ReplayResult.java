package herald.campaign;

import herald.campaign.ledger.Ledger;
import herald.campaign.ledger.LedgerEntry;
import herald.engine.history.Draft;
import herald.game.Form;
import herald.game.Wait;
import herald.game.report.Report;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The result of a replay, none of which has been saved yet.
 *
 * @param ledger the ledger after closing every step that can close and accepting the changes
 * @param changes how closed steps would now come out differently; empty if they are unchanged
 * @param closed the steps that this run closes
 * @param open the step that is left open, as it would come out now; null once the campaign has ended
 * @param openStepAnswered whether any sheet of that step has an answer
 */
public record ReplayResult(
        Ledger ledger,
        Report changes,
        List<Draft> closed,
        @Nullable Draft open,
        boolean openStepAnswered) {
    public boolean changesHistory() {
        return !changes.sections().isEmpty();
    }

    /** Returns the decisions that the open step still lacks. */
    public List<Wait> waiting() {
        return open == null ? List.of() : open.waiting();
    }

    /**
     * Returns the step that the moderator is working on, which is the last one that has any answers, or else the open
     * one.
     */
    public Optional<Draft> inHand() {
        if (open != null
                && (closed.isEmpty()
                        || !open.waiting().equals(open.step().opening().waiting())
                        || !open.orders().isEmpty())) {
            return Optional.of(open);
        }
        return closed.stream()
                .filter(draft -> !draft.step().uneventful())
                .reduce((earlier, later) -> later.step().opening().waiting().isEmpty() ? earlier : later)
                .or(() -> Optional.ofNullable(open));
    }

    /** The ledger as it stands while that step is still open. */
    public Ledger before(Draft draft) {
        List<LedgerEntry> earlier = ledger.steps().stream()
                .takeWhile(step -> !step.step().equals(draft.step().step()))
                .toList();
        return earlier.size() == ledger.steps().size()
                ? ledger
                : ledger.withSteps(ledger.start(), earlier)
                        .withOpen(draft.step().opening(), Form.EMPTY, List.of());
    }
}
