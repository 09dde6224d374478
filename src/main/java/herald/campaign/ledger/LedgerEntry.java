package herald.campaign.ledger;

import herald.engine.history.ClosedStep;
import herald.engine.history.Outcome;
import herald.game.Step;

/**
 * A closed step, with the digests by which Herald notices that its inputs have changed.
 *
 * @param fingerprint a digest of the cell values that the rules used
 * @param files a digest of the files that those cells came from; while it matches, no sheet need be opened
 */
public record LedgerEntry(ClosedStep closed, String fingerprint, String files) {
    public Step step() {
        return closed.step();
    }

    public Outcome outcome() {
        return closed.outcome();
    }
}
