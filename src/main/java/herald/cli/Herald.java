package herald.cli;

import static java.util.Objects.requireNonNull;

import herald.app.Installation;
import herald.app.KnownCampaigns;
import herald.app.Version;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The top-level command, which parses the arguments and runs a subcommand. */
@Command(
        name = "herald",
        version = "Herald " + Version.NUMBER,
        synopsisSubcommandLabel = "COMMAND",
        description = {
            "Referees play-by-forum campaigns: spreadsheets in; posts, maps and an archive out.",
            "With no command, or with only a campaign's folder, it opens the workbench in your browser."
        },
        footerHeading = "%nExamples:%n",
        footer = {
            "  herald publish input/crusade            play a sample and write its output",
            "  herald new my-war --rules diplomacy     start a campaign of your own",
            "  herald check my-war                     see who is missing, and preview",
            "  herald publish my-war --close           the deadline has passed",
            "  herald publish --help                   more about one command",
            "",
            "Exit codes: 0 done or waiting, 1 faults in the input, 2 wrong usage,",
            "3 a closed step would now come out differently."
        })
public final class Herald {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Show Herald's version.")
    boolean version;

    private Herald() {}

    /** Runs one command, or the workbench if there is none, and gives the exit code. */
    public static int run(Terminal terminal, Installation installation, String... args) {
        Map<String, Supplier<Action>> commands = commands();
        // A double click gives no argument, and a folder that is dropped on the launcher gives its path.
        Optional<Path> dropped = args.length == 1 && !commands.containsKey(args[0]) && !args[0].startsWith("-")
                ? KnownCampaigns.at(args[0])
                        .or(() -> KnownCampaigns.path(args[0]).filter(Path::isAbsolute))
                : Optional.empty();
        if (args.length == 0 && !terminal.interactive()) {
            return run(terminal, installation, "--help");
        }
        if (args.length == 0 || dropped.isPresent()) {
            Action workbench = WorkbenchCommand.fromLauncher(dropped, installation);
            return ErrorHandler.guard(terminal, installation, () -> workbench.run(terminal, installation)).code;
        }
        CommandLine line = new CommandLine(new Herald());
        register(commands, List.of(args), line);
        return line.registerConverter(
                        Path.class,
                        text -> installation.folder().getFileSystem().getPath(text))
                .setOut(terminal.out())
                .setErr(terminal.err())
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setColorScheme(CommandLine.Help.defaultColorScheme(CommandLine.Help.Ansi.OFF))
                .setParameterExceptionHandler((wrong, all) -> wrongUsage(terminal, wrong))
                .setExecutionStrategy(parsed -> {
                    if (CommandLine.printHelpIfRequested(parsed)) {
                        return Exit.DONE.code;
                    }
                    if (!parsed.hasSubcommand()) {
                        throw new ParameterException(line, "Say what to do.");
                    }
                    Action action = (Action) parsed.subcommand().commandSpec().userObject();
                    return ErrorHandler.guard(terminal, installation, () -> action.run(terminal, installation)).code;
                })
                .execute(args.length > 0 && args[0].equals("help") ? helpFor(args) : args);
    }

    private static Map<String, Supplier<Action>> commands() {
        Map<String, Supplier<Action>> commands = new LinkedHashMap<>();
        commands.put("workbench", WorkbenchCommand::new);
        commands.put("new", NewCommand::new);
        commands.put("check", CheckCommand::new);
        commands.put("publish", PublishCommand::new);
        commands.put("render", RenderCommand::new);
        commands.put("import", ImportCommand::new);
        commands.put("collect", CollectCommand::new);
        commands.put("post", PostCommand::new);
        commands.put("login", LoginCommand::new);
        commands.put("watch", WorkbenchCommand.Watch::new);
        commands.put("status", StatusCommand::new);
        commands.put("form", FormCommand::new);
        commands.put("map", MapCommand::new);
        commands.put("simulate", SimulateCommand::new);
        commands.put("reopen", LedgerCommand.Reopen::new);
        commands.put("withdraw", LedgerCommand.Withdraw::new);
        commands.put("rekey", LedgerCommand.Rekey::new);
        return commands;
    }

    /** Registers only what these arguments need, because picocli is slow to read a command's options. */
    private static void register(Map<String, Supplier<Action>> commands, List<String> args, CommandLine line) {
        String first = args.get(0);
        if (commands.containsKey(first)) {
            line.addSubcommand(first, commands.get(first).get());
        } else if (args.equals(List.of("--help"))) {
            commands.forEach((name, command) -> line.addSubcommand(name, withoutOptions(command.get())));
        } else {
            commands.forEach((name, command) -> line.addSubcommand(name, command.get()));
        }
    }

    private static CommandSpec withoutOptions(Action command) {
        CommandSpec spec = CommandSpec.create();
        spec.usageMessage()
                .description(requireNonNull(command.getClass().getAnnotation(Command.class))
                        .description());
        return spec;
    }

    private static String[] helpFor(String[] args) {
        return Stream.concat(Stream.of(args).skip(1), Stream.of("--help")).toArray(String[]::new);
    }

    private static int wrongUsage(Terminal terminal, ParameterException wrong) {
        terminal.complain(String.valueOf(wrong.getMessage()));
        UnmatchedArgumentException.printSuggestions(wrong, terminal.err());
        terminal.complain(
                "\"" + wrong.getCommandLine().getCommandSpec().qualifiedName() + " --help\" shows how it is used.");
        return Exit.USAGE.code;
    }
}
