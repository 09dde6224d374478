package herald.cli;

import static java.util.Objects.requireNonNull;

import herald.app.PlayState;
import herald.app.PublishResult;
import herald.app.Reply;
import herald.app.StepSummary;
import herald.game.Wait;
import herald.game.report.Event;
import herald.game.report.Report;
import herald.game.report.Section;
import herald.game.table.Fault;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.Moment;
import herald.game.text.PlayerId;
import herald.game.text.Value;
import herald.game.text.Words;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Prints one reply of the service, in the wording of its campaign. */
final class ReplyPrinter {
    private static final int MOST_FAULTS = 200;

    private final Terminal terminal;
    private final Reply.Context context;

    /** Prints the value of a {@link Reply.Done}. */
    interface Success<T> {
        Exit print(T value, ReplyPrinter printer) throws IOException;
    }

    private ReplyPrinter(Terminal terminal, Reply.Context context) {
        this.terminal = terminal;
        this.context = context;
    }

    /** Passes the value of a {@link Reply.Done} to {@code success}, and prints any other kind of reply itself. */
    static <T> Exit print(Reply<T> reply, Terminal terminal, Success<T> success) throws IOException {
        ReplyPrinter printer = new ReplyPrinter(terminal, reply.context());
        String folder = reply.context().folder().toString();
        if (reply instanceof Reply.Done<T> done) {
            return success.print(done.value(), printer);
        }
        if (reply instanceof Reply.HistoryChanged<T> changed) {
            printer.changes(changed.changes());
            printer.warnings();
            printer.faults(changed.faults());
            printer.say(Message.of("cli.changes.refused").with("folder", folder));
            return Exit.HISTORY_CHANGED;
        }
        if (reply instanceof Reply.Refused<T> refused) {
            printer.complain(refused.why());
            return refused.badArgument() ? Exit.USAGE : Exit.FAULTS;
        }
        if (reply instanceof Reply.Faulty<T> faulty) {
            printer.warnings();
            printer.faults(faulty.faults());
            printer.complain(Message.of("cli.faults")
                    .with("folder", folder)
                    .with("count", faulty.faults().size()));
        } else {
            printer.complain(Message.of("cli.stale").with("folder", folder));
        }
        return Exit.FAULTS;
    }

    /** Lists the files that were read, and then prints the reply as {@link #print} does. */
    static <T> Exit printWithFiles(Reply<T> reply, Terminal terminal, Success<T> success) throws IOException {
        new ReplyPrinter(terminal, reply.context()).filesRead();
        return print(reply, terminal, success);
    }

    Reply.Context context() {
        return context;
    }

    String text(Value value) {
        return context.narrator().text(value);
    }

    void say(Value value) {
        terminal.say(text(value));
    }

    void item(Value value) {
        terminal.say("  " + text(value));
    }

    void complain(Value value) {
        terminal.complain(text(value));
    }

    private void filesRead() {
        if (context.rules().isEmpty()) {
            return;
        }
        say(Message.of("cli.reading")
                .with("folder", context.folder().toString())
                .with("rules", context.rules()));
        Stream.concat(context.setupFiles().stream(), context.turnSheets().stream())
                .collect(Collectors.groupingBy(
                        file -> file.substring(0, file.indexOf('/') + 1), LinkedHashMap::new, Collectors.joining(", ")))
                .values()
                .forEach(files -> item(new Words(files)));
    }

    private void faults(List<Fault> faults) {
        faults.stream().limit(MOST_FAULTS).forEach(fault -> terminal.complain(fault.at() + ": " + text(fault.cause())));
        if (faults.size() > MOST_FAULTS) {
            complain(Message.of("cli.more-faults").with("count", faults.size() - MOST_FAULTS));
        }
    }

    void warnings() {
        context.warnings().forEach(warning -> located("cli.warning", warning));
    }

    void remarks() {
        context.remarks().forEach(remark -> located("cli.remark", remark));
    }

    private void located(String key, Fault note) {
        say(Message.of(key).with("at", note.at().toString()).with("cause", note.cause()));
    }

    void changes(Report changes) {
        for (Section step : changes.sections()) {
            say(Message.of("cli.changes.step").with("title", step.title()));
            step.entries().stream().map(Event.class::cast).forEach(change -> item(change.message()));
        }
    }

    void step(String key, StepSummary step) {
        say(Message.of(key)
                .with("title", step.title())
                .with("step", step.step().toString())
                .with("deadline", Optional.ofNullable(step.deadline()).map(Moment::new)));
    }

    void tasks(List<Message> tasks) {
        tasks.forEach(task -> item(Message.of("cli.task").with("task", task)));
    }

    /** Prints the checklist, or why the output could not be written. */
    Exit output(PublishResult output) {
        if (!output.faults().isEmpty()) {
            faults(output.faults());
            complain(Message.of("cli.output-failed"));
            return Exit.FAULTS;
        }
        say(Message.of(output.tasks().isEmpty() ? "cli.output.unchanged" : "cli.output.written")
                .with("folder", output.folder().toString()));
        tasks(output.tasks());
        return Exit.DONE;
    }

    /** Prints whom the open step waits for, or how the campaign ended. */
    void state(PlayState state) {
        Optional.ofNullable(state.ending())
                .ifPresent(ending -> say(Message.of("cli.ended").with("how", ending.how())));
        StepSummary open = state.open();
        if (open != null) {
            step("cli.open", open);
            Map<Message, Set<PlayerId>> owed = new LinkedHashMap<>();
            open.waiting()
                    .forEach(wait -> owed.computeIfAbsent(wait.what(), any -> new LinkedHashSet<>())
                            .addAll(wait.players()));
            owed.forEach((what, players) ->
                    item(Message.of("cli.waiting").with("what", what).with("players", Listing.and(players))));
        }
    }

    /**
     * Returns advice that names the option which would close the open step. {@code --close} does not close a step that nobody has answered,
     * and no option closes a step that lacks a battle's result.
     */
    static Message advice(String key, PlayState state) {
        StepSummary open = requireNonNull(state.open());
        return open.waiting().stream().allMatch(Wait::hasDefault)
                ? Message.of(key).with("option", state.answered() ? "--close" : "--close-step " + open.step())
                : Message.of("cli.next.no-default");
    }
}
