package herald.campaign.ledger;

import herald.engine.history.CampaignInfo;
import herald.engine.history.Chronicle;
import herald.engine.history.ClosedStep;
import herald.engine.history.Correction;
import herald.engine.history.Opening;
import herald.game.Form;
import herald.game.Step;
import herald.game.Survey;
import herald.game.dice.Roll;
import herald.game.dice.Secret;
import herald.game.report.Report;
import herald.game.scene.Scene;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The record of everything that a campaign has published.
 *
 * @param keyCheck identifies the campaign's dice key without revealing it; blank before play begins
 * @param open the step that awaits its answers, unless play has not begun or has ended
 * @param announcedRolls the rolls that the open step made as it opened, such as the weather
 * @param revealed the dice secrets that have been revealed, by their commitments
 */
public record Ledger(
        String keyCheck,
        Survey start,
        List<LedgerEntry> steps,
        @Nullable Opening open,
        Form form,
        List<Roll> announcedRolls,
        List<Amendment> amendments,
        SortedMap<String, Secret> revealed) {
    public static final Ledger EMPTY = new Ledger(
            "",
            new Survey(List.of(), Report.EMPTY, Scene.EMPTY),
            List.of(),
            null,
            Form.EMPTY,
            List.of(),
            List.of(),
            Collections.emptySortedMap());

    public boolean begun() {
        return !keyCheck.isEmpty();
    }

    public Optional<LedgerEntry> last() {
        return steps.isEmpty() ? Optional.empty() : Optional.of(steps.get(steps.size() - 1));
    }

    public boolean ended() {
        return last().filter(step -> step.outcome().ending() != null).isPresent();
    }

    /** The revision that a step gets when it is next closed. */
    public int nextRevision(Step step) {
        return 1
                + superseded()
                        .filter(old -> old.step().equals(step))
                        .mapToInt(ClosedStep::revision)
                        .max()
                        .orElse(0);
    }

    public Ledger withSteps(Survey before, List<LedgerEntry> closed) {
        return new Ledger(keyCheck, before, List.copyOf(closed), open, form, announcedRolls, amendments, revealed);
    }

    public Ledger withOpen(Opening opening, Form asked, List<Roll> announced) {
        return new Ledger(keyCheck, start, steps, opening, asked, announced, amendments, revealed);
    }

    public Ledger withNoOpenStep() {
        return new Ledger(keyCheck, start, steps, null, Form.EMPTY, List.of(), amendments, revealed);
    }

    public Ledger withDice(String check, SortedMap<String, Secret> secrets) {
        return new Ledger(check, start, steps, open, form, announcedRolls, amendments, secrets);
    }

    public Ledger withAmendments(List<Amendment> all) {
        return new Ledger(keyCheck, start, steps, open, form, announcedRolls, List.copyOf(all), revealed);
    }

    public Ledger corrected(Correction.Kind kind, Instant now, Step step, Report changes, List<ClosedStep> replaced) {
        Correction correction = new Correction(amendments.size() + 1, kind, now, step, changes, List.copyOf(replaced));
        return withAmendments(Stream.concat(amendments.stream(), Stream.of(new Amendment(correction, false)))
                .toList());
    }

    public Chronicle chronicle(CampaignInfo info, Map<Step, String> stories) {
        return new Chronicle(
                info,
                start,
                steps.stream().map(LedgerEntry::closed).toList(),
                open,
                form,
                amendments.stream().map(Amendment::published).toList(),
                revealed,
                stories);
    }

    /** The closed steps, and then those that corrections have replaced. */
    public Stream<ClosedStep> allSteps() {
        return Stream.concat(steps.stream().map(LedgerEntry::closed), superseded());
    }

    /** The steps that corrections have replaced, the oldest first. */
    public Stream<ClosedStep> superseded() {
        return amendments.stream().flatMap(amendment -> amendment.correction().superseded().stream());
    }
}
