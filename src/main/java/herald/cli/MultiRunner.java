package herald.cli;

import herald.app.CampaignService;
import herald.app.Installation;
import herald.game.text.Message;
import herald.game.text.Narrator;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Runs a command on several campaigns. One that fails does not stop the rest, and the exit code is the highest. */
final class MultiRunner {
    interface Job {
        Exit on(Path campaign, Terminal terminal, CampaignService service) throws IOException;
    }

    private record Buffered(Exit exit, String out, String err) {}

    private MultiRunner() {}

    static Exit each(List<Path> campaigns, Terminal terminal, Installation installation, Job job) {
        Map<String, Path> byName = new LinkedHashMap<>();
        for (Path root : campaigns) {
            Path absolute = root.toAbsolutePath().normalize();
            Path twin =
                    byName.putIfAbsent(String.valueOf(absolute.getFileName()).toLowerCase(Locale.ROOT), root);
            // In parallel runs, two campaigns with the same name could both find their shared output folder unclaimed.
            if (twin != null && !twin.toAbsolutePath().normalize().equals(absolute)) {
                terminal.complain(new Narrator(installation.wording())
                        .text(Message.of("cli.same-name")
                                .with("one", twin.toString())
                                .with("other", root.toString())));
                return Exit.USAGE;
            }
        }
        List<Exit> exits = byName.size() == 1 || terminal.interactive()
                ? byName.values().stream()
                        .map(root -> run(root, terminal, installation, job))
                        .toList()
                : inParallel(byName.values(), terminal, installation, job);
        return Collections.max(exits, Comparator.comparingInt(exit -> exit.code));
    }

    /** Runs the campaigns in parallel. Each run's output is buffered, and printed in the order of the arguments. */
    private static List<Exit> inParallel(
            Collection<Path> campaigns, Terminal terminal, Installation installation, Job job) {
        ExecutorService cores =
                Executors.newFixedThreadPool(Math.min(4, Runtime.getRuntime().availableProcessors()));
        List<CompletableFuture<Buffered>> runs = campaigns.stream()
                .map(root -> CompletableFuture.supplyAsync(() -> buffered(root, installation, job), cores))
                .toList();
        cores.shutdown();
        List<Exit> exits = new ArrayList<>();
        for (CompletableFuture<Buffered> run : runs) {
            Buffered printed = run.join();
            terminal.out().append(printed.out()).flush();
            terminal.err().append(printed.err()).flush();
            exits.add(printed.exit());
        }
        return exits;
    }

    private static Buffered buffered(Path root, Installation installation, Job job) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        Exit exit = run(root, Terminal.writingTo(out, err), installation, job);
        return new Buffered(exit, out.toString(), err.toString());
    }

    private static Exit run(Path root, Terminal terminal, Installation installation, Job job) {
        return ErrorHandler.guard(
                terminal, installation, () -> job.on(root, terminal, TerminalProgress.service(terminal, installation)));
    }
}
