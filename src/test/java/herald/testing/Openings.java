package herald.testing;

import herald.engine.history.Opening;
import herald.game.Step;
import herald.game.Wait;
import herald.game.report.Report;
import herald.game.text.Message;
import java.time.Instant;
import java.util.List;

/** Makes the opening of a step for tests that play without a campaign folder. */
public final class Openings {
    private Openings() {}

    /** Returns an announced step whose deadline, which may be null, has never been changed. */
    public static Opening of(
            Step step,
            Message title,
            Instant opened,
            Instant deadline,
            Report notices,
            List<Wait> waiting,
            String commitment) {
        return new Opening(step, title, opened, deadline, notices, waiting, commitment, 0, opened, "", true);
    }
}
