package herald.campaign;

import herald.campaign.ledger.Ledger;
import herald.engine.history.Opening;
import herald.game.Step;
import herald.game.Wait;
import java.util.Comparator;
import java.util.List;

/**
 * Decides whether a step that has been played with its sheets may close.
 *
 * @param stored the ledger before this run
 */
record ClosingRule(Campaign campaign, TurnSheets sheets, Ledger stored, ReplayOptions options) {

    /**
     * Whether the step closes in this run.
     *
     * @param opensATurn whether it is a turn's first step. Such a step never closes by itself, or a campaign in which nobody owes a
     *     decision would never stop
     */
    boolean closes(Step step, List<Wait> waiting, boolean opensATurn) {
        if (!waiting.stream().allMatch(Wait::hasDefault)) {
            return false;
        }
        boolean hasASheet =
                stored.begun() ? sheets.isAnswered(step) : !sheets.answers(step).isEmpty();
        return (waiting.isEmpty() && (!opensATurn || hasASheet)) || takesDefaults(step);
    }

    private boolean takesDefaults(Step step) {
        if (options.names(step, campaign)) {
            return true;
        }
        if (!options.deadlinePassed()) {
            return false;
        }
        Comparator<Step> sequence = campaign.umpire().sequence();
        if (!stored.begun()) {
            return sheets.lastWithASheet()
                    .filter(last -> sequence.compare(step, last) <= 0)
                    .isPresent();
        }
        // Only the step that the players were asked for can be overdue, or an earlier one after an amendment.
        Opening open = stored.open();
        int order = open == null ? -1 : sequence.compare(step, open.step());
        return order < 0 || (order == 0 && sheets.isAnswered(step));
    }
}
