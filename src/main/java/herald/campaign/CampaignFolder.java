package herald.campaign;

import herald.game.RuleSet;
import herald.game.Step;
import herald.game.StepSpec;
import herald.game.table.Faults;
import herald.game.table.Location;
import herald.game.table.TableSpec;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.Spelling;
import herald.sheets.SheetFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The files of a campaign, found however their names are spelt. */
public final class CampaignFolder {
    public static final String RULINGS = "rulings";
    public static final String DICE = "dice";
    private static final Pattern TURN = Pattern.compile("(?i)turn[-_ ]?(\\d{1,6})");
    private static final Pattern IMPORT = Pattern.compile("(?i)(.+)\\.(?:import|typed)-(\\d{1,6})");

    private final Path root;
    private final NavigableMap<Integer, Path> turns = new TreeMap<>();
    private final List<SheetFile> sheets = new ArrayList<>();
    private final Map<Step, List<SheetFile>> bySubject = new HashMap<>();
    private final Map<Step, Path> stories = new HashMap<>();
    private List<String> subjects = List.of();
    private List<String> tableNames = List.of();

    /**
     * A spreadsheet in a turn's folder.
     *
     * @param subject its turn, and the step that it is for, or {@code rulings} or {@code dice}
     * @param importNumber 0 for the step's own sheet. Imports and the workbench's typed sheets share one sequence
     */
    public record SheetFile(Path path, Step subject, int importNumber) {}

    public CampaignFolder(Path root) {
        this.root = root;
    }

    /** Whether the folder holds a set-up. */
    public static boolean isCampaign(Path folder) {
        return firstSetupFile(folder).isPresent();
    }

    public static Optional<Path> firstSetupFile(Path folder) {
        try {
            return new CampaignFolder(folder).setupFiles().stream().findFirst();
        } catch (IOException noSuchFolder) {
            return Optional.empty();
        }
    }

    public Path root() {
        return root;
    }

    /** Returns the folder's name as it is on disk. Windows also accepts other capitalisation, and short names such as {@code MYWAR~1}. */
    public String name() {
        Path folder = root.toAbsolutePath().normalize();
        try {
            folder = folder.toRealPath(LinkOption.NOFOLLOW_LINKS);
        } catch (IOException notMadeYet) {
            // The folder does not exist yet, and will have the name that was typed.
        }
        return Objects.toString(folder.getFileName(), "campaign");
    }

    /** Returns the path as messages show it: within the campaign, and with forward slashes. */
    public String shown(Path file) {
        return root.relativize(file).toString().replace(root.getFileSystem().getSeparator(), "/");
    }

    public Location locate(Path file) {
        return Location.ofFile(shown(file));
    }

    public List<Path> setupFiles() throws IOException {
        List<Path> files = new ArrayList<>();
        for (Path entry : entries(root)) {
            if (Files.isDirectory(entry) && entry.getFileName().toString().equalsIgnoreCase("campaign")) {
                entries(entry).stream().filter(SheetFiles::isSheet).forEach(files::add);
            } else if (SheetFiles.isSheet(entry) && SheetFiles.baseName(entry).equalsIgnoreCase("campaign")) {
                files.add(entry);
            }
        }
        return files;
    }

    /** Finds the turns' files. A spreadsheet that Herald would not read is a fault, since it may hold somebody's orders. */
    void scanTurns(RuleSet rules, Faults faults) throws IOException {
        tableNames = rules.schema().allTables().stream().map(TableSpec::name).toList();
        subjects = Stream.concat(rules.steps().stream().map(StepSpec::name), Stream.of(RULINGS, DICE))
                .toList();
        for (Path entry : entries(root)) {
            String name = entry.getFileName().toString();
            Matcher turn = TURN.matcher(name);
            if (Files.isDirectory(entry) && turn.matches()) {
                Path twin = turns.putIfAbsent(Integer.parseInt(turn.group(1)), entry);
                if (twin != null) {
                    faults.add(
                            locate(entry),
                            Message.of("campaign.folder.two-turns").with("other", shown(twin)));
                }
            } else if (SheetFiles.isSheet(entry)
                    && subject(SheetFiles.baseName(entry)).isPresent()) {
                faults.add(locate(entry), Message.of("campaign.folder.outside-turn"));
            }
        }
        for (Map.Entry<Integer, Path> turn : turns.entrySet()) {
            for (Path file : entries(turn.getValue())) {
                classify(file, turn.getKey(), faults);
            }
        }
        sheets.sort(Comparator.comparingInt((SheetFile sheet) -> sheet.subject().turn())
                .thenComparingInt(SheetFile::importNumber));
        sheets.forEach(sheet -> bySubject
                .computeIfAbsent(sheet.subject(), any -> new ArrayList<>())
                .add(sheet));
    }

    private void classify(Path file, int turn, Faults faults) {
        Matcher imported = IMPORT.matcher(SheetFiles.baseName(file));
        boolean isImport = imported.matches();
        Optional<Step> subject = subject(isImport ? imported.group(1) : SheetFiles.baseName(file))
                .map(name -> new Step(turn, name));
        if (SheetFiles.isSheet(file)) {
            subject.ifPresentOrElse(
                    step -> sheets.add(new SheetFile(file, step, isImport ? Integer.parseInt(imported.group(2)) : 0)),
                    () -> faults.add(
                            locate(file),
                            Message.of("campaign.folder.stray")
                                    .with("names", Listing.ofWords(Listing.Joint.OR, subjects))));
        } else if (file.getFileName().toString().toLowerCase(Locale.ROOT).endsWith(".md")) {
            subject.ifPresent(step -> stories.put(step, file));
        }
    }

    public List<SheetFile> sheets() {
        return List.copyOf(sheets);
    }

    /** Returns the step's own sheet, and then its imports by number. */
    public List<SheetFile> sheets(Step subject) {
        return bySubject.getOrDefault(subject, List.of());
    }

    /** The step's sheets, and then the rulings and the dice of its turn. */
    public List<SheetFile> bearingOn(Step step) {
        return Stream.of(step.name(), RULINGS, DICE)
                .flatMap(subject -> sheets(new Step(step.turn(), subject)).stream())
                .toList();
    }

    /** Returns the path for a new file in the turn's folder. */
    public Path inTurn(int turn, String file) {
        return turns.getOrDefault(turn, root.resolve(Step.folder(turn))).resolve(file);
    }

    /** Returns the turn number if the entry is a turn's folder. */
    Optional<Integer> turnOf(Path entry) {
        Matcher turn = TURN.matcher(String.valueOf(entry.getFileName()));
        return turn.matches() && Files.isDirectory(entry)
                ? Optional.of(Integer.parseInt(turn.group(1)))
                : Optional.empty();
    }

    /** Finds a step's name, {@code rulings} or {@code dice} among the words of a file name such as {@code Karak orders (2).txt}. */
    Optional<String> subjectIn(Path file) {
        String words = "-" + Spelling.slug(SheetFiles.baseName(file)) + "-";
        return subjects.stream()
                .filter(name -> words.contains("-" + Spelling.slug(name) + "-"))
                .max(Comparator.comparingInt(String::length));
    }

    boolean isSetupTable(String baseName) {
        return tableNames.stream().anyMatch(name -> Spelling.same(name, baseName));
    }

    Map<Step, Path> stories() {
        return stories;
    }

    private Optional<String> subject(String baseName) {
        return subjects.stream().filter(name -> Spelling.same(name, baseName)).findFirst();
    }

    static List<Path> entries(Path folder) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.sorted(Comparator.comparing(Path::toString)).toList();
        }
    }
}
