package herald.cli;

import herald.app.CampaignService;
import herald.app.Change;
import herald.app.ChangePlan;
import herald.app.OutputOptions;
import herald.app.PublishResult;
import herald.app.Reply;
import herald.app.StepSummary;
import herald.game.Wait;
import herald.game.table.Cell;
import herald.game.table.Faults;
import herald.game.table.Location;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.Moment;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Plans a change, asks the moderator where that is called for, and commits it.
 *
 * @param yes whether he has agreed beforehand, with {@code --yes}
 */
record ChangeRunner(Terminal terminal, CampaignService service, boolean yes) {
    /** The most attempts at one change. A folder that changes this often is being written by another program, such as a sync tool. */
    private static final int MOST_PLANS = 5;

    Exit run(Path campaign, Change change, String now, OutputOptions out) throws IOException {
        return run(() -> service.plan(campaign, change, now, out), 1);
    }

    private Exit run(Supplier<Reply<ChangePlan>> planner, int attempt) throws IOException {
        return ReplyPrinter.printWithFiles(planner.get(), terminal, (plan, printer) -> {
            ChangePlan.Summary summary = plan.summary();
            printer.warnings();
            printer.changes(summary.amendments());
            Optional.ofNullable(summary.action()).ifPresent(printer::say);
            if (!yes && terminal.interactive() && summary.changesPlay() && !confirmed(summary, printer)) {
                printer.say(Message.of("cli.confirm.declined"));
                return Exit.DONE;
            }
            if (!yes && !terminal.interactive() && !summary.risks().isEmpty()) {
                summary.risks().forEach(printer::complain);
                printer.complain(Message.of("cli.risk.refused"));
                return Exit.FAULTS;
            }
            Reply<PublishResult> published = service.commit(plan);
            if (published instanceof Reply.Stale && attempt < MOST_PLANS) {
                printer.say(Message.of("cli.stale.again"));
                return run(planner, attempt + 1);
            }
            return ReplyPrinter.print(published, terminal, (output, after) -> report(summary, output, after));
        });
    }

    /** Shows what is about to close, so that an unsaved sheet or a forgotten player is noticed in time, and asks. */
    private boolean confirmed(ChangePlan.Summary summary, ReplyPrinter printer) throws IOException {
        for (ChangePlan.ClosingStep step : summary.closing()) {
            printer.step("cli.confirm.step", step.step());
            step.sheets()
                    .forEach(sheet -> printer.item(Message.of("cli.confirm.sheet")
                            .with("file", sheet.file())
                            .with("saved", new Moment(sheet.saved()))
                            .with("open", sheet.openElsewhere() ? 1 : 0)));
            step.orders()
                    .forEach((player, count) -> printer.item(Message.of("cli.confirm.orders")
                            .with("player", player)
                            .with("count", count)));
            step.step()
                    .waiting()
                    .forEach(wait -> printer.item(Message.of("cli.confirm.default")
                            .with("what", wait.what())
                            .with("players", Listing.and(wait.players()))));
        }
        summary.risks().forEach(printer::say);
        String answer =
                terminal.ask(printer.text(Message.of("cli.confirm.question"))).orElse("");
        return new Cell(answer, Location.ofFile("")).yes(new Faults());
    }

    private Exit report(ChangePlan.Summary summary, PublishResult output, ReplyPrinter printer) {
        summary.closing().forEach(closed -> printer.step("cli.closed", closed.step()));
        Exit exit = printer.output(output);
        service.acknowledge(output);
        printer.state(summary.after());
        Path sheet = output.nextSheet();
        StepSummary open = summary.after().open();
        if (sheet != null && open != null && summary.action() == null) {
            Message advice = open.waiting().stream().allMatch(Wait::hasDefault)
                    ? ReplyPrinter.advice("cli.next.orders", summary.after())
                    : Message.of("cli.next.results");
            printer.say(advice.with("sheet", sheet.toString()));
        }
        return exit;
    }
}
