package herald.app;

import herald.campaign.ReplayOptions;
import herald.campaign.ReplayResult;
import herald.engine.history.Chronicle;
import herald.engine.history.Opening;
import herald.game.table.Fault;
import herald.game.table.Faults;
import herald.game.table.Location;
import herald.game.text.PlayerId;
import java.io.IOException;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Works out a campaign's {@link Status}. */
final class StatusReader {
    private StatusReader() {}

    static Reply<Status> read(OpenCampaign open, String now) throws IOException {
        Instant time = open.time(now);
        Chronicle published = open.campaign().chronicle(open.ledger(), open.faults());
        Status.Closed lastClosed = published.steps().stream()
                .filter(step -> !step.uneventful())
                .reduce((earlier, later) -> later)
                .map(last -> new Status.Closed(last.opening().title(), last.closed()))
                .orElse(null);
        Map<PlayerId, Integer> missed = new LinkedHashMap<>();
        published.info().roster().ids().forEach(player -> missed.put(player, published.missedTurns(player)));
        missed.values().removeIf(turns -> turns == 0);

        ReplayResult result = open.replay(open.key()).run(open.ledger(), ReplayOptions.at(time));
        Status.Condition condition = condition(result, open.faults(), time);
        PlayState state = switch (condition) {
            case WAITING, OVERDUE -> PlayState.of(result);
            // Stop at the complete step, because a later step such as a retreat would reveal its orders.
            case COMPLETE ->
                new PlayState(StepSummary.of(result.closed().get(0).step().opening(), List.of()), true, null);
            case FAULTY, HISTORY_CHANGED -> PlayState.of(open.ledger(), List.of(), true);
        };
        List<Location> places =
                open.faults().all().stream().map(Fault::at).distinct().toList();
        // The context leaves out the warnings, because they may quote orders too.
        return new Reply.Done<>(
                new Status(
                        lastClosed,
                        missed,
                        condition,
                        state,
                        places,
                        open.ledger().begun()),
                open.context(new Faults()));
    }

    private static Status.Condition condition(ReplayResult result, Faults faults, Instant now) {
        if (result.changesHistory()) {
            return Status.Condition.HISTORY_CHANGED;
        }
        if (faults.any()) {
            return Status.Condition.FAULTY;
        }
        if (!result.closed().isEmpty()) {
            return Status.Condition.COMPLETE;
        }
        Optional<Instant> deadline = Optional.ofNullable(result.ledger().open()).map(Opening::deadline);
        return deadline.filter(now::isAfter).isPresent() ? Status.Condition.OVERDUE : Status.Condition.WAITING;
    }
}
