package herald.cli;

import herald.app.AccountForm;
import herald.app.CampaignService;
import herald.app.Installation;
import herald.app.Reply;
import herald.game.text.Message;
import java.io.Console;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description =
                "Give Herald the passwords that collect and post need. They are kept in your own settings folder.",
        footerHeading = "%nExamples:%n",
        footer = {"  herald login my-war", "  herald login my-war --forget"})
final class LoginCommand implements Action {
    @Parameters(paramLabel = "DIR", description = "The campaign's folder.")
    Path root = Path.of("");

    @Option(names = "--forget", description = "Delete the saved passwords for this campaign's hosts.")
    boolean forget;

    @Override
    public Exit run(Terminal terminal, Installation installation) throws IOException {
        CampaignService service = TerminalProgress.service(terminal, installation);
        return ReplyPrinter.print(service.accounts(root), terminal, (forms, printer) -> {
            if (forms.isEmpty()) {
                printer.complain(Message.of("remote.login.no-accounts"));
                return Exit.FAULTS;
            }
            Exit worst = Exit.DONE;
            for (AccountForm form : forms) {
                printer.say(form.title());
                Exit exit = forget
                        ? report(service.forgetAccount(root, form.id()), terminal)
                        : edit(form, service, terminal, printer);
                worst = exit == Exit.DONE ? worst : exit;
            }
            printer.say(Message.of("remote.login.where")
                    .with("file", installation.credentialsFile().toString()));
            return worst;
        });
    }

    private Exit edit(AccountForm form, CampaignService service, Terminal terminal, ReplyPrinter printer)
            throws IOException {
        printer.item(Message.of(form.given() ? "remote.login.keep" : "remote.login.skip"));
        Map<String, String> answers = new HashMap<>();
        for (AccountForm.Field field : form.fields()) {
            answers.put(field.name(), ask("  " + printer.text(field.label()) + ":", field.secret(), terminal));
        }
        return answers.values().stream().allMatch(String::isEmpty)
                ? Exit.DONE
                : report(service.saveAccount(root, form.id(), answers), terminal);
    }

    @SuppressWarnings("SystemConsoleNull") // The console is null without a terminal in Java 17, and from 25 on.
    private static String ask(String question, boolean secret, Terminal terminal) throws IOException {
        Console console = System.console();
        if (!secret || !terminal.interactive() || console == null) {
            return terminal.ask(question).orElse("");
        }
        char[] typed = console.readPassword("%s ", question);
        return typed == null ? "" : new String(typed);
    }

    private static Exit report(Reply<AccountForm> reply, Terminal terminal) throws IOException {
        return ReplyPrinter.print(reply, terminal, (form, printer) -> {
            printer.item(Message.of(form.given() ? "remote.login.saved" : "remote.login.forgotten"));
            return Exit.DONE;
        });
    }
}
