package herald.rules.diplomacy;

import static herald.rules.diplomacy.Diplomacy.MESSAGES;

import herald.game.Form;
import herald.game.Step;
import herald.game.StepSpec;
import herald.game.order.Choice;
import herald.game.report.Event;
import herald.game.scene.Marker.State;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import herald.kit.StepHandler;
import herald.kit.StepLog;
import herald.rules.diplomacy.judge.Site;
import herald.rules.diplomacy.judge.Unit;
import java.util.ArrayList;
import java.util.List;

/** The step {@code winter} (D8). After the last year there is nothing to build for, so nobody is asked. */
record DiplomacyWinterStep(StepSpec spec) implements StepHandler<DiplomacyState, DiplomacyContext> {
    private static List<Adjustment> asked(DiplomacyState state, Step step) {
        boolean last = state.setup().options().years().isLast(step);
        return state.playing().stream()
                .filter(player -> !state.isInDisorder(player))
                .map(player -> new Adjustment(state, player))
                .filter(due -> !last && !due.isOut() && due.surplus() != 0)
                .toList();
    }

    @Override
    public void announce(DiplomacyState state, Step step, StepLog notices) {
        Fog fog = new Fog(state);
        for (Adjustment due : asked(state, step)) {
            String key = due.removals() > 0 ? "notice.remove" : due.builds() > 0 ? "notice.build" : "notice.no-room";
            Listing.Joint joint = due.builds() == due.buildSites().size() ? Listing.Joint.AND : Listing.Joint.OR;
            Message notice = MESSAGES.of(key)
                    .with("player", due.player())
                    .with("n", due.decisions())
                    .with("surplus", due.surplus())
                    .with("units", due.removedByDefault())
                    .with("yards", Listing.of(joint, state.names().places(due.buildSites())));
            notices.add(
                    MESSAGES.of("section.adjustments-owed"),
                    Event.of("D8", notice).seenBy(fog.of(due.player())));
        }
    }

    @Override
    public List<Choice> choices(DiplomacyState state, Step step, PlayerId player) {
        DiplomacyChoices offered = DiplomacyChoices.of(new Fog(state), player);
        return offered.withDraw(
                player,
                asked(state, step).stream()
                        .filter(due -> due.player().equals(player))
                        .flatMap(due -> offered.adjustments(due).stream()));
    }

    @Override
    public Form form(DiplomacyState state, Step step) {
        ReportNames names = state.names();
        Fog fog = new Fog(state);
        List<Form.Line> lines = new ArrayList<>();
        for (Adjustment due : asked(state, step)) {
            DiplomacyChoices offered = DiplomacyChoices.of(fog, due.player());
            boolean builds = due.builds() > 0;
            String verb = builds ? "build" : "remove";
            List<String> offers = DiplomacyChoices.orders(offered.adjustments(due));
            Listing choices = Listing.commas(
                    builds
                            ? names.places(due.buildSites())
                            : due.units().stream().map(names::unit).toList());
            for (int n = 1; n <= due.decisions(); n++) {
                Message decision = MESSAGES.of("form." + verb).with("n", n).with("of", due.decisions());
                lines.add(Form.Line.order(due.player(), List.of(decision, choices), verb, offers));
            }
        }
        return new Form(List.of(MESSAGES.of("form.decision"), MESSAGES.of("form.choices")), lines);
    }

    @Override
    public void resolve(DiplomacyContext context) {
        DiplomacyState before = context.state();
        List<Adjustment> asked = asked(before, context.step());
        List<Unit> built = new ArrayList<>();
        List<Unit> removed = new ArrayList<>();
        for (PlayerId player : before.players()) {
            Adjustment due = new Adjustment(before, player);
            WinterOrders orders = new WinterOrders(context, due);
            List<Unit> builds = orders.build();
            built.addAll(builds);
            removed.addAll(orders.remove());
            if (asked.contains(due)) {
                orders.reportMissing(builds.size());
            }
        }
        built.addAll(garrisons(context));
        if (!built.isEmpty() || !removed.isEmpty()) {
            for (Unit unit : before.standing().units()) {
                context.log().draw(context.fog().marker(unit, removed.contains(unit) ? State.LOST : State.NORMAL));
            }
            built.forEach(unit -> context.log().draw(context.fog().marker(unit, State.NEW)));
        }
        context.replaceState(new StateTransitions(before).ofAdjustments(built, removed));
    }

    /** Raises a neutral army in each garrison that is empty and that no player holds (D12). */
    private static List<Unit> garrisons(DiplomacyContext context) {
        DiplomacyState state = context.before();
        List<Unit> raised = state.setup().garrisons().stream()
                .filter(at -> state.holder(at).isEmpty() && !state.standing().occupied(at))
                .map(at -> new Unit(Powers.NOBODY, Unit.Kind.ARMY, Site.of(at)))
                .toList();
        for (Unit unit : raised) {
            Event event = Event.of(
                    "D12",
                    MESSAGES.of("event.garrison").with("place", state.graph().id(unit.province())));
            context.log()
                    .add(
                            MESSAGES.of("section.adjustments"),
                            event.seenBy(context.fog().around(unit.province())));
        }
        return raised;
    }
}
