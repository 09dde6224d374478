package herald.app;

import herald.game.Ending;
import herald.game.Wait;
import herald.game.board.Player;
import herald.game.report.Report;
import herald.game.report.Verdict;
import herald.game.table.Fault;
import herald.game.text.Message;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that the moderator needs to know about the open step. If he {@linkplain OrderSecrecy also plays}, it holds no
 * order and no draft.
 *
 * @param step null once the campaign has ended
 * @param players empty while faults keep the step from being played
 * @param changes how closed steps would now come out differently
 * @param unannounced whether the set-up has changed the step's deadline or players since they were published
 */
public record StepOverview(
        Stage stage,
        @Nullable StepSummary step,
        boolean takesOrders,
        @Nullable Ending ending,
        List<PlayerOrders> players,
        List<OpenQuestion> questions,
        List<Fault> faults,
        List<Fault> warnings,
        Report changes,
        CheckResult.@Nullable Preview preview,
        boolean unannounced) {

    /** The stage of the open step, which decides what the moderator must do next. */
    public enum Stage {
        HISTORY_CHANGED,
        QUESTIONS,
        FAULTS,
        NOT_BEGUN,
        READY,
        WAITING,
        ENDED
    }

    /**
     * One player's progress in the open step.
     *
     * @param owed what is still missing from him
     * @param sent how many orders he has sent
     * @param verdicts how his orders were read, and what their outcome would be
     */
    public record PlayerOrders(Player player, List<Message> owed, int sent, List<Verdict> verdicts) {}

    /** Whether the rules have a default for every missing decision. A battle's result has no default. */
    public boolean mayClose() {
        return step != null && step.waiting().stream().allMatch(Wait::hasDefault);
    }
}
