package herald.cli;

import herald.app.Installation;
import java.util.List;

/** Starts Herald. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        System.exit(run(args));
    }

    /** Runs one command on the system's terminal, and returns its exit code. */
    static int run(String... args) {
        prepare();
        HeapWatcher.start();
        // A command on a campaign has at least two words. Help and the version need no rule set.
        if (args.length > 1) {
            Installation.loadRulesEarly();
        }
        List<String> meant = LaunchArguments.of(List.of(args), System.getenv());
        int exit = Herald.run(Terminal.system(), Installation.installed(), meant.toArray(String[]::new));
        ClassArchive.refresh();
        return exit;
    }

    private static void prepare() {
        // Batik must run headless, and the property must be set before any of its classes load.
        System.setProperty("java.awt.headless", "true");
        // Anti-aliasing with four shades instead of eight looks the same in a map's palette, and paints a fifth faster.
        System.setProperty("sun.java2d.renderer.subPixel_log2_Y", "2");
        // Java 22 to 24 would otherwise offer a console even in a pipe, where nobody can answer a question.
        System.setProperty("jdk.console", "java.base");
        // Naming a configuration class that does nothing keeps the libraries' logging off the terminal.
        System.setProperty("java.util.logging.config.class", Object.class.getName());
    }
}
