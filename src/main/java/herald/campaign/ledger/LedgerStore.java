package herald.campaign.ledger;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import herald.engine.history.ClosedStep;
import herald.engine.history.Correction;
import herald.engine.history.Opening;
import herald.engine.history.Outcome;
import herald.game.Form;
import herald.game.Step;
import herald.game.dice.Secret;
import herald.game.table.Faults;
import herald.game.table.Location;
import herald.game.text.Digest;
import herald.game.text.Message;
import herald.io.AtomicFile;
import herald.io.Checksum;
import herald.io.RetryingFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;

/**
 * Reads and writes the folder {@code ledger/}. Each closed step is an immutable file that is named after its content, and {@code index.txt}
 * lists the files in force. The index is replaced last and atomically, so an interrupted run changes nothing.
 */
public final class LedgerStore {
    /** The version of the file format. A change that an older Herald would misread needs a new version and a migration. */
    public static final int FORMAT = 1;

    private static final String INDEX = "ledger/index.txt";
    private static final Pattern STEP_FILE = Pattern.compile("ledger/turn-\\d+/[^.].*\\.\\p{XDigit}{8}\\.txt");

    private final Path campaign;
    private final String version;
    private final Map<String, byte[]> unsaved = new HashMap<>();
    private final Map<String, String> checksums = new HashMap<>();

    /** A file of the ledger that is missing or is not as Herald left it. */
    private static final class Damage extends RuntimeException {
        private static final long serialVersionUID = 1;
        private final String file;

        Damage(String file) {
            this.file = file;
        }
    }

    public LedgerStore(Path campaign, String version) {
        this.campaign = campaign;
        this.version = version;
    }

    /** Closes a step and gives it its stamp. Its file is written when a ledger that holds it is saved. */
    public ClosedStep seal(Opening opening, Instant closed, Outcome outcome, int revision) {
        byte[] bytes =
                StepLines.text(opening, closed, outcome, revision, version).getBytes(UTF_8);
        String stamp = new Digest().add(bytes).hex();
        unsaved.put(stamp, bytes);
        checksums.put(stamp, Checksum.of(bytes));
        return new ClosedStep(opening, closed, outcome, revision, stamp);
    }

    /** Whether two outcomes would be recorded alike. */
    public static boolean sameRecord(ClosedStep old, Opening opening, Outcome outcome) {
        return StepLines.text(old.opening(), old.closed(), old.outcome(), 0, "")
                .equals(StepLines.text(opening, old.closed(), outcome, 0, ""));
    }

    /** Reads the ledger. The result is the empty ledger if there is none, or after a fault. */
    public Ledger load(Faults faults) {
        if (!Files.exists(campaign.resolve(INDEX))) {
            return Ledger.EMPTY;
        }
        try {
            LedgerReader index = new LedgerReader(bytes(INDEX), new LineCache());
            if (index.only("Herald ledger").whole() > FORMAT) {
                faults.add(
                        Location.ofFile(INDEX),
                        Message.of("campaign.ledger.newer").with("ours", version));
                return Ledger.EMPTY;
            }
            return read(index);
        } catch (Damage damage) {
            faults.add(Location.ofFile(damage.file), Message.of("campaign.ledger.damaged"));
        } catch (UncheckedIOException e) {
            faults.add(
                    Location.ofFile("ledger"),
                    Message.of("campaign.ledger.unreadable")
                            .with(
                                    "reason",
                                    String.valueOf(requireNonNull(e.getCause()).getMessage())));
        } catch (RuntimeException misshapen) {
            faults.add(Location.ofFile(INDEX), Message.of("campaign.ledger.damaged"));
        }
        return Ledger.EMPTY;
    }

    /**
     * Returns the steps whose files the index does not list, because the index is missing or older than they are, or because a run was
     * interrupted. A file that is only an earlier wording of a listed step is left out.
     */
    public List<ClosedStep> unlisted(Ledger indexed, Faults faults) throws IOException {
        List<ClosedStep> found = new ArrayList<>();
        for (String file : stepFilesOtherThan(filesOf(indexed).keySet())) {
            byte[] bytes = withOriginalLineEnds(bytes(file));
            String stamp = new Digest().add(bytes).hex();
            if (!file.endsWith(stamp.substring(0, 8) + ".txt")) {
                faults.add(Location.ofFile(file), Message.of("campaign.ledger.damaged"));
                continue;
            }
            ClosedStep step = StepLines.read(bytes, new LineCache(), stamp);
            checksums.put(stamp, Checksum.of(bytes));
            if (indexed.allSteps()
                    .noneMatch(listed -> listed.step().equals(step.step()) && listed.revision() == step.revision())) {
                found.add(step);
            }
        }
        return found;
    }

    public void save(Ledger ledger) throws IOException {
        Map<String, String> files = filesOf(ledger);
        Map<Path, byte[]> fresh = new LinkedHashMap<>();
        files.forEach((file, stamp) -> Optional.ofNullable(unsaved.remove(stamp))
                .ifPresent(bytes -> fresh.put(campaign.resolve(file), bytes)));
        AtomicFile.writeAll(fresh);
        AtomicFile.write(campaign.resolve(INDEX), index(ledger).getBytes(UTF_8));
        for (String obsolete : stepFilesOtherThan(files.keySet())) {
            // A failed deletion is harmless, because the index no longer lists the file. The next run tries again.
            RetryingFiles.tryDelete(campaign.resolve(obsolete));
        }
    }

    /** Returns a digest of what a form asks, so that an unanswered form is written again only when that changes. */
    public static String formDigest(Opening opening, Form form) {
        LedgerWriter out = new LedgerWriter();
        out.line(opening.title(), opening.deadline());
        StepLines.write(out, form);
        return new Digest().add(out.text()).hex();
    }

    private String index(Ledger ledger) {
        LedgerWriter out = new LedgerWriter();
        out.part("Herald ledger");
        out.line(FORMAT);
        out.part("dice");
        out.line(
                ledger.keyCheck(),
                ledger.revealed().values().stream().map(Secret::text).toList());
        out.part("steps");
        ledger.steps()
                .forEach(step -> out.line(
                        step.step().turn(),
                        step.step().name(),
                        step.closed().stamp(),
                        step.fingerprint(),
                        step.files()));
        out.part("checksums");
        filesOf(ledger).values().forEach(stamp -> out.line(stamp, checksums.get(stamp)));
        out.part("corrections");
        for (Amendment amendment : ledger.amendments()) {
            Correction made = amendment.correction();
            List<?> replaced = made.superseded().stream()
                    .map(old -> LedgerWriter.group(old.step().turn(), old.step().name(), old.stamp()))
                    .toList();
            out.line(
                    made.number(),
                    made.kind(),
                    made.made(),
                    made.step().turn(),
                    made.step().name(),
                    replaced,
                    amendment.withdrawn());
        }
        ledger.amendments()
                .forEach(made -> ReportLines.write(
                        out,
                        "correction " + made.correction().number(),
                        made.correction().changes()));
        Optional.ofNullable(ledger.open()).ifPresent(open -> StepLines.write(out, open));
        StepLines.write(out, ledger.form());
        if (!ledger.announcedRolls().isEmpty()) {
            StepLines.writeRolls(out, "announced rolls", ledger.announcedRolls());
        }
        SceneLines.write(out, "start", ledger.start());
        out.part("end");
        out.line("end");
        return out.text();
    }

    private Ledger read(LedgerReader index) {
        if (index.lines("end").isEmpty()) {
            throw new Damage(INDEX);
        }
        index.lines("checksums").stream()
                .map(LedgerLine::fields)
                .forEach(line -> checksums.put(line.text(), line.text()));
        LineFields dice = index.only("dice");
        String keyCheck = dice.text();
        SortedMap<String, Secret> revealed = new TreeMap<>();
        dice.list(line -> new Secret(line.text())).forEach(secret -> revealed.put(secret.commitment(), secret));
        return new Ledger(
                keyCheck,
                SceneLines.survey(index, "start"),
                index.each(
                        "steps",
                        LedgerEntry.class,
                        line -> new LedgerEntry(step(line, index), line.text(), line.text())),
                index.lines("opened").isEmpty() ? null : StepLines.opening(index),
                StepLines.form(index),
                StepLines.rolls(index, "announced rolls"),
                index.each("corrections", Amendment.class, line -> amendment(line, index)),
                revealed);
    }

    private Amendment amendment(LineFields line, LedgerReader index) {
        int number = line.whole();
        Correction correction = new Correction(
                number,
                line.choice(Correction.Kind.class),
                line.time(),
                line.step(),
                ReportLines.read(index, "correction " + number),
                line.list(old -> step(old.group(), index)));
        return new Amendment(correction, line.yes());
    }

    private ClosedStep step(LineFields line, LedgerReader index) {
        Step step = line.step();
        String stamp = line.text();
        String file = fileOf(step, stamp);
        byte[] bytes = Files.isRegularFile(campaign.resolve(file)) ? bytes(file) : new byte[0];
        if (!Checksum.of(bytes).equals(checksums.get(stamp))) {
            byte[] written = withOriginalLineEnds(bytes);
            if (!new Digest().add(written).hex().equals(stamp)) {
                throw new Damage(file);
            }
            checksums.put(stamp, Checksum.of(written));
        }
        return StepLines.read(bytes, index.cache(), stamp);
    }

    private byte[] bytes(String file) {
        return Uncheck.apply(Files::readAllBytes, campaign.resolve(file));
    }

    private static Map<String, String> filesOf(Ledger ledger) {
        Map<String, String> stamps = new LinkedHashMap<>();
        ledger.allSteps().forEach(step -> stamps.put(fileOf(step.step(), step.stamp()), step.stamp()));
        return stamps;
    }

    private static String fileOf(Step step, String stamp) {
        return "ledger/" + step + "." + stamp.substring(0, 8) + ".txt";
    }

    /** Turns CRLF back into LF, since a copy by Git or by mail may have changed the line endings. */
    private static byte[] withOriginalLineEnds(byte[] bytes) {
        return new String(bytes, UTF_8).replace("\r\n", "\n").getBytes(UTF_8);
    }

    private List<String> stepFilesOtherThan(Set<String> listed) throws IOException {
        Path folder = campaign.resolve("ledger");
        try (Stream<Path> all = Files.isDirectory(folder) ? Files.walk(folder, 2) : Stream.empty()) {
            return all.map(file -> campaign.relativize(file)
                            .toString()
                            .replace(campaign.getFileSystem().getSeparator(), "/"))
                    .filter(file -> STEP_FILE.matcher(file).matches() && !listed.contains(file))
                    .sorted()
                    .toList();
        }
    }
}
