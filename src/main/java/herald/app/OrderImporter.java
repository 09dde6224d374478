package herald.app;

import herald.campaign.Campaign;
import herald.campaign.CampaignFolder;
import herald.campaign.Replay;
import herald.campaign.SetupReader;
import herald.campaign.TurnSheets;
import herald.campaign.ledger.Ledger;
import herald.campaign.ledger.LedgerEntry;
import herald.engine.OrderRows;
import herald.engine.SourceMark;
import herald.engine.history.CampaignInfo;
import herald.engine.history.Opening;
import herald.game.Setup;
import herald.game.Step;
import herald.game.StepSpec;
import herald.game.table.Common;
import herald.game.table.Faults;
import herald.game.table.Row;
import herald.game.table.Settings;
import herald.game.table.TableSpec;
import herald.game.text.Message;
import herald.game.text.Narrator;
import herald.game.text.WindowsNames;
import herald.inbox.Handles;
import herald.inbox.HeraldPosts;
import herald.inbox.ImportContext;
import herald.inbox.ImportResult;
import herald.inbox.Inbox;
import herald.inbox.SentTimes;
import herald.io.AtomicFile;
import herald.sheets.FormStamp;
import herald.sheets.SheetReader;
import herald.sheets.Workbooks;
import herald.sheets.grid.GridReader;
import herald.sheets.layout.XlsxWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Reads saved pages, mail, forms and pasted text, and writes what is new in them to a sheet for the open step.
 *
 * @param output the campaign's folder in the output, which holds the posts that Herald wrote
 */
record OrderImporter(OpenCampaign open, ImportOptions options, Path output) {
    /** How many recent steps have their reports recognised by title. Reports of older steps are filtered out by their times. */
    private static final int RECENT_STEPS = 12;

    Reply<Imported> run() throws IOException {
        XlsxWriter.loadInBackground();
        Faults faults = open.faults();
        Replay replay = open.replay(open.key());
        Ledger ledger = open.ledger().begun() ? open.ledger() : replay.openNext(open.ledger(), Instant.EPOCH);
        if (faults.any()) {
            return open.faulty();
        }
        Opening opening = OpenCampaign.openStep(ledger);
        Step step = opening.step();
        CampaignInfo info = open.campaign().info(step.turn());
        Narrator narrator = info.narrator(open.wording());
        List<Path> files = files();
        ImportResult found = Inbox.read(
                files,
                context(
                        replay,
                        ledger,
                        opening,
                        new HeraldPosts(
                                output,
                                info.title(),
                                info.roster().ids(),
                                recentTitles(ledger),
                                opening.title(),
                                narrator)),
                narrator,
                faults);
        if (faults.any()) {
            return open.faulty();
        }
        found.warnings().forEach(warning -> faults.warn(warning.at(), warning.cause()));

        CampaignFolder folder = open.campaign().folder();
        int earlier = lastImportNumber(step);
        Path sheet = null;
        if (!found.rows().rows().isEmpty() || (earlier == 0 && !found.skipped().isEmpty())) {
            sheet = folder.inTurn(step.turn(), step.name() + ".import-" + (earlier + 1) + ".xlsx");
            AtomicFile.write(
                    sheet,
                    new Workbooks(info, narrator)
                            .plain(found.tables(narrator), new FormStamp(folder.name(), step.toString())));
        }
        return open.reply(new Imported(
                opening.title(),
                files,
                found.counts(),
                sheet,
                found.rows().rows().size(),
                found.questions(),
                found.skipped().size()));
    }

    private ImportContext context(Replay replay, Ledger ledger, Opening opening, HeraldPosts ownPosts) {
        Campaign campaign = open.campaign();
        Step step = opening.step();
        StepSpec spec = campaign.umpire().spec(step);
        Setup setup = campaign.setups().in(step.turn());
        Handles handles = new Handles(
                setup.rows(Common.PLAYERS),
                campaign.umpire().referee(step.turn()).roster());
        SentTimes times = new SentTimes(
                setup.setting(Settings.DATE_ORDER).text(),
                options.zone() != null
                        ? options.zone()
                        : setup.setting(Settings.FORUM_TIME_ZONE)
                                .filled()
                                .map(cell -> SetupReader.zone(cell, open.faults()))
                                .orElse(null),
                options.all()
                        ? null
                        : ledger.last().map(last -> last.closed().closed()).orElse(null),
                options.received().isEmpty()
                        ? null
                        : RefusedException.unlessRead(
                                "--received", campaign.times().read(options.received())));
        return new ImportContext(
                opening,
                spec,
                replay.position(ledger, step),
                answeredRows(replay.sheets(), step).toList(),
                earlierImports(ledger),
                askedQuestions(step),
                open.ledger().begun(),
                ownPosts,
                handles,
                options.from().isEmpty() ? null : RefusedException.unlessRead("--from", handles.find(options.from())),
                times,
                setup.setting(Settings.LATER_MESSAGE).choice(Settings.LaterMessage.class, new Faults())
                        == Settings.LaterMessage.REPLACES,
                campaign.zone());
    }

    private Stream<Row> answeredRows(TurnSheets sheets, Step step) {
        TableSpec spec = open.campaign().umpire().spec(step).sheet();
        return sheets.answers(step).stream()
                .flatMap(sheet -> sheet.rows().stream())
                .filter(row -> OrderRows.isAnswered(spec, row));
    }

    /**
     * Returns the answered rows of closed steps that have imports. Faults in those sheets do not stop an import, and are left for {@code
     * check} to report.
     */
    private List<Row> earlierImports(Ledger ledger) {
        TurnSheets sheets = new TurnSheets(open.campaign(), new Faults());
        return ledger.steps().stream()
                .map(LedgerEntry::step)
                .filter(step -> lastImportNumber(step) > 0)
                .flatMap(step -> answeredRows(sheets, step))
                .toList();
    }

    private static List<Message> recentTitles(Ledger ledger) {
        return ledger.steps().stream()
                .skip(Math.max(0, ledger.steps().size() - RECENT_STEPS))
                .map(entry -> entry.closed().opening().title())
                .toList();
    }

    /** Returns the questions that earlier imports asked. Each import's Skipped sheet lists them, even if their rows were deleted. */
    private Set<SourceMark> askedQuestions(Step step) {
        return open.campaign().folder().sheets(step).stream()
                .filter(file -> file.importNumber() > 0)
                .flatMap(file -> GridReader.read(file.path(), SheetReader.SKIPPED::equals, cells -> 0).stream())
                .filter(grid -> grid.name().equals(SheetReader.SKIPPED))
                .flatMap(grid -> grid.rows().values().stream())
                .flatMap(row -> SourceMark.atEndOf(row.lastEntry().getValue().text()).stream())
                .collect(Collectors.toSet());
    }

    private int lastImportNumber(Step step) {
        return open.campaign().folder().sheets(step).stream()
                .mapToInt(CampaignFolder.SheetFile::importNumber)
                .max()
                .orElse(0);
    }

    private static boolean mayBeAMessage(String name) {
        return !name.matches("(?i)[.~].*|table_of_contents") && !WindowsNames.isSystemFile(name);
    }

    private List<Path> files() throws IOException {
        List<Path> files = new ArrayList<>();
        for (Path source : options.sources()) {
            if (Files.isDirectory(source)) {
                try (Stream<Path> entries = Files.list(source)) {
                    entries.filter(Files::isRegularFile)
                            .filter(file -> mayBeAMessage(String.valueOf(file.getFileName())))
                            .sorted(Comparator.comparing(Path::toString))
                            .forEach(files::add);
                }
            } else {
                files.add(source);
            }
        }
        return files;
    }
}
