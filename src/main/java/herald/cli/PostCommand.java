package herald.cli;

import herald.app.CampaignService;
import herald.app.Installation;
import herald.app.OutboxTask;
import herald.app.PostOptions;
import herald.app.Posted;
import herald.app.Reply;
import herald.game.table.Cell;
import herald.game.table.Faults;
import herald.game.table.Location;
import herald.game.text.Message;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Send what was published: the archive, the posts, the wiki's pages and the private reports.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  herald post my-war                show what would go where, and ask",
            "  herald post my-war --reminders    remind the late, and send receipts",
            "  herald post my-war --pasted       you have posted the rest by hand"
        })
final class PostCommand implements Action {
    @Parameters(paramLabel = "DIR", description = "The campaign's folder.")
    Path root = Path.of("");

    @Option(
            names = {"-y", "--yes"},
            description = "Send without asking.")
    boolean yes;

    @Option(names = "--dry-run", description = "Show what would be sent, and stop.")
    boolean dryRun;

    @Option(names = "--reminders", description = "Send the open step's reminder and receipts instead.")
    boolean reminders;

    @ArgGroup
    ByHand byHand = new ByHand();

    @Mixin
    Options.Out out = new Options.Out();

    @Mixin
    Options.Now now = new Options.Now();

    /** The options by which the moderator reports what he has posted or checked by hand. */
    static final class ByHand {
        @Option(
                names = "--pasted",
                description = "Send nothing, and record the waiting posts and messages as sent by hand.")
        boolean pasted;

        @Option(names = "--arrived", description = "An item that Herald is in doubt about did arrive.")
        boolean arrived;

        @Option(names = "--resend", description = "An item that Herald is in doubt about did not arrive.")
        boolean resend;

        PostOptions.InDoubt inDoubt() {
            return arrived
                    ? PostOptions.InDoubt.ARRIVED
                    : resend ? PostOptions.InDoubt.RESEND : PostOptions.InDoubt.LOOK;
        }
    }

    @Override
    public Exit run(Terminal terminal, Installation installation) throws IOException {
        CampaignService service = TerminalProgress.service(terminal, installation);
        if (byHand.pasted) {
            return recordAsPasted(service, terminal);
        }
        PostOptions options = new PostOptions(reminders, now.time, byHand.inDoubt());
        return ReplyPrinter.print(service.planPost(root, options, out.folder), terminal, (plan, printer) -> {
            printer.say(Message.of(plan.isEmpty() ? "remote.plan.nothing" : "remote.plan.title"));
            plan.lines().forEach(printer::item);
            plan.notes().forEach(printer::say);
            if (dryRun || !yes) {
                plan.problems().forEach(printer::say);
            }
            return plan.isEmpty()
                    ? Exit.DONE
                    : ifAgreed(
                            "remote.plan.question",
                            terminal,
                            printer,
                            () -> ReplyPrinter.print(service.post(plan), terminal, PostCommand::print));
        });
    }

    private Exit recordAsPasted(CampaignService service, Terminal terminal) throws IOException {
        Reply<List<OutboxTask>> list =
                reminders ? service.reminders(root, now.time, out.folder) : service.outbox(root, out.folder);
        return ReplyPrinter.print(list, terminal, (tasks, printer) -> {
            List<OutboxTask> waiting = tasks.stream()
                    .filter(task ->
                            task.state() == OutboxTask.State.TO_SEND || task.state() == OutboxTask.State.IN_DOUBT)
                    .filter(task -> !task.text().isEmpty())
                    .toList();
            printer.say(Message.of(waiting.isEmpty() ? "remote.plan.nothing" : "remote.pasted.title"));
            waiting.forEach(task -> printer.item(task.title()));
            List<String> ids = waiting.stream().map(OutboxTask::id).toList();
            return waiting.isEmpty()
                    ? Exit.DONE
                    : ifAgreed(
                            "remote.pasted.question",
                            terminal,
                            printer,
                            () -> ReplyPrinter.print(
                                    service.tick(root, out.folder, ids, true), terminal, (after, last) -> {
                                        last.say(Message.of("remote.pasted.done"));
                                        return Exit.DONE;
                                    }));
        });
    }

    private Exit ifAgreed(String question, Terminal terminal, ReplyPrinter printer, ErrorHandler.Work work)
            throws IOException {
        if (dryRun) {
            return Exit.DONE;
        }
        Optional<String> answer = yes ? Optional.of("yes") : terminal.ask(printer.text(Message.of(question)));
        if (answer.isEmpty()) {
            terminal.say("");
            printer.complain(Message.of("remote.plan.unanswered"));
            return Exit.FAULTS;
        }
        if (!new Cell(answer.get(), Location.ofFile("")).yes(new Faults())) {
            printer.say(Message.of("remote.plan.declined"));
            return Exit.DONE;
        }
        return work.run();
    }

    private static Exit print(Posted posted, ReplyPrinter printer) {
        posted.notes().forEach(printer::say);
        posted.failures().forEach(printer::complain);
        if (!posted.failures().isEmpty()) {
            return Exit.FAULTS;
        }
        printer.say(Message.of("remote.post.done"));
        return Exit.DONE;
    }
}
