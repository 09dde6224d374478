package herald.cli;

import java.io.File;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOCase;

/**
 * Recovers the arguments as the moderator typed them. On Windows, Java's own command line turns the letters of other alphabets into
 * question marks, so {@code herald.cmd} passes the unsplit arguments in environment variables.
 */
final class LaunchArguments {
    /** The environment variable that holds everything after the launcher's name. */
    static final String TYPED = "HERALD_ARGUMENTS";

    /** The environment variable that holds the command line of cmd.exe itself. */
    static final String SHELL = "HERALD_SHELL";

    private LaunchArguments() {}

    static List<String> of(List<String> given, Map<String, String> environment) {
        String typed = environment.get(TYPED);
        if (typed == null || !given.isEmpty()) {
            return given.stream().flatMap(LaunchArguments::withoutStrayQuote).toList();
        }
        return dropped(environment.getOrDefault(SHELL, ""))
                .map(List::of)
                .orElseGet(() -> split(typed).toList());
    }

    /**
     * Recovers a path that was dropped on the launcher. Explorer quotes such a path only if it has a space, and cmd.exe cuts an unquoted
     * path at an {@code &} and removes a {@code ^}.
     */
    private static Optional<String> dropped(String shell) {
        Matcher launch = Pattern.compile("(?i) /c \"\"[^\"]*herald\\.cmd\" ([^\" ]+)\"\\s*$")
                .matcher(shell);
        return Optional.of(launch)
                .filter(Matcher::find)
                .map(found -> found.group(1))
                .filter(path -> new File(path).isAbsolute() && new File(path).exists());
    }

    /** Splits as cmd.exe does, where a backslash never escapes a quote. */
    private static Stream<String> split(String line) {
        return Pattern.compile("(?:\"[^\"]*\"?|[^\\s\"]+)++")
                .matcher(line)
                .results()
                .map(MatchResult::group)
                .flatMap(word -> word.contains("\"") ? Stream.of(word.replace("\"", "")) : matches(word));
    }

    /** Expands the wildcards {@code *} and {@code ?}, which Windows shells leave to the program. */
    private static Stream<String> matches(String word) {
        if (!word.contains("*") && !word.contains("?")) {
            return Stream.of(word);
        }
        File pattern = new File(word);
        File folder = Objects.requireNonNullElse(pattern.getParentFile(), new File("."));
        String[] names =
                folder.list((in, name) -> FilenameUtils.wildcardMatch(name, pattern.getName(), IOCase.INSENSITIVE));
        return names == null || names.length == 0
                ? Stream.of(word)
                : Stream.of(names).sorted().map(name -> new File(pattern.getParentFile(), name).getPath());
    }

    /**
     * Repairs a folder that PowerShell 5.1 completed as {@code '.\my war\'}. Java reads the last backslash as escaping the quote, and the
     * rest of the line as part of the name.
     */
    private static Stream<String> withoutStrayQuote(String argument) {
        int quote = argument.indexOf('"');
        if (quote <= 0 || quote != argument.lastIndexOf('"') || new File(argument).exists()) {
            return Stream.of(argument);
        }
        String folder = argument.substring(0, quote);
        String rest = argument.substring(quote + 1);
        boolean stray =
                rest.isEmpty() || rest.startsWith(" -") || (rest.startsWith(" ") && new File(folder).isDirectory());
        return stray ? Stream.concat(Stream.of(folder), split(rest)) : Stream.of(argument);
    }
}
