package herald.engine.history;

import herald.game.Step;
import herald.game.Wait;
import herald.game.report.Report;
import herald.game.report.Viewer;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A step as it was announced to the players.
 *
 * @param waiting the decisions that were owed when it opened
 * @param commitment the hash of the secret that its dice come from
 * @param deadlineMoves how often the published deadline has been changed, which calendars need to know
 * @param revised when the deadline was last changed, or else when the step opened
 * @param campaignId identifies the campaign in calendars and feeds, even after renaming. It is blank if the step was opened by a version of
 *     Herald that kept none
 * @param announced false if the step opened and closed in the same run as the step before it in its turn
 */
public record Opening(
        Step step,
        Message title,
        Instant opened,
        @Nullable Instant deadline,
        Report notices,
        List<Wait> waiting,
        String commitment,
        int deadlineMoves,
        Instant revised,
        String campaignId,
        boolean announced) {

    /** The same step with that deadline. If it is a different one, the change is counted and dated. */
    public Opening dueAt(@Nullable Instant time, Instant now) {
        return Objects.equals(time, deadline)
                ? this
                : new Opening(
                        step,
                        title,
                        opened,
                        time,
                        notices,
                        waiting,
                        commitment,
                        deadlineMoves + 1,
                        now,
                        campaignId,
                        announced);
    }

    /** The same step and times, with what it asks and announces brought up to date. */
    public Opening asking(Message newTitle, Report newNotices, List<Wait> owed, String newCommitment) {
        return new Opening(
                step,
                newTitle,
                opened,
                deadline,
                newNotices,
                owed,
                newCommitment,
                deadlineMoves,
                revised,
                campaignId,
                announced);
    }

    /** Returns the same step marked as announced, so that its report begins a new post. */
    public Opening announce() {
        return new Opening(
                step, title, opened, deadline, notices, waiting, commitment, deadlineMoves, revised, campaignId, true);
    }

    /** Returns the step with only the decisions that this player owes, and with no notices. */
    public Opening owedBy(PlayerId player) {
        return asking(
                title,
                Report.EMPTY,
                waiting.stream().filter(wait -> wait.players().contains(player)).toList(),
                commitment);
    }

    public Opening seenBy(Viewer viewer) {
        return asking(title, notices.seenBy(viewer), Wait.seenBy(waiting, viewer), commitment);
    }
}
