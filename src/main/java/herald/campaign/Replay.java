package herald.campaign;

import herald.campaign.ledger.Ledger;
import herald.campaign.ledger.LedgerEntry;
import herald.campaign.ledger.LedgerStore;
import herald.engine.StepInput;
import herald.engine.Umpire.OpenStep;
import herald.engine.Umpire.Played;
import herald.engine.history.ClosedStep;
import herald.engine.history.Draft;
import herald.engine.history.Opening;
import herald.formula.state.PlayFault;
import herald.game.Position;
import herald.game.Step;
import herald.game.StepSpec;
import herald.game.Survey;
import herald.game.dice.HandDice;
import herald.game.dice.Roll;
import herald.game.report.Report;
import herald.game.table.Common;
import herald.game.table.Faults;
import herald.game.table.Tables;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import herald.game.text.Wording;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The replay loop: reviews the closed steps, closes each further one that is ready, and opens the next. It writes nothing. */
public final class Replay {
    private final Campaign campaign;
    private final LedgerStore store;
    private final DiceKey key;
    private final Wording wording;
    private final Faults faults;
    private final TurnSheets sheets;
    private final Fingerprints fingerprints;
    private final StepOpener opener;

    public Replay(Campaign campaign, LedgerStore store, DiceKey key, Wording wording, Faults faults) {
        this.campaign = campaign;
        this.store = store;
        this.key = key;
        this.wording = wording;
        this.faults = faults;
        this.sheets = new TurnSheets(campaign, faults);
        this.fingerprints = new Fingerprints(campaign, sheets);
        this.opener = new StepOpener(campaign, key, faults);
    }

    /** Returns a replay with another key, whose faults are not reported. */
    Replay trialWith(DiceKey other) {
        return new Replay(campaign, store, other, wording, new Faults());
    }

    /** Plays as far as the sheets allow. After a fault, only the result's list of changes is valid. */
    public ReplayResult run(Ledger stored, ReplayOptions closing) throws IOException {
        if (!hasAllStepsOf(stored)) {
            return new ReplayResult(stored, Report.EMPTY, List.of(), null, false);
        }
        List<PlayerId> players =
                campaign.umpire().referee(campaign.turn(stored)).roster().ids();
        new StrayFiles(campaign.folder(), players, campaign.firstUnfinishedTurn(stored), faults).check();
        HistoryReview.Finding review = new HistoryReview(this, stored).run(closing);
        Ledger ledger = review.ledger();
        ClosingRule rule = new ClosingRule(campaign, sheets, stored, closing);
        List<LedgerEntry> steps = new ArrayList<>(ledger.steps());
        Survey start = ledger.start();
        List<Draft> closed = new ArrayList<>();
        if (!faults.any()) {
            next(steps).ifPresent(step -> new TurnLimit(sheets, faults).check(step, closing, !stored.begun()));
        }
        while (!faults.any()) {
            Optional<Step> next = next(steps);
            if (next.isEmpty()) {
                Ledger ended = ledger.withSteps(start, steps).withNoOpenStep();
                return finish(stored, new ReplayResult(ended, review.changes(), closed, null, false));
            }
            Step step = next.get();
            StepInput typed = sheets.of(step, rollsOfTurn(step.turn(), steps));
            StepOpener.Opened opened = opener.next(step, position(steps), typed.dice(), ledger, closing.now());
            if (faults.any() && opened.open().waiting().isEmpty()) {
                break;
            }
            start = steps.isEmpty() ? startSurvey(opened.open()) : start;
            sheets.checkUnreadText(step, opened.open().position(), wording);
            if (stored.begun()) {
                Salt.refuseUnannounced(opened.opening(), typed.dice(), List.of(), faults);
            }
            Played played = play(opened, typed);
            if (faults.any() && isOnlyPreviewed(step, played, rule)) {
                // A rule that divides by the sum of all bids, say, must not stop the step from opening before any bid
                // is in.
                faults.soften(PlayFault::caused);
            }
            if (faults.any()) {
                break;
            }
            // A turn always begins a new post, so its first step counts as announced.
            Opening opening = opensATurn(step, steps) ? opened.opening().announce() : opened.opening();
            ClosedStep sealed = store.seal(opening, closing.now(), played.outcome(), ledger.nextRevision(step));
            Draft draft = new Draft(sealed, played.waiting(), played.answers().orders(), key.fresh());
            if (!rule.closes(step, played.waiting(), opensATurn(step, steps))) {
                Ledger reached = withOpen(ledger.withSteps(start, steps), opened);
                return finish(
                        stored, new ReplayResult(reached, review.changes(), closed, draft, sheets.isAnswered(step)));
            }
            steps.add(fingerprints.record(sealed, steps));
            closed.add(draft);
        }
        return new ReplayResult(stored, review.changes(), List.of(), null, false);
    }

    /** Reports the ledger's steps that the rules no longer have. A moderator who defines his own steps may have renamed or removed one. */
    private boolean hasAllStepsOf(Ledger ledger) {
        List<String> known =
                campaign.rules().steps().stream().map(StepSpec::name).toList();
        List<String> lost = Stream.concat(
                        ledger.steps().stream().map(LedgerEntry::step),
                        Stream.ofNullable(ledger.open()).map(Opening::step))
                .map(Step::name)
                .distinct()
                .filter(name -> !known.contains(name))
                .toList();
        lost.forEach(name -> faults.add(
                campaign.typed()
                        .find("Steps")
                        .orElseGet(() -> campaign.typed().get(Common.SETTINGS))
                        .at(),
                Message.of("campaign.setup.step-lost").with("step", name)));
        return lost.isEmpty();
    }

    /** Returns the ledger with its next step open, without playing that step's sheets. */
    public Ledger openNext(Ledger ledger, Instant now) {
        return next(ledger.steps())
                .map(step -> open(step, ledger, now))
                .filter(opened -> !faults.any())
                .map(opened -> withOpen(ledger, opened))
                .orElse(ledger);
    }

    /** Returns the position of the open step, which an import needs to tell orders from chatter. */
    public Position position(Ledger ledger, Step step) {
        return open(step, ledger, Instant.EPOCH).open().position();
    }

    /** Checks a closed step's sheets for text that would not be read. {@code before} holds the steps that precede it. */
    void checkUnreadText(ClosedStep closed, List<LedgerEntry> before, Ledger ledger) {
        Step step = closed.step();
        HandDice hand = sheets.of(step, rollsOfTurn(step.turn(), before)).dice();
        // The step is opened only to learn its form's headings. Its faults are dropped, since the rules may have been
        // corrected since.
        OpenStep open = new StepOpener(campaign, key, new Faults())
                .again(closed, position(before), hand, ledger, closed.closed())
                .open();
        sheets.checkUnreadText(step, open.position(), wording);
    }

    private StepOpener.Opened open(Step step, Ledger ledger, Instant now) {
        HandDice hand = sheets.dice(step.turn()).after(rollsOfTurn(step.turn(), ledger.steps()));
        return opener.next(step, position(ledger.steps()), hand, ledger, now);
    }

    private Ledger withOpen(Ledger ledger, StepOpener.Opened opened) {
        OpenStep open = opened.open();
        return ledger.withOpen(opened.opening().announce(), campaign.umpire().form(open), open.rolls());
    }

    Played play(StepOpener.Opened opened, StepInput typed) {
        Opening opening = opened.opening();
        Played played = campaign.umpire().play(opened.open(), typed, opened.secret(), opening.deadline(), faults);
        return Salt.applied(played, opening, typed.dice());
    }

    /** Whether the step stays open in this run, and nobody has answered it yet. */
    private boolean isOnlyPreviewed(Step step, Played played, ClosingRule rule) {
        return !played.waiting().isEmpty() && !sheets.isAnswered(step) && !rule.closes(step, played.waiting(), false);
    }

    private boolean opensATurn(Step step, List<LedgerEntry> before) {
        return before.isEmpty()
                ? step.name().equals(campaign.rules().steps().get(0).name())
                : before.get(before.size() - 1).step().turn() != step.turn();
    }

    /** Makes the checks that need the whole result, and reveals the secrets of the turns that have ended. */
    private ReplayResult finish(Ledger stored, ReplayResult result) {
        Ledger ledger = result.ledger();
        new UnusedInputCheck(campaign, sheets, stored, faults).check(result);
        new LedgerRecovery(campaign, faults).requireRepeated(key, stored, ledger);
        return new ReplayResult(
                key.revealingBefore(campaign.firstUnfinishedTurn(ledger), ledger),
                result.changes(),
                List.copyOf(result.closed()),
                result.open(),
                result.openStepAnswered());
    }

    /** The step that follows these, unless the campaign has ended. */
    Optional<Step> next(List<LedgerEntry> closed) {
        if (closed.isEmpty()) {
            return Optional.of(campaign.umpire().reached(campaign.first(), campaign.start(), faults));
        }
        LedgerEntry last = closed.get(closed.size() - 1);
        return last.outcome().ending() != null
                ? Optional.empty()
                : Optional.of(
                        campaign.umpire().reached(campaign.umpire().following(last.step()), position(closed), faults));
    }

    Tables position(List<LedgerEntry> closed) {
        return closed.isEmpty()
                ? campaign.start()
                : closed.get(closed.size() - 1).outcome().position();
    }

    /**
     * Returns the survey of the start. A moderator's own rules may deal out the provinces as the first step opens, and the opening post
     * must show that, so such campaigns are surveyed after the step has opened.
     */
    Survey startSurvey(OpenStep first) {
        return campaign.umpire().referee(first.step().turn()).ownRules().isEmpty()
                ? startSurvey()
                : first.position().survey();
    }

    Survey startSurvey() {
        return campaign.umpire()
                .read(campaign.start(), campaign.first(), faults)
                .survey();
    }

    /** Returns the rolls of the steps at the end of the list that belong to the given turn. */
    static List<Roll> rollsOfTurn(int turn, List<LedgerEntry> closed) {
        List<Roll> rolls = new ArrayList<>();
        for (int i = closed.size() - 1; i >= 0 && closed.get(i).step().turn() == turn; i--) {
            rolls.addAll(0, closed.get(i).outcome().rolls());
        }
        return rolls;
    }

    Campaign campaign() {
        return campaign;
    }

    LedgerStore store() {
        return store;
    }

    DiceKey key() {
        return key;
    }

    Faults faults() {
        return faults;
    }

    public TurnSheets sheets() {
        return sheets;
    }

    StepOpener opener() {
        return opener;
    }

    Fingerprints fingerprints() {
        return fingerprints;
    }
}
