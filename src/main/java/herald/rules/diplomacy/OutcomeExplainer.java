package herald.rules.diplomacy;

import static herald.rules.diplomacy.Diplomacy.MESSAGES;
import static herald.rules.diplomacy.judge.ProvinceGraph.NOWHERE;

import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.rules.diplomacy.judge.Deployment;
import herald.rules.diplomacy.judge.Judgement;
import herald.rules.diplomacy.judge.MatchedOrders;
import herald.rules.diplomacy.judge.OrderOutcome;
import herald.rules.diplomacy.judge.OrderOutcome.Cause;
import herald.rules.diplomacy.judge.UnitCommand;
import herald.rules.diplomacy.judge.UnitCommand.Convoy;
import herald.rules.diplomacy.judge.UnitCommand.Move;
import herald.rules.diplomacy.judge.UnitCommand.Support;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Explains each unit's outcome: the strengths, the supports that counted, and who cut the others (D11). */
record OutcomeExplainer(Judgement judgement, Deployment units, ReportNames names) {

    /** Returns the explanation, or null if the order succeeded without opposition. */
    @Nullable
    Message explain(int unit) {
        int dislodger = judgement.dislodger(unit);
        Message dislodged = dislodger == NOWHERE ? null : contest("fate.dislodged", dislodger);
        return ofOrder(unit).map(own -> both(own, dislodged)).orElse(dislodged);
    }

    /** Explains an outcome in fog, without naming any other unit or revealing whether a unit that the order counted on exists (D14). */
    @Nullable
    Message explainInFog(int unit) {
        OrderOutcome outcome = judgement.outcome(unit);
        int dislodger = judgement.dislodger(unit);
        Message dislodged =
                dislodger == NOWHERE ? null : strengths(MESSAGES.of("fog.dislodged"), judgement.outcome(dislodger));
        Message own = switch (outcome.cause()) {
            case HELD, SUPPORTED, CONVOYED, ARRIVED, TRANSFORMED -> null;
            case STOOD_OFF, REPELLED, MET_HEAD_ON -> strengths(MESSAGES.of("fog.bounced"), outcome);
            case OWN_UNIT_IN_THE_WAY -> ofOrder(unit).orElseThrow();
            case CUT, INTERRUPTED -> MESSAGES.of("fog.attacked");
            case NOT_CONVOYED, CONVOY_BROKEN, PARADOX -> MESSAGES.of("fog.not-carried");
            case UNMATCHED, CARRIED_NOBODY -> MESSAGES.of("fog.unmatched");
        };
        return own == null ? dislodged : both(own, dislodged);
    }

    /** Words an attack on a unit, with the strengths on both sides. */
    private Message contest(String key, int attacker) {
        return strengths(MESSAGES.of(key), judgement.outcome(attacker)).with("other", names.place(attacker));
    }

    static Message both(Message first, @Nullable Message second) {
        return second == null
                ? first
                : MESSAGES.of("fate.both").with("first", first).with("second", second);
    }

    boolean failed(int unit) {
        return !judgement.outcome(unit).succeeded() || judgement.dislodger(unit) != NOWHERE;
    }

    /** Returns the rule to cite beside the outcome. */
    String rule(int unit) {
        return switch (judgement.outcome(unit).cause()) {
            case STOOD_OFF, REPELLED, MET_HEAD_ON -> "D4";
            case INTERRUPTED -> "D13";
            default -> failed(unit) ? "D1" : "";
        };
    }

    private Optional<Message> ofOrder(int unit) {
        OrderOutcome outcome = judgement.outcome(unit);
        Message cause = MESSAGES.of("fate", outcome.cause());
        Message message = outcome.other() == NOWHERE ? cause : cause.with("other", names.place(outcome.other()));
        return switch (outcome.cause()) {
            case HELD, CONVOYED, TRANSFORMED -> withstood(unit);
            case SUPPORTED -> isWasted(unit) ? Optional.of(MESSAGES.of("fate.support-wasted")) : withstood(unit);

            case ARRIVED -> arrival(unit, outcome, message);
            case STOOD_OFF, REPELLED, MET_HEAD_ON ->
                Optional.of(
                        strengths(MESSAGES.of("fate.bounced"), outcome).with("notes", notes(unit, outcome, message)));
            case UNMATCHED -> Optional.of(message.with("instead", instead(outcome.other())));
            case CARRIED_NOBODY ->
                Optional.of(judgement.orders().bySea(outcome.other()) ? message : MESSAGES.of("fate.walked"));
            case OWN_UNIT_IN_THE_WAY, NOT_CONVOYED, CONVOY_BROKEN, PARADOX, CUT, INTERRUPTED -> Optional.of(message);
        };
    }

    private Optional<Message> arrival(int unit, OrderOutcome outcome, Message message) {
        Listing fleets = names.allOf(judgement.convoyRoute(unit));
        if (outcome.other() == NOWHERE) {
            return judgement.orders().bySea(unit) ? Optional.of(message.with("fleets", fleets)) : Optional.empty();
        }
        int to = judgement.end(unit).province();
        Message beaten = units.occupied(to) && !judgement.arrived(to)
                ? (units.holds(Powers.NOBODY, to)
                        ? MESSAGES.of("note.dislodged-neutral")
                        : MESSAGES.of("note.dislodged").with("unit", names.owned(units.in(to))))
                : MESSAGES.of("note.kept-out").with("other", names.place(outcome.other()));
        Message won = strengths(MESSAGES.of("fate.won"), outcome).with("fleets", fleets);
        return Optional.of(won.with("notes", notes(unit, outcome, beaten)));
    }

    /** Describes the strongest attack that the unit beat off. */
    private Optional<Message> withstood(int unit) {
        return judgement.contenders(unit).stream()
                .filter(attacker -> judgement.outcome(attacker).cause() == Cause.REPELLED)
                .max(Comparator.comparingInt(
                        attacker -> judgement.outcome(attacker).ours()))
                .filter(attacker -> judgement.dislodger(unit) == NOWHERE)
                .map(attacker -> contest("fate.withstood", attacker));
    }

    /** Lists the notes that explain how a contest was decided. Cut supports come first, since a player most needs to know of them. */
    private Listing notes(int mover, OrderOutcome outcome, Message opposition) {
        List<Message> notes = new ArrayList<>();
        // A unit that failed to leave defends alone: its support was for the move.
        MatchedOrders orders = judgement.orders();
        int other = outcome.other();
        boolean fellBack =
                other == orders.destination(mover) && orders.destination(other) != NOWHERE && !orders.headToHead(mover);
        List<Integer> sides = fellBack ? List.of(mover) : List.of(mover, other);
        for (int side : sides) {
            for (int helper : supporters(side, Cause.CUT)) {
                PlaceId cutter = names.place(judgement.outcome(helper).other());
                notes.add(MESSAGES.of("note.cut")
                        .with("helper", names.place(helper))
                        .with("by", cutter));
            }
        }
        notes.add(opposition);
        for (int side : sides) {
            List<Integer> counted = new ArrayList<>(supporters(side, Cause.SUPPORTED));
            List<Integer> wasted = counted.stream()
                    .filter(helper -> side == mover && isWasted(helper))
                    .toList();
            counted.removeAll(wasted);
            if (!counted.isEmpty()) {
                notes.add(MESSAGES.of("note.supported")
                        .with("unit", names.place(side))
                        .with("helpers", names.allOf(counted)));
            }
            wasted.forEach(helper -> notes.add(MESSAGES.of("note.wasted").with("helper", names.place(helper))));
        }
        if (fellBack) {
            notes.add(MESSAGES.of("note.fell-back").with("other", names.place(other)));
        }
        return Listing.of(Listing.Joint.SEMICOLON, notes);
    }

    private List<Integer> supporters(int unit, Cause cause) {
        return judgement.supporters(unit).stream()
                .filter(helper -> judgement.outcome(helper).cause() == cause)
                .toList();
    }

    /** Returns whether the unit supports an attack on its own player's unit, which has not moved away. */
    private boolean isWasted(int helper) {
        if (!(judgement.orders().command(helper) instanceof Support support) || support.ofHold()) {
            return false;
        }
        int target = support.to().province();
        return units.holds(units.in(helper).owner(), target) && !judgement.arrived(target);
    }

    private Message instead(int unit) {
        UnitCommand command = judgement.orders().command(unit);
        if (command instanceof Move) {
            return MESSAGES.of("instead.move")
                    .with("to", names.site(judgement.orders().landing(unit)));
        }
        String other = command instanceof Convoy ? "instead.convoy" : "instead.hold";
        return MESSAGES.of(command instanceof Support ? "instead.support" : other);
    }

    static Message strengths(Message text, OrderOutcome outcome) {
        return text.with("ours", outcome.ours()).with("theirs", outcome.theirs());
    }
}
