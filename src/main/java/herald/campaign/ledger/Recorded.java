package herald.campaign.ledger;

import herald.game.Step;
import herald.game.history.ClosedStep;
import herald.game.history.Outcome;

/**
 * A closed step, with what the ledger keeps in order to notice that its inputs have changed.
 *
 * @param fingerprint of the cell values that the rules used
 * @param files of the bytes that those cells came from; while it holds, no sheet need be opened
 */
public record Recorded(ClosedStep closed, String fingerprint, String files) {
    public Step step() {
        return closed.step();
    }

    public Outcome outcome() {
        return closed.outcome();
    }
}
