package herald.app;

import herald.engine.history.Draft;
import herald.engine.history.Opening;
import herald.game.Step;
import herald.game.Wait;
import herald.game.text.Message;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A step's title, deadline and missing decisions, without any of its orders.
 *
 * @param waiting the decisions that the step lacks
 */
public record StepSummary(
        Step step, Message title, @Nullable Instant deadline, List<Wait> waiting) {
    static StepSummary of(Opening opening, List<Wait> waiting) {
        return new StepSummary(opening.step(), opening.title(), opening.deadline(), waiting);
    }

    /** Summarises the steps, leaving out the uneventful ones. */
    static List<StepSummary> ofEventful(List<Draft> steps) {
        return steps.stream()
                .filter(draft -> !draft.step().uneventful())
                .map(draft -> of(draft.step().opening(), draft.waiting()))
                .toList();
    }
}
