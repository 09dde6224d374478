package herald.rules.diplomacy;

import static herald.rules.diplomacy.Diplomacy.MESSAGES;

import herald.game.Form;
import herald.game.Step;
import herald.game.StepSpec;
import herald.game.order.Choice;
import herald.game.text.Listing;
import herald.game.text.PlayerId;
import herald.game.text.Value;
import herald.game.text.Words;
import herald.kit.StepHandler;
import herald.rules.diplomacy.judge.Judgement;
import herald.rules.diplomacy.judge.Unit;
import java.util.ArrayList;
import java.util.List;

/** The steps {@code spring} and {@code fall}, in which all units move at once (D1). */
record DiplomacyMovementStep(StepSpec spec) implements StepHandler<DiplomacyState, DiplomacyContext> {
    @Override
    public List<Choice> choices(DiplomacyState state, Step step, PlayerId player) {
        DiplomacyChoices offered = DiplomacyChoices.of(new Fog(state), player);
        return offered.withDraw(player, offered.movement(player));
    }

    @Override
    public Form form(DiplomacyState state, Step step) {
        ReportNames names = state.names();
        Fog fog = new Fog(state);
        List<Form.Line> lines = new ArrayList<>();
        for (PlayerId player : asked(state, step)) {
            DiplomacyChoices offered = DiplomacyChoices.of(fog, player);
            if (state.piecesOf(player).isEmpty()) {
                List<Value> hints = List.of(MESSAGES.of("form.no-units"), Words.NONE);
                lines.add(Form.Line.order(player, hints, "pass", List.of("pass", "draw")));
            }
            for (Piece piece : state.piecesOf(player)) {
                Unit unit = piece.unit();
                List<Value> exits =
                        state.graph().exits(unit).stream().map(names::site).toList();
                List<Value> hints = List.of(names.unit(unit), Listing.commas(exits));
                lines.add(Form.Line.order(
                        player, hints, offered.unit(unit), DiplomacyChoices.orders(offered.simpleOrders(unit))));
            }
        }
        return new Form(List.of(MESSAGES.of("form.unit"), MESSAGES.of("form.reaches")), lines);
    }

    /**
     * Returns the players who are asked for orders. One with centres but no units is asked only in spring, so that he
     * can vote for a draw. In fog he is asked in fall too, since leaving him out would show that he has no units.
     */
    static List<PlayerId> asked(DiplomacyState state, Step step) {
        boolean always =
                Season.of(step) == Season.SPRING || state.setup().options().fog();
        return state.playing().stream()
                .filter(player -> !state.piecesOf(player).isEmpty() || (always && state.inGame(player)))
                .toList();
    }

    @Override
    public void resolve(DiplomacyContext context) {
        DiplomacyState before = context.state();
        MovementOrders orders = new MovementOrders(context);
        Judgement judgement = before.judge().resolve(orders.commands());
        new MovementReport(context, orders, judgement, before.names()).write();
        List<PlayerId> awaited = asked(before, context.step()).stream()
                .filter(player -> !before.isInDisorder(player) || context.heardFrom(player))
                .toList();
        awaited.stream()
                .filter(player -> !context.heardFrom(player) && CivilDisorder.threatens(before, player))
                .forEach(player -> context.waits().warn(player, MESSAGES.of("warning.disorder")));
        context.waits().forOrders(awaited, orders::hasOrderedEveryUnit);
        context.replaceState(new StateTransitions(before).ofMoves(judgement, orders::ahead));
    }
}
