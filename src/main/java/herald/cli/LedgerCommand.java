package herald.cli;

import herald.app.Change;
import herald.app.Installation;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The base of the commands that change the ledger directly (reopen, rekey and withdraw) and then write the output again. */
abstract class LedgerCommand implements Action {
    @Parameters(index = "0", paramLabel = "DIR", description = "The campaign's folder.")
    Path root = Path.of("");

    @Mixin
    Options.Out out = new Options.Out();

    @Mixin
    Options.Only only = new Options.Only();

    @Mixin
    Options.Now now = new Options.Now();

    @Option(
            names = {"-y", "--yes"},
            description = "Do not ask first.")
    boolean yes;

    abstract Change change();

    @Override
    public Exit run(Terminal terminal, Installation installation) throws IOException {
        return new ChangeRunner(terminal, TerminalProgress.service(terminal, installation), yes)
                .run(root, change(), now.time, only.in(out));
    }

    @Command(description = "Take back the last closed step, so that it is open again. Deletes no sheet.")
    static final class Reopen extends LedgerCommand {
        @Override
        Change change() {
            return new Change.Reopen();
        }
    }

    @Command(description = "Replace a dice key that is lost or has leaked, from now on and in public.")
    static final class Rekey extends LedgerCommand {
        @Override
        Change change() {
            return new Change.Rekey();
        }
    }

    @Command(
            description = {
                "Stop publishing a superseded report that gave something away.",
                "Upload site.zip again to overwrite it on your web host. Herald lists what to delete from the forum and the wiki."
            },
            footerHeading = "%nExample:%n",
            footer = "  herald withdraw my-war turn-003/orders")
    static final class Withdraw extends LedgerCommand {
        @Parameters(index = "1", paramLabel = "STEP", description = "The step whose earlier reports are to go.")
        String step = "";

        @Override
        Change change() {
            return new Change.Withdraw(step);
        }
    }
}
