package herald.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.Console;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.Writer;
import java.nio.charset.Charset;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The streams through which Herald talks to the moderator.
 *
 * @param interactive whether a person is there to answer questions and watch progress
 */
public record Terminal(PrintWriter out, PrintWriter err, BufferedReader in, boolean interactive) {
    /** Matches the control characters with which text from a sheet could move the cursor or recolour the screen. */
    private static final Pattern CONTROLS = Pattern.compile("[\\p{Cc}&&[^\\n\\t]]");

    @SuppressWarnings("SystemConsoleNull") // Main selects the provider that gives null without a terminal.
    static Terminal system() {
        Console console = System.console();
        boolean windows = System.getProperty("os.name").startsWith("Windows");
        // Only the console knows its code page. The launcher sets it to UTF-8 for every command but login.
        Charset charset = windows && console != null ? console.charset() : UTF_8;
        boolean besideLauncher = windows && new File("herald.cmd").isFile();
        return new Terminal(
                printer(System.out, charset, besideLauncher),
                printer(System.err, charset, besideLauncher),
                new BufferedReader(new InputStreamReader(System.in, charset)),
                console != null);
    }

    private static PrintWriter printer(OutputStream stream, Charset charset, boolean besideLauncher) {
        Writer writer = new OutputStreamWriter(stream, charset);
        return new PrintWriter(besideLauncher ? new HintWriter(writer) : writer, true);
    }

    /** Returns a non-interactive terminal that writes to the given writers and has no input. */
    public static Terminal writingTo(Writer out, Writer err) {
        return new Terminal(
                new PrintWriter(out, true), new PrintWriter(err, true), new BufferedReader(Reader.nullReader()), false);
    }

    void say(String line) {
        out.println(CONTROLS.matcher(line).replaceAll(" "));
    }

    void complain(String line) {
        err.println(CONTROLS.matcher(line).replaceAll(" "));
    }

    /** Asks a question and returns the answer, or empty if the input has ended. */
    Optional<String> ask(String question) throws IOException {
        out.print(question + " ");
        out.flush();
        return Optional.ofNullable(in.readLine()).map(String::strip);
    }
}
