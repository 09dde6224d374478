package herald.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import herald.campaign.CampaignFolder;
import herald.engine.history.CampaignInfo;
import herald.game.Step;
import herald.game.table.Column;
import herald.game.table.Faults;
import herald.game.table.Header;
import herald.game.table.Row;
import herald.game.table.Table;
import herald.game.table.TableSpec;
import herald.game.table.Tables;
import herald.game.text.Digest;
import herald.game.text.Message;
import herald.io.AtomicFile;
import herald.io.RetryingFiles;
import herald.sheets.Book;
import herald.sheets.FormStamp;
import herald.sheets.SheetFiles;
import herald.sheets.SheetReader;
import herald.sheets.Workbooks;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;

/**
 * The sheets that hold what the moderator enters in the workbench for one step, or for a turn's rulings or dice. They are named like {@code
 * turn-003/fall.typed-2.xlsx}, and are numbered and read along with the imports. Herald rewrites such a sheet only while its bytes are
 * unchanged. Once the moderator has saved it himself, further entries go to a new sheet.
 */
final class TypedSheets {
    /** Lists the digest of each version of a typed sheet that Herald has written in the turn's folder. */
    private static final String LOG = ".herald-typed";

    private static final int LONGEST_CELL = 10_000;

    private final OpenCampaign open;
    private final CampaignFolder folder;
    private final Step subject;
    private final TableSpec spec;

    TypedSheets(OpenCampaign open, Step subject) {
        this.open = open;
        this.folder = open.campaign().folder();
        this.subject = subject;
        this.spec = open.sheet(subject);
    }

    /** Identifies a row by its content, so that it is found again after other rows are added or removed. */
    static String id(Row row) {
        Digest digest = new Digest();
        row.header().names().stream()
                .filter(heading -> !row.typed(heading).isBlank())
                .sorted()
                .forEach(heading -> digest.add(heading).add(row.typed(heading).text()));
        return digest.hex();
    }

    /** The rows that Herald may still change or remove. */
    List<Row> rows() throws IOException {
        return unedited().values().stream().flatMap(List::stream).toList();
    }

    /** Adds rows and removes others. The new rows are written first, so that nothing is lost if Herald is killed in between. */
    void change(List<Row> added, List<String> removedIds) throws IOException {
        added.forEach(TypedSheets::requireShortCells);
        NavigableMap<CampaignFolder.SheetFile, List<Row>> before = unedited();
        NavigableMap<CampaignFolder.SheetFile, List<Row>> after = new TreeMap<>(before.comparator());
        List<String> toRemove = new ArrayList<>(removedIds);
        before.descendingMap().forEach((file, rows) -> {
            List<Row> kept = new ArrayList<>(rows);
            kept.removeIf(row -> toRemove.remove(id(row)));
            after.put(file, kept);
        });
        if (!toRemove.isEmpty()) {
            throw new RefusedException(Message.of("workbench.entry.changed"));
        }
        after.computeIfAbsent(lastOrNew(before.keySet()), any -> new ArrayList<>())
                .addAll(added);
        for (var sheet : after.descendingMap().entrySet()) {
            if (!sheet.getValue().equals(before.getOrDefault(sheet.getKey(), List.of()))) {
                write(sheet.getKey().path(), sheet.getValue());
            }
        }
    }

    private static void requireShortCells(Row row) {
        if (row.cells().stream().anyMatch(cell -> cell.text().length() > LONGEST_CELL)) {
            throw new RefusedException(Message.of("workbench.entry.too-long").with("most", LONGEST_CELL));
        }
    }

    /** Returns the sheet for new rows. Rows with the same time count in file order, so this sheet must come after every import. */
    private CampaignFolder.SheetFile lastOrNew(Set<CampaignFolder.SheetFile> unedited) {
        int last = folder.sheets(subject).stream()
                .mapToInt(CampaignFolder.SheetFile::importNumber)
                .max()
                .orElse(0);
        Path next = folder.inTurn(subject.turn(), subject.name() + ".typed-" + (last + 1) + ".xlsx");
        return unedited.stream()
                .filter(file -> file.importNumber() == last)
                .findFirst()
                .orElse(new CampaignFolder.SheetFile(next, subject, last + 1));
    }

    private NavigableMap<CampaignFolder.SheetFile, List<Row>> unedited() throws IOException {
        String written = logged();
        NavigableMap<CampaignFolder.SheetFile, List<Row>> sheets =
                new TreeMap<>(Comparator.comparing(CampaignFolder.SheetFile::importNumber));
        for (CampaignFolder.SheetFile file : folder.sheets(subject)) {
            Path path = file.path();
            if (SheetFiles.baseName(path).contains(".typed-")
                    && !SheetFiles.isOpenElsewhere(path)
                    && written.contains(
                            new Digest().add(Files.readAllBytes(path)).hex())) {
                Book book = SheetReader.read(path, folder.shown(path), List.of(spec), new Faults());
                book.tables().find(spec.name()).ifPresent(table -> sheets.put(file, table.rows()));
            }
        }
        return sheets;
    }

    private String logged() throws IOException {
        Path log = folder.inTurn(subject.turn(), LOG);
        return Files.isRegularFile(log) ? new String(Files.readAllBytes(log), UTF_8) : "";
    }

    private void write(Path file, List<Row> rows) throws IOException {
        if (rows.isEmpty()) {
            RetryingFiles.delete(file);
            return;
        }
        Set<String> headings = new LinkedHashSet<>();
        spec.columns().stream()
                .filter(column -> !column.is(Column.Trait.EXPORT_ONLY))
                .forEach(column -> headings.add(column.name()));
        rows.forEach(row -> row.header().names().stream()
                .filter(heading -> !row.typed(heading).isBlank())
                .forEach(headings::add));
        Table table = new Table(spec.name(), new Header(List.copyOf(headings)), rows, folder.locate(file));
        CampaignInfo info = open.campaign().info(subject.turn());
        byte[] workbook = new Workbooks(info, info.narrator(open.wording()))
                .plain(Tables.of(table), new FormStamp(folder.name(), subject.toString()));

        // The log is written first, since a sheet that it does not list counts as the moderator's own.
        Path log = folder.inTurn(subject.turn(), LOG);
        AtomicFile.write(log, (logged() + new Digest().add(workbook).hex() + "\n").getBytes(UTF_8));
        AtomicFile.write(file, workbook);
    }
}
