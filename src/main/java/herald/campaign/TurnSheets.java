package herald.campaign;

import herald.campaign.CampaignFolder.SheetFile;
import herald.engine.OrderRows;
import herald.engine.StepInput;
import herald.engine.TableCheck;
import herald.game.Position;
import herald.game.Step;
import herald.game.StepSpec;
import herald.game.dice.HandDice;
import herald.game.dice.Roll;
import herald.game.table.Common;
import herald.game.table.Faults;
import herald.game.table.Row;
import herald.game.table.Table;
import herald.game.table.TableSpec;
import herald.game.text.Digest;
import herald.game.text.Message;
import herald.game.text.Narrator;
import herald.game.text.Spelling;
import herald.game.text.Wording;
import herald.sheets.Book;
import herald.sheets.FormStamp;
import herald.sheets.SheetReader;
import herald.sheets.UnreadText;
import herald.sheets.UnreadTextCheck;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;

/** Reads the sheets in the turns' folders, each at most once and only when it is needed. */
public final class TurnSheets {
    private final Campaign campaign;
    private final CampaignFolder folder;
    private final Faults faults;
    private final Map<Step, List<Table>> tables = new HashMap<>();
    private final Map<Step, List<UnreadText>> unread = new HashMap<>();
    private final Map<Path, String> digests = new HashMap<>();
    private final List<Step> latestFirst = new ArrayList<>();

    public TurnSheets(Campaign campaign, Faults faults) {
        this.campaign = campaign;
        this.folder = campaign.folder();
        this.faults = faults;
    }

    /** Returns the step's sheets, without Herald's blank forms. */
    public List<Table> answers(Step step) {
        return read(step, campaign.umpire().spec(step).sheet());
    }

    /** Whether any of the step's sheets has an answer. A sheet with only headings has none. */
    boolean isAnswered(Step step) {
        TableSpec spec = campaign.umpire().spec(step).sheet();
        return answers(step).stream()
                .flatMap(sheet -> sheet.rows().stream())
                .anyMatch(row -> OrderRows.isAnswered(spec, row));
    }

    /** Everything typed for a step, given the rolls that earlier steps of its turn have made. */
    StepInput of(Step step, List<Roll> earlier) {
        return new StepInput(answers(step), rulings(step), dice(step.turn()).after(earlier));
    }

    /** Stops the run if the step's files hold text outside their answers that may be meant to count. */
    void checkUnreadText(Step step, Position position, Wording wording) {
        UnreadTextCheck.of(
                        campaign.umpire().spec(step).sheet(),
                        step,
                        position,
                        campaign.umpire().referee(step.turn()).roster().ids(),
                        new Narrator(wording))
                .check(
                        unread.getOrDefault(step, List.of()).stream()
                                .filter(text -> text.kind() != UnreadText.Kind.HEADING
                                        || !position.readsAddedColumn(
                                                step, text.cell().text()))
                                .toList(),
                        faults);
    }

    HandDice dice(int turn) {
        return new HandDice(rows(new Step(turn, CampaignFolder.DICE), Common.DICE)
                .flatMap(sheet -> HandDice.read(sheet).rows().stream())
                .toList());
    }

    /** The last step that has a sheet. */
    Optional<Step> lastWithASheet() {
        if (latestFirst.isEmpty()) {
            stepsWithFiles().sorted(campaign.umpire().sequence().reversed()).forEach(latestFirst::add);
        }
        return latestFirst.stream().filter(step -> !answers(step).isEmpty()).findFirst();
    }

    Stream<Step> stepsWithFiles() {
        Set<String> others = Set.of(CampaignFolder.RULINGS, CampaignFolder.DICE);
        return folder.sheets().stream()
                .map(SheetFile::subject)
                .filter(subject -> !others.contains(subject.name()))
                .distinct();
    }

    /** Returns a digest of the step's sheets and of its turn's rulings and dice. */
    String digest(Step step) {
        Digest digest = new Digest();
        folder.bearingOn(step)
                .forEach(file -> digest.add(file.subject().name())
                        .add(digests.computeIfAbsent(file.path(), TurnSheets::digest)));
        return digest.hex();
    }

    private static String digest(Path file) {
        // A file too large to read is refused by the reader; it must not be loaded here first.
        return Uncheck.get(() -> Files.size(file) > 64 << 20
                ? "too large"
                : new Digest().add(Files.readAllBytes(file)).hex());
    }

    /** Returns the rulings that follow this step. A ruling with a blank {@code After} follows the turn's last step. */
    List<Row> rulings(Step step) {
        List<String> names =
                campaign.rules().steps().stream().map(StepSpec::name).toList();
        return rows(new Step(step.turn(), CampaignFolder.RULINGS), Common.RULINGS)
                .flatMap(sheet -> sheet.rows().stream())
                .filter(row -> row.has(Common.RULING))
                .filter(row -> row.cell(Common.AFTER)
                        .filled()
                        .map(after -> after.choice(names, faults))
                        .orElse(names.get(names.size() - 1))
                        .equals(step.name()))
                .toList();
    }

    private Stream<Table> rows(Step subject, TableSpec spec) {
        List<Table> sheets = read(subject, spec);
        UnreadTextCheck.of(spec).check(unread.getOrDefault(subject, List.of()), faults);
        return sheets.stream().map(sheet -> TableCheck.checked(spec, sheet, faults));
    }

    private List<Table> read(Step subject, TableSpec spec) {
        return tables.computeIfAbsent(subject, any -> {
            List<Table> counted = new ArrayList<>();
            Map<Integer, Path> answeredCopies = new HashMap<>();
            for (SheetFile file : folder.sheets(subject)) {
                Book book = SheetReader.read(file.path(), folder.shown(file.path()), List.of(spec), faults);
                unread.computeIfAbsent(subject, none -> new ArrayList<>()).addAll(book.unread());
                for (Table table : book.tables().all()) {
                    boolean answered = table.rows().stream().anyMatch(row -> OrderRows.isAnswered(spec, row));
                    Path twin = answered ? answeredCopies.putIfAbsent(file.importNumber(), file.path()) : null;
                    if (twin != null) {
                        faults.add(
                                folder.locate(file.path()),
                                Message.of("campaign.sheet.two-copies").with("other", folder.shown(twin)));
                    }
                    FormStamp stamp = book.stamp();
                    if (answered && stamp != null) {
                        checkStamp(stamp, file);
                    }
                    if (answered || stamp == null) {
                        counted.add(
                                spec.equals(Common.ORDERS)
                                        ? campaign.times().normalise(table, Common.RECEIVED, faults)
                                        : table);
                    }
                }
            }
            return counted;
        });
    }

    /**
     * Checks that a form was made for this step and campaign. A form that names another campaign gets only a warning unless the {@link
     * FormLog} rules it out, because it may date from before this folder was renamed or copied.
     */
    private void checkStamp(FormStamp stamp, SheetFile file) {
        if (!stamp.step().equalsIgnoreCase(file.subject().toString())) {
            faults.add(
                    folder.locate(file.path()),
                    Message.of("campaign.sheet.other-step")
                            .with("made", stamp.step())
                            .with("here", file.subject().toString()));
        } else if (!Spelling.same(stamp.campaign(), folder.name())
                && FormLog.read(folder).rulesOut(file.subject(), stamp.campaign(), campaign.first())) {
            faults.add(
                    folder.locate(file.path()),
                    Message.of("campaign.sheet.foreign").with("made", stamp.campaign()));
        } else if (!Spelling.same(stamp.campaign(), folder.name())) {
            faults.warn(
                    folder.locate(file.path()),
                    Message.of("campaign.sheet.other-campaign").with("made", stamp.campaign()));
        }
    }
}
