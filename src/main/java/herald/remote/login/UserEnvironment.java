package herald.remote.login;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;

/** The environment variables of the user who runs Herald, and the folders that they name. */
public final class UserEnvironment {
    private static final Duration USUAL_TIMEOUT = Duration.ofSeconds(60);

    private final Map<String, String> variables;
    private final Path home;

    /** Creates the environment. {@code home} is used if the variables name no home folder. */
    public UserEnvironment(Map<String, String> variables, Path home) {
        this.variables = variables;
        this.home = home;
    }

    /** The variable's value, or blank. */
    String get(String name) {
        return variables.getOrDefault(name, "");
    }

    Path settingsFolder() {
        return path("XDG_CONFIG_HOME")
                .or(() -> path("APPDATA"))
                .orElseGet(() -> home().resolve(".config"))
                .resolve("herald");
    }

    /** The list of servers that the moderator's own SSH program trusts. */
    public Path knownHosts() {
        return home().resolve(".ssh").resolve("known_hosts");
    }

    /** The time limit for one response: {@code HERALD_TIMEOUT} in seconds, or 60 by default. */
    public Duration timeout() {
        String seconds = get("HERALD_TIMEOUT").strip();
        return seconds.matches("[1-9]\\d{0,3}") ? Duration.ofSeconds(Integer.parseInt(seconds)) : USUAL_TIMEOUT;
    }

    private Path home() {
        return path("HOME").orElse(home);
    }

    /** Reads a variable as a path. An invalid path is ignored, and so is a relative one, which could lie inside a campaign's folder. */
    private Optional<Path> path(String variable) {
        try {
            return Optional.of(home.getFileSystem().getPath(get(variable))).filter(Path::isAbsolute);
        } catch (InvalidPathException notAPath) {
            return Optional.empty();
        }
    }
}
