package herald.campaign;

import herald.game.Step;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Says which steps a replay may close.
 *
 * @param deadlinePassed whether the open step takes the rules' defaults for what it lacks, if it has any answer. In a campaign that has no
 *     ledger yet, so does every step up to the last one that has a sheet
 * @param upTo every step up to this one takes the defaults, answered or not
 * @param replayAll whether closed steps are played again even though their inputs are unchanged
 */
public record ReplayOptions(
        boolean deadlinePassed, @Nullable Step upTo, boolean replayAll, Instant now) {

    /** Closes what is complete, and nothing else. */
    public static ReplayOptions at(Instant now) {
        return new ReplayOptions(false, null, false, now);
    }

    /** Whether the moderator has named this step, or a later one, as a step to close. */
    public boolean names(Step step, Campaign campaign) {
        return upTo != null && campaign.umpire().sequence().compare(step, upTo) <= 0;
    }
}
