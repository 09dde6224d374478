package herald.campaign;

import herald.campaign.ledger.Ledger;
import herald.campaign.ledger.LedgerEntry;
import herald.campaign.ledger.LedgerStore;
import herald.engine.StepInput;
import herald.engine.Umpire;
import herald.engine.Umpire.OpenStep;
import herald.engine.Umpire.Played;
import herald.engine.history.ClosedStep;
import herald.engine.history.Correction;
import herald.engine.history.Opening;
import herald.game.Step;
import herald.game.Survey;
import herald.game.Wait;
import herald.game.report.Audience;
import herald.game.report.Event;
import herald.game.report.Report;
import herald.game.report.Reporter;
import herald.game.table.Faults;
import herald.game.text.Message;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Checks the closed steps against the sheets as they are today, and plays again those whose inputs have changed. */
final class HistoryReview {
    private final Replay replay;
    private final Campaign campaign;
    private final Ledger ledger;
    private final Faults faults;
    private final List<LedgerEntry> kept = new ArrayList<>();
    private final List<ClosedStep> superseded = new ArrayList<>();
    private final Reporter changes = new Reporter();
    private final Set<Event> listedOfPosition = new HashSet<>();

    /**
     * The result of the review.
     *
     * @param ledger the ledger as it would be if the changes were accepted
     * @param changes empty if published history is unchanged
     */
    record Finding(Ledger ledger, Report changes) {}

    private Survey start;

    HistoryReview(Replay replay, Ledger ledger) {
        this.replay = replay;
        this.campaign = replay.campaign();
        this.faults = replay.faults();
        this.ledger = ledger;
        this.start = ledger.start();
    }

    Finding run(ReplayOptions closing) {
        boolean standing = true;
        for (LedgerEntry old : ledger.steps()) {
            if (standing) {
                String files = replay.fingerprints().files(old.closed(), kept);
                if (!files.equals(old.files()) && mayHaveNewUnreadText(old)) {
                    replay.checkUnreadText(old.closed(), kept, ledger);
                }
                standing = (!closing.replayAll() && keptUnchanged(old, files)) || playAgain(old.closed(), closing);
            }
            if (faults.any()) {
                return new Finding(ledger, changes.report());
            }
            if (!standing) {
                superseded.add(old.closed());
                changes.add(old.closed().opening().title(), Event.of("", Message.of("campaign.changes.taken-back")));
            }
        }
        Ledger reviewed = ledger.withSteps(start, kept);
        if (!superseded.isEmpty()) {
            reviewed = reviewed.corrected(
                    Correction.Kind.AMENDED, closing.now(), superseded.get(0).step(), changes.report(), superseded);
        }
        return new Finding(standing ? reviewed : reviewed.withNoOpenStep(), changes.report());
    }

    /**
     * Whether to check a closed step's sheets for unread text, such as a column {@code Cancelled} that the moderator added to amend the
     * step. A step without a campaign id is from a Herald that allowed any column, so it is not checked.
     */
    private boolean mayHaveNewUnreadText(LedgerEntry old) {
        return !old.closed().opening().campaignId().isEmpty()
                && replay.next(kept).equals(Optional.of(old.step()));
    }

    private boolean keptUnchanged(LedgerEntry old, String files) {
        if (!superseded.isEmpty() && !replay.next(kept).equals(Optional.of(old.step()))) {
            return false;
        }
        boolean unchanged = files.equals(old.files())
                || replay.fingerprints().cells(old.closed(), kept).equals(old.fingerprint());
        if (unchanged) {
            kept.add(new LedgerEntry(old.closed(), old.fingerprint(), files));
        }
        return unchanged;
    }

    /** Plays a closed step again, and returns whether it stays closed. */
    private boolean playAgain(ClosedStep old, ReplayOptions closing) {
        Step step = old.step();
        if (!replay.next(kept).equals(Optional.of(step))) {
            return false;
        }
        StepInput sheets = replay.sheets().of(step, Replay.rollsOfTurn(step.turn(), kept));
        StepOpener.Opened opened =
                replay.opener().again(old, replay.position(kept), sheets.dice(), ledger, closing.now());
        if (faults.any()) {
            return false;
        }
        Opening opening = opened.opening();
        OpenStep open = opened.open();
        start = kept.isEmpty() ? replay.startSurvey(open) : start;
        Played played = replay.play(opened, sheets);
        // The salt is checked only if Herald rolled dice after the step opened. Otherwise a salt changes nothing.
        if (played.outcome().rolls().stream().anyMatch(roll -> !roll.byHand() && !Umpire.madeOnOpening(roll, step))) {
            Salt.refuseUnannounced(opening, sheets.dice(), old.outcome().rolls(), faults);
        }
        if (faults.any()
                || played.waiting().stream()
                        .anyMatch(wait -> !wait.hasDefault()
                                || (isNew(wait, open, old)
                                        && !closing.deadlinePassed()
                                        && !closing.names(step, campaign)))) {
            return false;
        }
        List<Event> differences = Differences.between(
                old.outcome(), played.outcome(), campaign.rules().schema());
        ClosedStep now = old;
        if (!differences.isEmpty()) {
            // A difference in the position tends to persist through later steps, so it is listed only the first time.
            differences.stream()
                    .filter(difference ->
                            !difference.audience().equals(Audience.MODERATOR) || listedOfPosition.add(difference))
                    .forEach(difference -> changes.add(opening.title(), difference));
            superseded.add(old);
            now = replay.store().seal(opening, old.closed(), played.outcome(), old.revision() + 1);
        } else if (!LedgerStore.sameRecord(old, opening, played.outcome())) {
            // The result is the same and only the report differs, for instance by a link or a reworded reason.
            now = replay.store().seal(opening, old.closed(), played.outcome(), old.revision());
        }
        kept.add(replay.fingerprints().record(now, kept));
        return true;
    }

    /**
     * Whether the step now needs a decision that its player was never asked for, such as a retreat that the correction has caused. The step
     * is then reopened, so that he can send it.
     */
    private boolean isNew(Wait wait, OpenStep open, ClosedStep old) {
        List<Wait> asked = old.opening().waiting();
        boolean anotherQuestion = !superseded.isEmpty()
                && open.waiting().contains(wait)
                && asked.stream().map(Wait::withoutWarning).noneMatch(wait.withoutWarning()::equals)
                && !old.outcome().silent().containsAll(wait.players());
        // A wait that comes only from the step's own sheet, as for a player marked present there, is not a new
        // question.
        Predicate<Wait> samePlayers = one -> one.players().containsAll(wait.players());
        return anotherQuestion
                || (asked.stream().noneMatch(samePlayers)
                        && open.waiting().stream().anyMatch(samePlayers));
    }
}
