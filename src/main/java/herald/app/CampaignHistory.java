package herald.app;

import herald.engine.history.Chronicle;
import herald.engine.history.ClosedStep;
import herald.game.Step;
import herald.game.table.Faults;
import herald.game.text.Message;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The closed steps of a campaign, without the uneventful ones.
 *
 * @param steps the latest first
 * @param turn the turn that play has reached
 */
public record CampaignHistory(List<Closed> steps, int turn, boolean begun) {

    /**
     * One closed step.
     *
     * @param revision starts at 1 and rises by 1 with each amendment or reopening; 0 while the step is undone
     * @param superseded whether the step has an earlier report that is still published
     */
    public record Closed(Step step, Message title, Instant time, int revision, boolean superseded) {}

    static CampaignHistory of(OpenCampaign open) throws IOException {
        Chronicle chronicle = open.campaign().chronicle(open.ledger(), new Faults());
        List<ClosedStep> superseded = chronicle.corrections().stream()
                .flatMap(correction -> correction.superseded().stream())
                .toList();
        Set<Step> replaced = superseded.stream().map(ClosedStep::step).collect(Collectors.toSet());
        Map<Step, Closed> steps = new LinkedHashMap<>();
        for (ClosedStep step : chronicle.steps()) {
            if (!step.uneventful() || replaced.contains(step.step())) {
                steps.put(step.step(), closed(step, step.revision(), replaced.contains(step.step())));
            }
        }
        // An undone step has no revision in force, but is listed because its old report may still have to be withdrawn.
        superseded.forEach(old -> steps.putIfAbsent(old.step(), closed(old, 0, true)));
        List<Closed> latestFirst = new ArrayList<>(steps.values());
        Collections.reverse(latestFirst);
        return new CampaignHistory(
                latestFirst, open.campaign().turn(open.ledger()), open.ledger().begun());
    }

    private static Closed closed(ClosedStep step, int revision, boolean superseded) {
        return new Closed(step.step(), step.opening().title(), step.closed(), revision, superseded);
    }
}
