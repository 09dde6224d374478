package herald.app;

import herald.campaign.CampaignFolder;
import herald.campaign.Corrections;
import herald.campaign.DiceKey;
import herald.campaign.ReplayOptions;
import herald.campaign.ReplayResult;
import herald.campaign.ledger.Ledger;
import herald.engine.history.Draft;
import herald.engine.history.Opening;
import herald.game.report.Report;
import herald.game.report.Verdict;
import herald.game.text.Message;
import herald.game.text.Moment;
import herald.game.text.PlayerId;
import herald.publish.PublishRequest;
import herald.publish.Publisher;
import herald.publish.Target;
import herald.sheets.SheetFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Works out what a {@link Change} would do to one campaign, and finds the faults that would stop it. */
final class ChangePlanner {
    private final OpenCampaign open;
    private final FolderSnapshot inputs;
    private final Instant now;
    private final OutputOptions out;
    private final OutputFolder output;

    ChangePlanner(OpenCampaign open, FolderSnapshot inputs, String now, OutputOptions out) {
        this.open = open;
        this.inputs = inputs;
        this.now = open.time(now);
        this.out = out;
        this.output = new OutputFolder(out.folder(), open.root());
    }

    Reply<ChangePlan> plan(Change change) throws IOException {
        output.requireOwnedBy(open.ledger());
        if (change instanceof Change.Publish publish) {
            return publish(publish);
        }
        open.requireWholeLedger();
        if (open.faults().any()) {
            return open.faulty();
        }
        open.requireBegun();
        if (change instanceof Change.Withdraw withdraw) {
            return withdraw(withdraw.step());
        }
        return change instanceof Change.Reopen ? reopen() : rekey();
    }

    private Reply<ChangePlan> publish(Change.Publish publish) throws IOException {
        ReplayOptions close = open.replayOptions(publish.close(), now);
        if (publish.close().closesAny() && !out.targets().equals(Set.of(Target.MODERATOR))) {
            open.loadMapEarly();
        }
        DiceKey key = open.key();
        ReplayResult result = open.replay(key).run(open.ledger(), close);
        if (result.changesHistory() && !publish.amend()) {
            return open.historyChanged(result.changes());
        }
        if (open.faults().any()) {
            return open.faulty();
        }
        PublishRequest request = request(result.ledger());
        if (!result.closed().isEmpty() || !Publisher.hasSameSources(request)) {
            Publisher.check(request, open.faults());
        }
        List<ChangePlan.ClosingStep> closing = new ArrayList<>();
        for (Draft draft : result.closed()) {
            if (!draft.step().uneventful()) {
                closing.add(describe(draft));
            }
        }
        ChangePlan.Summary summary =
                new ChangePlan.Summary(null, result.changes(), closing, risks(closing, close), PlayState.of(result));
        return open.reply(new ChangePlan(summary, open, inputs, result.ledger(), key, out));
    }

    private ChangePlan.ClosingStep describe(Draft draft) throws IOException {
        CampaignFolder folder = open.campaign().folder();
        List<ChangePlan.SavedSheet> sheets = new ArrayList<>();
        for (CampaignFolder.SheetFile sheet : folder.bearingOn(draft.step().step())) {
            sheets.add(new ChangePlan.SavedSheet(
                    folder.shown(sheet.path()),
                    Files.getLastModifiedTime(sheet.path()).toInstant(),
                    SheetFiles.isOpenElsewhere(sheet.path())));
        }
        Map<PlayerId, Integer> orders = new TreeMap<>();
        draft.orders().forEach(order -> orders.merge(order.player(), 1, Integer::sum));
        List<Verdict> defaults = draft.step().outcome().report().all(Verdict.class).stream()
                .filter(verdict -> verdict.typed().isEmpty()
                        && draft.waiting().stream()
                                .anyMatch(wait -> wait.players().contains(verdict.player())))
                .toList();
        return new ChangePlan.ClosingStep(
                StepSummary.of(draft.step().opening(), draft.waiting()), sheets, orders, defaults);
    }

    /**
     * Lists the risks of closing now: a deadline that has not passed while decisions are missing, and sheets that are open in another
     * program. Closing early is no risk if the moderator named the step with {@code --close-step}, which shows that he means it.
     */
    private List<Message> risks(List<ChangePlan.ClosingStep> closing, ReplayOptions close) {
        Opening published = open.ledger().open();
        Stream<Message> early = closing.stream()
                .map(ChangePlan.ClosingStep::step)
                .filter(step -> published != null && published.step().equals(step.step()))
                .filter(step -> !step.waiting().isEmpty() && !close.names(step.step(), open.campaign()))
                .flatMap(step -> Stream.ofNullable(step.deadline())
                        .filter(now::isBefore)
                        .map(deadline -> Message.of("cli.risk.not-due")
                                .with("title", step.title())
                                .with("deadline", new Moment(deadline))));
        Stream<Message> unsaved = closing.stream()
                .flatMap(step -> step.sheets().stream())
                .filter(ChangePlan.SavedSheet::openElsewhere)
                .map(sheet -> Message.of("cli.risk.open-sheet").with("file", sheet.file()));
        return Stream.concat(early, unsaved).distinct().toList();
    }

    private Reply<ChangePlan> reopen() throws IOException {
        DiceKey key = open.key();
        Ledger reopened = Corrections.reopen(open.replay(key), open.ledger(), now)
                .orElseThrow(() -> new RefusedException(Message.of("cli.reopen.nothing")));
        Opening step =
                open.ledger().steps().get(reopened.steps().size()).closed().opening();
        boolean secretOut =
                open.campaign().rules().rollsDice() && open.ledger().revealed().containsKey(step.commitment());
        return correction(
                reopened,
                key,
                Message.of("cli.reopen.what").with("title", step.title()).with("secret", secretOut ? 1 : 0));
    }

    private Reply<ChangePlan> rekey() throws IOException {
        DiceKey key = DiceKey.make();
        return correction(Corrections.rekey(open.replay(key), open.ledger(), now), key, Message.of("cli.rekey.what"));
    }

    private Reply<ChangePlan> withdraw(String step) throws IOException {
        Ledger without = Corrections.withdraw(open.ledger(), open.step("STEP", step))
                .orElseThrow(() ->
                        new RefusedException(Message.of("cli.withdraw.nothing").with("step", step)));
        return correction(without, open.key(), Message.of("cli.withdraw.what").with("step", step));
    }

    private Reply<ChangePlan> correction(Ledger ledger, DiceKey key, Message action) throws IOException {
        Publisher.check(request(ledger), open.faults());
        ChangePlan.Summary summary = new ChangePlan.Summary(
                action, Report.EMPTY, List.of(), List.of(), PlayState.of(ledger, List.of(), true));
        return open.reply(new ChangePlan(summary, open, inputs, ledger, key, out));
    }

    private PublishRequest request(Ledger ledger) throws IOException {
        return open.publishRequest(ledger, output, out.targets(), ProgressListener.NONE);
    }
}
