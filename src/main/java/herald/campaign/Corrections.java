package herald.campaign;

import herald.campaign.ledger.Amendment;
import herald.campaign.ledger.Ledger;
import herald.campaign.ledger.LedgerEntry;
import herald.engine.history.ClosedStep;
import herald.engine.history.Correction;
import herald.engine.history.Opening;
import herald.game.Step;
import herald.game.dice.Roll;
import herald.game.report.Event;
import herald.game.report.Reporter;
import herald.game.table.Faults;
import herald.game.table.Location;
import herald.game.text.Listing;
import herald.game.text.Message;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;

/** The changes that a moderator can make to the ledger other than by amending a sheet. Each is announced in a post. */
public final class Corrections {
    private Corrections() {}

    /**
     * Reopens the last step in which anyone had a decision. Later steps that closed by themselves are undone too, since they would only
     * close again. The result is empty if no step is closed.
     */
    public static Optional<Ledger> reopen(Replay replay, Ledger ledger, Instant now) {
        List<LedgerEntry> steps = ledger.steps();
        if (steps.isEmpty()) {
            return Optional.empty();
        }
        int first = steps.size() - 1;
        while (first > 0 && steps.get(first).closed().opening().waiting().isEmpty()) {
            first--;
        }
        List<ClosedStep> takenBack = steps.subList(first, steps.size()).stream()
                .map(LedgerEntry::closed)
                .toList();
        Opening reopened = takenBack.get(0).opening();
        Reporter changes = new Reporter();
        changes.add(reopened.title(), Event.of("", Message.of("campaign.changes.reopened")));
        if (replay.campaign().rules().rollsDice() && ledger.revealed().containsKey(reopened.commitment())) {
            changes.add(reopened.title(), Event.of("", Message.of("campaign.changes.new-secret")));
        }
        Ledger shorter = ledger.withSteps(ledger.start(), steps.subList(0, first))
                .withNoOpenStep()
                .corrected(Correction.Kind.REOPENED, now, reopened.step(), changes.report(), takenBack);
        return Optional.of(replay.openNext(shorter, now));
    }

    /**
     * Replaces the campaign's dice key with the replay's. If the old key is still available, the secrets used so far are revealed, so that
     * their rolls can be checked.
     */
    public static Ledger rekey(Replay replay, Ledger ledger, Instant now) throws IOException {
        Optional<DiceKey> old = DiceKey.stored(replay.campaign().folder().root())
                .filter(key -> key.check().equals(ledger.keyCheck()));
        Ledger revealed =
                old.map(key -> key.revealingBefore(Integer.MAX_VALUE, ledger)).orElse(ledger);
        boolean unprovable = revealed.steps().stream()
                .anyMatch(step -> !step.outcome().rolls().isEmpty()
                        && !revealed.revealed()
                                .containsKey(step.closed().opening().commitment()));
        Opening open = Objects.requireNonNullElseGet(
                ledger.open(), () -> ledger.last().orElseThrow().closed().opening());
        Reporter changes = new Reporter();
        changes.add(
                open.title(),
                Event.of("", Message.of("campaign.changes.rekeyed").with("unprovable", unprovable ? 1 : 0)));
        Ledger rekeyed = revealed.withDice(replay.key().check(), revealed.revealed())
                .corrected(Correction.Kind.REKEYED, now, open.step(), changes.report(), List.of());
        Opening current = ledger.open();
        if (current == null) {
            return rekeyed;
        }
        // A ledger may not list the open step's announced rolls, so they are recomputed from the old key if it is
        // available.
        List<Roll> announced = old.map(key -> replay.trialWith(key).openNext(ledger, now))
                .orElse(ledger)
                .announcedRolls();
        // The commitment is cleared so that it is not found again among the secrets just revealed.
        Opening uncommitted = current.asking(current.title(), current.notices(), current.waiting(), "");
        Ledger reopened = replay.openNext(
                rekeyed.withOpen(
                        uncommitted,
                        ledger.form(),
                        announced.stream().map(Roll::carriedOver).toList()),
                now);
        refuseRerolls(reopened, current, replay.faults());
        return reopened;
    }

    /**
     * Reports a fault if the new key would change announced rolls. Without the old key or a record of those rolls, only the moderator can
     * say what they were.
     */
    private static void refuseRerolls(Ledger reopened, Opening published, Faults faults) {
        List<String> rerolled = reopened.announcedRolls().stream()
                .filter(roll -> !roll.byHand() && !roll.underEarlierSecret())
                .map(Roll::label)
                .toList();
        if (!rerolled.isEmpty()) {
            faults.add(
                    Location.ofFile(published.step().folder()),
                    Message.of("campaign.key.announced-rolls")
                            .with("labels", Listing.ofWords(Listing.Joint.AND, rerolled)));
        }
    }

    /**
     * Stops publishing the superseded reports of a step, and the corrections that quote them. The result is empty if
     * the step has none.
     */
    public static Optional<Ledger> withdraw(Ledger ledger, Step step) {
        Predicate<Amendment> quotesIt = amendment -> amendment.correction().superseded().stream()
                .anyMatch(old -> old.step().equals(step));
        return ledger.amendments().stream().noneMatch(quotesIt)
                ? Optional.empty()
                : Optional.of(ledger.withAmendments(ledger.amendments().stream()
                        .map(amendment -> new Amendment(
                                amendment.correction(), amendment.withdrawn() || quotesIt.test(amendment)))
                        .toList()));
    }
}
