package herald.campaign;

import herald.campaign.ledger.Ledger;
import herald.campaign.ledger.LedgerEntry;
import herald.campaign.ledger.LedgerStore;
import herald.engine.history.ClosedStep;
import herald.game.Step;
import herald.game.Survey;
import herald.game.table.Faults;
import herald.game.table.Location;
import herald.game.text.Message;
import herald.game.text.Wording;
import herald.game.text.Words;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Handles a ledger that holds less than has been published, as can happen after a sync, a partial restore or a copy of the folder. Steps
 * that the index lacks are recovered from their own files if there is no doubt about them. Otherwise the run stops, unless replaying the
 * sheets gives exactly the published history.
 */
public final class LedgerRecovery {
    private static final Location INDEX = Location.ofFile("ledger/index.txt");

    private final Campaign campaign;
    private final Faults faults;

    public LedgerRecovery(Campaign campaign, Faults faults) {
        this.campaign = campaign;
        this.faults = faults;
    }

    /** The indexed ledger, with the steps added whose files follow on from it. */
    public Ledger recover(Ledger indexed, LedgerStore store, Wording wording) throws IOException {
        List<ClosedStep> unlisted = store.unlisted(indexed, faults);
        if (unlisted.isEmpty()) {
            return indexed;
        }
        Optional<DiceKey> key = DiceKey.onDisk(campaign.folder().root()).stream()
                .filter(one -> indexed.begun()
                        ? one.check().equals(indexed.keyCheck())
                        : one.committed(unlisted.get(0).opening(), indexed).isPresent())
                .findFirst();
        DiceKeyUsage usage = key.map(DiceKey::usage).orElse(null);
        if (key.isEmpty() || (usage != null && usage.hasCorrectionsMissingFrom(indexed))) {
            faults.add(INDEX, Message.of("campaign.ledger.index-uncertain"));
            return indexed;
        }
        Replay replay = new Replay(campaign, store, key.get(), wording, faults);
        List<LedgerEntry> steps = extend(indexed, unlisted, replay);
        int added = steps.size() - indexed.steps().size();
        Ledger recovered = added == 0 ? indexed : reopenAfter(indexed, steps, replay);
        // Leftover step files are put down to an interrupted run only if the key's note says that nothing published is
        // missing.
        boolean certain = usage == null ? added == unlisted.size() : !usage.isAheadOf(recovered);
        if (!certain) {
            faults.add(INDEX, Message.of("campaign.ledger.index-uncertain"));
        } else if (added > 0) {
            faults.warn(INDEX, Message.of("campaign.ledger.index-recovered").with("count", added));
        }
        return recovered;
    }

    /**
     * Appends the unlisted steps that follow the indexed ones. A recovered step has no fingerprints, so the next run plays it again and
     * compares the result with its file.
     */
    private static List<LedgerEntry> extend(Ledger indexed, List<ClosedStep> unlisted, Replay replay) {
        Map<Step, List<ClosedStep>> byStep = unlisted.stream().collect(Collectors.groupingBy(ClosedStep::step));
        List<LedgerEntry> steps = new ArrayList<>(indexed.steps());
        while (true) {
            List<ClosedStep> files = replay.next(steps).map(byStep::get).orElse(List.of());
            if (files.size() != 1
                    || files.get(0).revision()
                            != indexed.nextRevision(files.get(0).step())
                    || replay.key().committed(files.get(0).opening(), indexed).isEmpty()) {
                return steps;
            }
            steps.add(new LedgerEntry(files.get(0), "", ""));
        }
    }

    /** Opens the next step as of the time when the last one closed, so that it gets the deadline that was published. */
    private Ledger reopenAfter(Ledger indexed, List<LedgerEntry> steps, Replay replay) {
        Survey start = indexed.begun() ? indexed.start() : replay.startSurvey();
        Ledger opened = replay.openNext(
                indexed.withSteps(start, steps).withNoOpenStep(),
                steps.get(steps.size() - 1).closed().closed());
        return replay.key().revealingBefore(campaign.firstUnfinishedTurn(opened), opened);
    }

    /** Reports a fault if anything published is missing from the ledger. Operations that do not replay the sheets call this. */
    public void requireWhole(Ledger ledger) throws IOException {
        DiceKey.stored(campaign.folder().root())
                .map(DiceKey::usage)
                .filter(usage -> usage.isAheadOf(ledger))
                .ifPresent(usage -> refuse(usage, ledger));
    }

    /** Reports a fault unless the replay has reproduced everything that was published and is missing from the stored ledger. */
    void requireRepeated(DiceKey key, Ledger stored, Ledger replayed) {
        DiceKeyUsage usage = key.usage();
        if (usage == null) {
            if (!stored.begun() && !key.fresh() && !key.isPublic() && hadFormsBeyond(replayed)) {
                faults.add(Location.ofFile(DiceKey.FILE), Message.of("campaign.key.used"));
            }
        } else if (usage.isAheadOf(stored)
                && ((stored.begun() && usage.hasCorrectionsMissingFrom(stored)) || !usage.isRepeatedBy(replayed))) {
            refuse(usage, stored);
        }
    }

    /** Whether Herald once made a form in this folder for a later turn, which shows that a key without a note has been used. */
    private boolean hadFormsBeyond(Ledger replayed) {
        return campaign.rules().rollsDice()
                && FormLog.read(campaign.folder()).latestTurn() > campaign.firstUnfinishedTurn(replayed);
    }

    private void refuse(DiceKeyUsage usage, Ledger ledger) {
        if (!ledger.begun()) {
            Optional<Words> last = Optional.of(new Words(usage.lastStep())).filter(any -> usage.steps() > 0);
            faults.add(
                    Location.ofFile(DiceKey.FILE),
                    Message.of("campaign.key.used").with("step", last));
        } else if (usage.hasCorrectionsMissingFrom(ledger)) {
            faults.add(INDEX, Message.of("campaign.ledger.index-uncertain"));
        } else {
            faults.add(INDEX, Message.of("campaign.ledger.behind").with("step", usage.lastStep()));
        }
    }
}
