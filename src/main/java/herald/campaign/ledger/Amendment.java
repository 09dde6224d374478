package herald.campaign.ledger;

import herald.engine.history.Correction;
import herald.game.report.Event;
import herald.game.report.Reporter;
import herald.game.text.Message;
import java.util.List;

/**
 * A correction as the ledger keeps it.
 *
 * @param withdrawn whether the reports that it replaced are no longer published, because they revealed a secret
 */
public record Amendment(Correction correction, boolean withdrawn) {
    Correction published() {
        if (!withdrawn) {
            return correction;
        }
        // The list of changes quotes the old report, so it is withdrawn too.
        Reporter note = new Reporter();
        note.add(Message.of("campaign.changes.withdrawn"), Event.of("", Message.of("campaign.changes.withdrawn-why")));
        return new Correction(
                correction.number(),
                correction.kind(),
                correction.made(),
                correction.step(),
                note.report(),
                List.of(),
                correction.superseded());
    }
}
