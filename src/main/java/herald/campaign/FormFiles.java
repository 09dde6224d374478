package herald.campaign;

import herald.campaign.ledger.Ledger;
import herald.campaign.ledger.LedgerStore;
import herald.engine.history.CampaignInfo;
import herald.engine.history.Opening;
import herald.game.Form;
import herald.game.Step;
import herald.game.text.Digest;
import herald.game.text.Wording;
import herald.io.AtomicFile;
import herald.sheets.SheetFiles;
import herald.sheets.Workbooks;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * Puts blank forms into a campaign's folder. A form is replaced only while its bytes match the {@link FormLog}, so a form that the
 * moderator has saved, even unchanged, is left alone.
 */
public final class FormFiles {
    private final Campaign campaign;
    private final CampaignFolder folder;
    private final CampaignInfo info;
    private final Wording wording;

    public FormFiles(Campaign campaign, CampaignInfo info, Wording wording) {
        this.campaign = campaign;
        this.folder = campaign.folder();
        this.info = info;
        this.wording = wording;
    }

    /** Returns the step's own sheet, after writing a blank form if there is none or it is out of date. */
    public Path step(Opening opening, Form form) throws IOException {
        Step step = opening.step();
        Path file = existing(step).orElse(folder.inTurn(step.turn(), step.name() + ".xlsx"));
        String content = new Digest()
                .add(LedgerStore.formDigest(opening, form))
                .add(info.name())
                .add(info.title())
                .add(info.roster().players().stream()
                        .map(player -> player.id().name() + player.colour().hex())
                        .collect(Collectors.joining()))
                .hex();
        FormLog log = FormLog.read(folder);
        if (Files.exists(file)) {
            String bytes = new Digest().add(Files.readAllBytes(file)).hex();
            List<String> asked = log.of(step).stream()
                    .filter(entry -> entry.bytes().equals(bytes))
                    .map(FormLog.Entry::content)
                    .toList();
            if (asked.isEmpty() || asked.contains(content) || SheetFiles.isOpenElsewhere(file)) {
                return file;
            }
        }
        byte[] workbook = workbooks().stepForm(opening, campaign.umpire().spec(step), form);
        // The log is written first, since a form that it does not list counts as the moderator's own.
        log.add(new FormLog.Entry(
                step, new Digest().add(workbook).hex(), content, folder.name().replaceAll("\\R", " ")));
        AtomicFile.write(file, workbook);
        return file;
    }

    /**
     * Returns the first sheet of a campaign that has not begun. It shows no deadline, because the first publish sets
     * that.
     */
    public Path first(Replay replay) throws IOException {
        Ledger begun = replay.openNext(Ledger.EMPTY, Instant.EPOCH);
        Opening first = begun.open();
        if (first == null) {
            return existing(campaign.first()).orElse(folder.root());
        }
        return step(first.dueAt(null, Instant.EPOCH), begun.form());
    }

    public Path rulings(int turn) throws IOException {
        return unlessThere(
                new Step(turn, CampaignFolder.RULINGS), () -> workbooks().rulingsForm(turn));
    }

    public Path dice(int turn) throws IOException {
        return unlessThere(
                new Step(turn, CampaignFolder.DICE), () -> workbooks().diceForm(turn));
    }

    private Path unlessThere(Step subject, Supplier<byte[]> workbook) throws IOException {
        Path file = existing(subject).orElse(folder.inTurn(subject.turn(), subject.name() + ".xlsx"));
        if (!Files.exists(file)) {
            AtomicFile.write(file, workbook.get());
        }
        return file;
    }

    private Optional<Path> existing(Step subject) {
        return folder.sheets(subject).stream()
                .filter(sheet -> sheet.importNumber() == 0)
                .map(CampaignFolder.SheetFile::path)
                .findFirst();
    }

    private Workbooks workbooks() {
        return new Workbooks(info, info.narrator(wording));
    }
}
