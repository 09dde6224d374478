package herald.rules.warlord;

import static herald.rules.warlord.Warlord.MESSAGES;
import static herald.rules.warlord.WarlordSections.DECISIONS;

import herald.game.Form;
import herald.game.Step;
import herald.game.order.Choice;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import herald.game.text.Value;
import herald.kit.StepHandler;
import herald.kit.StepLog;
import herald.rules.warlord.commanders.TroopTransfers;
import herald.rules.warlord.politics.Absence;
import herald.rules.warlord.state.BattleSide;
import herald.rules.warlord.state.WarlordState;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A step in which only the players who have a {@link Decision} to make give orders. */
abstract class DecisionStep implements StepHandler<WarlordState, WarlordContext> {
    /** Returns the step's decisions, each assigned to the player who owns the force or city. */
    abstract Stream<Decision> ownersDecisions(WarlordState state);

    /** Carries out the step's rules in their order. */
    abstract void play(WarlordContext context);

    /**
     * Returns the decisions, each assigned to the player who makes it. A regent decides for an absent partner, and
     * nobody decides for a country in disorder (W36).
     */
    private List<Decision> decisions(WarlordState state) {
        return ownersDecisions(state)
                .flatMap(decision -> state.absences().commandedBy(decision.player()).map(decision::takenBy).stream())
                .distinct()
                .toList();
    }

    @Override
    public void announce(WarlordState state, Step step, StepLog notices) {
        for (Decision decision : decisions(state)) {
            List<Message> offers = decision.offers().stream()
                    .map(order -> MESSAGES.of("quoted").with("text", order.order()))
                    .toList();
            Message notice = MESSAGES.of("notice.decision")
                    .with("player", decision.player())
                    .with("what", decision.what())
                    .with("offers", Listing.or(offers));
            notices.event(DECISIONS, "", notice);
        }
    }

    @Override
    public final List<Choice> choices(WarlordState state, Step step, PlayerId player) {
        return decisions(state).stream()
                .filter(decision -> decision.player().equals(player))
                .flatMap(decision -> decision.offers().stream())
                .toList();
    }

    /**
     * Builds the form. Each line shows the player's troops at the point, so that he can check wall assignments as he
     * types them.
     */
    @Override
    public final Form form(WarlordState state, Step step) {
        return MESSAGES.form(decisions(state).stream().map(one -> line(state, one)), "place", "decision", "strength");
    }

    private static Form.Line line(WarlordState state, Decision one) {
        BattleSide side = BattleSide.of(state, one.player(), one.place());
        List<Value> hints = List.of(one.place(), one.what(), side.troops().describe());
        return Form.Line.order(
                one.player(),
                hints,
                one.draft(),
                one.offers().stream().map(Choice::order).toList());
    }

    /**
     * Plays the step and records whose orders are still awaited. A player's decisions are listed individually only
     * until he has sent something. After that, a decision that dropped off the list could reveal his order, such as an
     * offer of ransom.
     */
    @Override
    public final void resolve(WarlordContext context) {
        Absence.applyMarks(context);
        List<Decision> owed = decisions(context.state());
        TroopTransfers.recordLossPreferences(context);
        play(context);

        Map<PlayerId, List<Decision.Subject>> begun = new LinkedHashMap<>();
        for (Decision decision : owed) {
            if (context.answers().heardFrom().contains(decision.player())) {
                begun.computeIfAbsent(decision.player(), any -> new ArrayList<>())
                        .add(decision.subject());
            } else {
                context.waits().forDecision(decision.player(), decision.what(), false);
            }
        }
        begun.forEach((player, subjects) ->
                context.waits().forOrders(List.of(player), any -> context.hasAnswered(player, subjects)));
    }
}
