package herald.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import herald.app.Installation;
import herald.web.Workbench;
import herald.web.WorkbenchOptions;
import java.io.IOException;
import java.io.StringWriter;
import java.net.BindException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/**
 * Runs the everyday commands in a scratch folder, so that the {@link ClassArchive} learns which classes they load. From
 * Java 25 on it also keeps each lambda that ran, so a path that is not taken here is slower in a real run.
 */
public final class ClassArchiveWarmUp {
    private static final String POST = """
            <!DOCTYPE html><meta charset=utf-8><div id="p1" class="post"><div class="postbody"><p class="author">by
            <strong>member</strong> <time datetime="2027-03-01T13:00:00Z">then</time></p>
            <div class="content"><blockquote>Orders, please.</blockquote>Hello all.<br>A Par - Bur<br>
            Munich moves to Belgum later.<br>done</div></div></div>""";

    private static final String ORDERS = "Player,Order\nFrance,A Par - Bur\nGermany,mun - bur\nGermany,ber S kie\n";

    private final Path scratch;
    private final Installation installation;

    private ClassArchiveWarmUp(Path scratch, Installation installation) {
        this.scratch = scratch;
        this.installation = installation;
    }

    public static void main(String[] args) throws IOException {
        // Going through Main sets the system properties, and loads the classes with which every run starts.
        Main.run("--help");
        Path scratch = Files.createTempDirectory("herald");
        try {
            Installation installation =
                    new Installation(Installation.installed().folder(), scratch.resolve("recent"));
            new ClassArchiveWarmUp(scratch, installation).play();
        } finally {
            FileUtils.deleteQuietly(scratch.toFile());
        }
    }

    private void play() throws IOException {
        String page = Files.writeString(scratch.resolve("thread.html"), POST).toString();
        for (Path sample : samples()) {
            Path copy = scratch.resolve(sample.getFileName());
            FileUtils.copyDirectory(sample.toFile(), copy.toFile());
            runOn(copy, "check", "--replay");
            runOn(copy, "import", page, "--all");
        }
        Path diplomacy = scratch.resolve("from-csv");
        run("new", diplomacy.toString(), "--rules", "diplomacy");
        Files.writeString(Files.createDirectories(diplomacy.resolve("turn-001")).resolve("spring.csv"), ORDERS);
        runOn(diplomacy, "publish", "--close-step", "turn-001/fall", "--now", "2027-03-01T20:00:00Z");
        runOn(diplomacy, "import", page, "--all");

        Path crusade = scratch.resolve("from-workbooks");
        run("new", crusade.toString(), "--rules", "crusade");
        runOn(crusade, "publish");
        runOn(crusade, "publish", "--close-step", "turn-001/orders");
        runOn(crusade, "publish");
        run("status", crusade.toString());
        // Every run loads all of an ahead-of-time cache, and the web server would add 15 MB to each.
        if (!ClassArchive.AHEAD_OF_TIME) {
            openWorkbench(diplomacy);
        }
    }

    private void openWorkbench(Path campaign) {
        WorkbenchOptions options = new WorkbenchOptions(installation, scratch.resolve("output"), 0, file -> false);
        try (Workbench workbench = Workbench.start(options)) {
            workbench.updatePreview(campaign);
        } catch (BindException noLoopback) {
            // The archive is still good for the commands.
        }
    }

    /** Finds the samples by their public dice keys, so that the moderator's own campaigns are left alone. */
    private List<Path> samples() throws IOException {
        Path input = installation.folder().resolve("input");
        List<Path> samples = new ArrayList<>();
        try (Stream<Path> folders = Files.isDirectory(input) ? Files.list(input) : Stream.empty()) {
            for (Path folder : folders.toList()) {
                if (Files.isRegularFile(folder.resolve("dice.key"))
                        && new String(Files.readAllBytes(folder.resolve("dice.key")), UTF_8).startsWith("public ")) {
                    samples.add(folder);
                }
            }
        }
        return samples;
    }

    private void runOn(Path campaign, String command, String... more) {
        Stream<String> usual = Stream.of(
                command, campaign.toString(), "--out", scratch.resolve("output").toString());
        run(Stream.concat(usual, Stream.of(more)).toArray(String[]::new));
    }

    private void run(String... args) {
        Herald.run(Terminal.writingTo(new StringWriter(), new StringWriter()), installation, args);
    }
}
