package herald.testing;

import herald.engine.Umpire.OpenStep;
import herald.engine.history.CampaignInfo;
import herald.engine.history.Chronicle;
import herald.engine.history.ClosedStep;
import herald.engine.history.Opening;
import herald.engine.history.Outcome;
import herald.game.Form;
import herald.game.Referee;
import herald.game.Step;
import herald.game.Survey;
import herald.game.dice.Secret;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What a ledger would keep of a test's game, by a clock that gives each step three days. */
final class Annals {
    private static final Instant START = Instant.parse("2026-01-05T20:00:00Z");
    private static final Duration A_STEP = Duration.ofDays(3);

    private final List<ClosedStep> steps = new ArrayList<>();

    Optional<ClosedStep> last() {
        return steps.isEmpty() ? Optional.empty() : Optional.of(steps.get(steps.size() - 1));
    }

    Instant deadline() {
        return START.plus(A_STEP.multipliedBy(steps.size() + 1L));
    }

    Opening opening(OpenStep open, Referee referee, Secret key) {
        Step step = open.step();
        return Openings.of(
                step,
                referee.title(step),
                deadline().minus(A_STEP),
                deadline(),
                open.notices(),
                open.waiting(),
                key.ofTurn(step.turn(), 0).commitment());
    }

    void close(Opening opening, Outcome outcome, int stamp) {
        steps.add(new ClosedStep(opening, deadline(), outcome, 1, opening.step() + "#" + stamp));
    }

    /** Once the game has ended, no step is open and every secret is out. */
    Chronicle chronicle(CampaignInfo info, Survey start, Opening open, Form form, Secret key) {
        Map<String, Secret> secrets = new LinkedHashMap<>();
        steps.stream()
                .filter(closed ->
                        open == null || closed.step().turn() < open.step().turn())
                .forEach(closed -> secrets.put(
                        closed.opening().commitment(), key.ofTurn(closed.step().turn(), 0)));
        return new Chronicle(info, start, List.copyOf(steps), open, form, List.of(), secrets, Map.of());
    }
}
