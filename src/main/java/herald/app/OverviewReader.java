package herald.app;

import herald.app.StepOverview.Stage;
import herald.campaign.Replay;
import herald.campaign.ReplayOptions;
import herald.campaign.ReplayResult;
import herald.engine.history.Draft;
import herald.engine.history.Opening;
import herald.game.Wait;
import herald.game.board.Player;
import herald.game.report.Report;
import herald.game.report.Verdict;
import herald.game.table.Fault;
import herald.game.table.Faults;
import herald.game.text.PlayerId;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Plays the sheets once, writes the preview, and makes a {@link StepOverview} of what it found. */
final class OverviewReader {
    private final OpenCampaign open;
    private final Replay replay;
    private final ReplayResult result;
    private final boolean secret;

    OverviewReader(OpenCampaign open) throws IOException {
        this.open = open;
        this.replay = open.replay(open.key());
        this.result = replay.run(open.ledger(), ReplayOptions.at(open.time("")));
        this.secret = OrderSecrecy.isOn(open.root());
    }

    Reply<StepOverview> read(OutputFolder output) throws IOException {
        Reply<CheckResult> checked = StepChecker.check(open, result, output);
        CheckResult.Preview preview =
                checked instanceof Reply.Done<CheckResult> done ? done.value().preview() : null;
        if (preview == null) {
            FaultPreview.write(checked, output);
        }
        Optional<Draft> draft = checked instanceof Reply.Done ? firstUnclosed() : Optional.empty();
        StepSummary step = draft.map(first -> StepSummary.of(first.step().opening(), first.waiting()))
                .or(() -> open.openStep().map(opening -> StepSummary.of(opening, List.of())))
                .orElse(null);
        List<OpenQuestion> questions =
                new QuestionRows(open, replay).among(open.faults().all());
        List<Fault> faults = new ArrayList<>(open.faults().all());
        questions.forEach(question -> faults.remove(question.fault()));

        StepOverview overview = new StepOverview(
                stage(questions, faults, step),
                step,
                step != null && open.campaign().umpire().spec(step.step()).takesOrders(),
                PlayState.of(open.ledger(), List.of(), true).ending(),
                draft.map(this::players).orElse(List.of()),
                secret ? questions.stream().map(OpenQuestion::withoutWords).toList() : questions,
                OrderSecrecy.shown(open.root(), faults),
                OrderSecrecy.shown(open.root(), open.faults().warnings()),
                result.changes(),
                shown(preview),
                draft.filter(this::isUnannounced).isPresent());
        return new Reply.Done<>(overview, open.context(new Faults()));
    }

    /**
     * Returns the preview as it may be shown. A moderator who also plays sees only the reminder, and not even that if it belongs to a step
     * after the open one.
     */
    private CheckResult.@Nullable Preview shown(CheckResult.@Nullable Preview preview) {
        if (preview == null || !secret) {
            return preview;
        }
        return result.closed().isEmpty() ? preview.reminderOnly() : null;
    }

    /**
     * Returns the draft of the first unpublished step. Later steps are left out, because a retreat or a battle would reveal the orders of
     * the complete step before it.
     */
    private Optional<Draft> firstUnclosed() {
        return result.closed().stream()
                .filter(draft -> open.ledger().begun() || !draft.step().uneventful())
                .findFirst()
                .or(() -> Optional.ofNullable(result.open()));
    }

    private Stage stage(List<OpenQuestion> questions, List<Fault> faults, @Nullable StepSummary step) {
        if (result.changesHistory()) {
            return Stage.HISTORY_CHANGED;
        }
        if (!questions.isEmpty() || !faults.isEmpty()) {
            return questions.isEmpty() ? Stage.FAULTS : Stage.QUESTIONS;
        }
        if (!open.ledger().begun()) {
            return Stage.NOT_BEGUN;
        }
        if (step == null) {
            return Stage.ENDED;
        }
        return step.waiting().isEmpty() ? Stage.READY : Stage.WAITING;
    }

    private boolean isUnannounced(Draft draft) {
        Opening published = open.ledger().open();
        Opening now = draft.step().opening();
        return published != null
                && result.closed().isEmpty()
                && !(Objects.equals(published.deadline(), now.deadline())
                        && playersAsked(published).equals(playersAsked(now)));
    }

    private static Set<PlayerId> playersAsked(Opening opening) {
        return opening.waiting().stream()
                .flatMap(wait -> wait.players().stream())
                .collect(Collectors.toSet());
    }

    private List<StepOverview.PlayerOrders> players(Draft draft) {
        Set<PlayerId> asked = playersAsked(draft.step().opening());
        return open.campaign().umpire().referee(draft.step().step().turn()).roster().players().stream()
                .map(player -> ordersOf(player, draft))
                .filter(orders -> asked.contains(orders.player().id())
                        || orders.sent() > 0
                        || !orders.owed().isEmpty())
                .toList();
    }

    private StepOverview.PlayerOrders ordersOf(Player player, Draft draft) {
        Report report = secret ? Report.EMPTY : draft.step().outcome().report();
        return new StepOverview.PlayerOrders(
                player,
                draft.waiting().stream()
                        .filter(wait -> wait.players().contains(player.id()))
                        .map(Wait::what)
                        .distinct()
                        .toList(),
                (int) draft.orders().stream()
                        .filter(order -> order.player().equals(player.id()))
                        .count(),
                report.all(Verdict.class).stream()
                        .filter(verdict -> verdict.player().equals(player.id())
                                && !verdict.typed().isEmpty())
                        .toList());
    }
}
