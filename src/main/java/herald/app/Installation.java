package herald.app;

import herald.campaign.CampaignFolder;
import herald.campaign.RuleSets;
import herald.game.RuleSet;
import herald.game.text.Digest;
import herald.game.text.Wording;
import herald.io.Checksum;
import herald.remote.login.Keyring;
import herald.remote.login.UserEnvironment;
import herald.wording.TemplateFolders;
import herald.wording.WordingFiles;
import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/**
 * The locations of the files that belong to Herald or its user rather than to one campaign.
 *
 * @param folder holds the launcher, the templates and the samples
 * @param recent the file in which the workbench remembers campaigns that are stored elsewhere
 * @param environment has the credentials, or says where they are
 */
public record Installation(Path folder, Path recent, UserEnvironment environment) {
    /**
     * The environment variable that names Herald's folder if the property {@code herald.home} is not set. It exists because Windows can
     * garble a path on the command line.
     */
    public static final String HOME_VARIABLE = "HERALD_HOME";

    /**
     * How many bytes at the end of a jar are checksummed. A jar ends in a directory with a checksum of every entry, which takes about 3 MB
     * in Herald's own jar.
     */
    private static final int JAR_TAIL = 6 << 20;

    private static final class Build {
        static final String STAMP = stampOfOwnCode();
    }

    /** Creates an installation that sees no environment variables and keeps the user's settings in {@code folder}. */
    public Installation(Path folder, Path recent) {
        this(folder, recent, new UserEnvironment(Map.of(), folder));
    }

    public static Installation installed() {
        String folder = System.getProperty("herald.home", System.getenv(HOME_VARIABLE));
        return new Installation(
                Path.of(Objects.requireNonNullElse(folder, "")),
                Path.of(System.getProperty("user.home"), ".herald-campaigns"),
                new UserEnvironment(System.getenv(), Path.of(System.getProperty("user.home"))));
    }

    /** The file in which the user's passwords are saved. */
    public Path credentialsFile() {
        return new Keyring(environment).file();
    }

    /** The campaign's own templates come first, then those beside the launcher. */
    TemplateFolders templates(Path campaign) {
        return new TemplateFolders(List.of(campaign.resolve("templates"), folder.resolve("templates")));
    }

    /** The rule sets that come with Herald, and those in the folder {@code rules}. */
    public static List<RuleSet> ruleSets() {
        return RuleSets.all();
    }

    /**
     * Loads the rule sets on another thread, for a caller that has other work to do before it opens a campaign. If that
     * fails, it is tried again and reported when the campaign is opened.
     */
    public static void loadRulesEarly() {
        CompletableFuture<?> unused =
                CompletableFuture.runAsync(() -> RuleSets.all().forEach(RuleSet::schema));
    }

    /** Returns the file to open for a campaign's set-up, or empty if the folder has none and so is not a campaign. */
    public static Optional<Path> setupFile(Path campaign) {
        return CampaignFolder.firstSetupFile(campaign);
    }

    public Wording wording() {
        return new WordingFiles(new TemplateFolders(List.of(folder.resolve("templates"))));
    }

    /** Returns a digest of Herald's code and of any added rule sets, so that output cached by another build is not reused. */
    String build() {
        Digest digest = new Digest().add(Build.STAMP);
        try (Stream<Path> ruleSets = Files.list(folder.resolve("rules"))) {
            ruleSets.sorted().forEach(jar -> digest.add(stampOf(jar)));
        } catch (IOException noSuchFolder) {
            // No rule set has been added.
        }
        return digest.hex();
    }

    /**
     * Finds Herald's code through the URL of a class file, because Java 25 gives no code source for a class that was loaded from a class
     * archive made elsewhere.
     */
    private static String stampOfOwnCode() {
        try {
            URL own = Objects.requireNonNull(Installation.class.getResource("Installation.class"));
            return stampOf(Path.of(
                    own.openConnection() instanceof JarURLConnection jar
                            ? jar.getJarFileURL().toURI()
                            : own.toURI().resolve("../..")));
        } catch (IOException | URISyntaxException nowhere) {
            return Version.NUMBER;
        }
    }

    private static String stampOf(Path code) {
        try {
            Digest digest = new Digest().add(Version.NUMBER);
            if (Files.isDirectory(code)) {
                try (Stream<Path> classes = Files.walk(code)) {
                    classes.sorted()
                            .forEach(file ->
                                    digest.add(Long.toString(file.toFile().length())));
                }
                return digest.hex();
            }
            return digest.add(Checksum.ofEnd(code, JAR_TAIL)).hex();
        } catch (IOException unreadable) {
            return Version.NUMBER;
        }
    }
}
