package herald.campaign;

import herald.campaign.ledger.Ledger;
import herald.engine.Umpire;
import herald.engine.Umpire.OpenStep;
import herald.engine.history.ClosedStep;
import herald.engine.history.Opening;
import herald.game.Step;
import herald.game.dice.HandDice;
import herald.game.dice.Roll;
import herald.game.dice.Secret;
import herald.game.report.Report;
import herald.game.table.Faults;
import herald.game.table.Tables;
import herald.game.text.Digest;
import herald.game.text.Message;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;

/** Opens a step, and preserves whatever has been published about it: its secret, its deadline, its salt and its announced rolls. */
record StepOpener(Campaign campaign, DiceKey key, Faults faults) {

    /** A step that awaits its answers, as the rules see it and as the players are told of it. */
    record Opened(OpenStep open, Opening opening, Secret secret) {}

    /** Opens the step that follows the ledger's closed ones, for the first time or again. */
    Opened next(Step step, Tables position, HandDice hand, Ledger ledger, Instant now) {
        Opening published = ledger.open();
        if (published != null && published.step().equals(step)) {
            Secret secret = key.committed(published, ledger).orElseGet(() -> key.unrevealed(step.turn(), ledger));
            OpenStep open = campaign.umpire().open(step, position, secret, hand, ledger.announcedRolls(), faults);
            refuseChangedRolls(open, ledger.announcedRolls(), hand);
            return new Opened(open, updated(published, open, secret.commitment(), now), secret);
        }
        Secret secret = key.unrevealed(step.turn(), ledger);
        OpenStep open =
                campaign.umpire().open(step, position, secret, hand, announcedEarlier(step, secret, ledger), faults);
        Instant deadline =
                open.waiting().isEmpty() ? null : campaign.deadlines().onOpening(step, now);
        Report notices = open.notices().plus(Salt.announcement(campaign, open));
        return new Opened(
                open,
                new Opening(
                        step,
                        title(step),
                        now,
                        deadline,
                        notices,
                        open.waiting(),
                        secret.commitment(),
                        0,
                        now,
                        campaignId(ledger, now),
                        false),
                secret);
    }

    /** Returns the campaign's id. The first run derives it from the time and the key's hash, and later steps inherit it. */
    private String campaignId(Ledger ledger, Instant now) {
        return Stream.concat(Stream.ofNullable(ledger.open()), ledger.allSteps().map(ClosedStep::opening))
                .map(Opening::campaignId)
                .filter(id -> !id.isEmpty())
                .findFirst()
                .orElseGet(
                        () -> new Digest().add(now.toString()).add(key.check()).hex());
    }

    /** Opens a closed step in order to play it again. Its published rolls stand, even if their secret has been lost. */
    Opened again(ClosedStep closed, Tables position, HandDice hand, Ledger ledger, Instant now) {
        Opening published = closed.opening();
        Secret secret = key.committed(published, ledger)
                .orElseGet(() -> key.unrevealed(closed.step().turn(), ledger));
        OpenStep open = campaign.umpire()
                .open(closed.step(), position, secret, hand, closed.outcome().rolls(), faults);
        return new Opened(open, updated(published, open, published.commitment(), now), secret);
    }

    /** Returns the rolls that an undone step announced, such as the weather. The step keeps them, because the players have seen them. */
    private static List<Roll> announcedEarlier(Step step, Secret secret, Ledger ledger) {
        return ledger.superseded().filter(old -> old.step().equals(step)).reduce((earlier, later) -> later).stream()
                .flatMap(old -> old.outcome().rolls().stream()
                        .filter(roll -> Umpire.madeOnOpening(roll, step))
                        .map(roll ->
                                old.opening().commitment().equals(secret.commitment()) ? roll : roll.carriedOver()))
                .toList();
    }

    private void refuseChangedRolls(OpenStep open, List<Roll> announced, HandDice hand) {
        for (Roll roll : open.rolls()) {
            List<Integer> values = announced.stream()
                    .filter(old -> old.label().equals(roll.label()))
                    .map(Roll::value)
                    .toList();
            if (roll.byHand() && !values.isEmpty() && !values.contains(roll.value())) {
                faults.add(
                        hand.labelled(roll.label()).get(0).at(),
                        Message.of("campaign.dice.announced")
                                .with("label", roll.label())
                                .with("value", values.get(0)));
            }
        }
    }

    private Opening updated(Opening published, OpenStep open, String commitment, Instant now) {
        Report notices = open.notices().plus(Salt.announcement(published));
        return published
                .asking(title(open.step()), notices, open.waiting(), commitment)
                .dueAt(campaign.deadlines().of(published), now);
    }

    private Message title(Step step) {
        return campaign.umpire().referee(step.turn()).title(step);
    }
}
