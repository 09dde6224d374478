package herald.rules.diplomacy;

import static herald.rules.diplomacy.Diplomacy.MESSAGES;
import static herald.rules.diplomacy.judge.ProvinceGraph.NOWHERE;

import herald.game.report.Audience;
import herald.game.report.Event;
import herald.game.scene.Arrow;
import herald.game.scene.Icon;
import herald.game.scene.Marker;
import herald.game.scene.Marker.State;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import herald.rules.diplomacy.judge.Deployment;
import herald.rules.diplomacy.judge.Judgement;
import herald.rules.diplomacy.judge.RetreatOptions;
import herald.rules.diplomacy.judge.Site;
import herald.rules.diplomacy.judge.Unit;
import herald.rules.diplomacy.judge.UnitCommand;
import herald.rules.diplomacy.judge.UnitCommand.Convoy;
import herald.rules.diplomacy.judge.UnitCommand.Move;
import herald.rules.diplomacy.judge.UnitCommand.Support;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Writes the verdicts, the events and the map of orders for a movement step that has been judged. */
record MovementReport(DiplomacyContext context, MovementOrders orders, Judgement judgement, ReportNames names) {
    private static final Message CLASHES = MESSAGES.of("section.clashes");

    void write() {
        for (Unit unit : judgement.before().units()) {
            UnitCommand command = Objects.requireNonNullElse(
                    judgement.orders().command(unit.province()), new UnitCommand.Hold(unit.province()));
            if (!unit.owner().equals(Powers.NOBODY)) {
                Message reading = orders.reading(unit.owner(), command);
                giveVerdict(unit, command, reading);
                drawOrder(unit, command, reading);
            }
            State state = State.NORMAL;
            if (judgement.dislodger(unit.province()) != NOWHERE) {
                RetreatOptions retreats = judgement.retreatOptions(unit.province());
                boolean lost = context.before().cannotRetreat(unit.owner())
                        || retreats.open().isEmpty();
                state = lost ? State.LOST : State.RETREATING;
                reportDislodgement(unit, lost);
                if (!context.before().cannotRetreat(unit.owner())) {
                    reportWaysOut(retreats);
                }
            }
            context.log().draw(context.fog().marker(unit, state));
        }
        judgement.standOffs().forEach(this::reportStandOff);
        if (context.fog().hides()) {
            context.log().event(MESSAGES.of("section.fog"), "D14", MESSAGES.of("event.fog"));
        }
        DiplomacyState before = context.state();
        Message silent = MESSAGES.of("event.silent", before.setup().options().missedTurn());
        for (PlayerId player : before.playing()) {
            if (!context.heardFrom(player)
                    && !before.isInDisorder(player)
                    && (context.fog().hides()
                            ? before.inGame(player)
                            : !before.piecesOf(player).isEmpty())) {
                context.log().event(MESSAGES.of("section.silent"), "D6", silent.with("player", player));
            }
        }
    }

    private void giveVerdict(Unit unit, UnitCommand command, Message reading) {
        int at = unit.province();
        OutcomeExplainer explainer = new OutcomeExplainer(judgement, judgement.before(), names);
        Message outcome = context.fog().hides() ? explainer.explainInFog(at) : explainer.explain(at);
        String rule = explainer.rule(at);
        if (orders.sender(at) == null) {
            boolean repeated = command instanceof Support;
            if (!repeated && outcome == null && !context.heardFrom(unit.owner())) {
                // A unit that only held gets no verdict if its player sent nothing, since one line reports that for all
                // his units.
                return;
            }
            String holding = orders.holdsAll(unit.owner()) ? "fate.all-hold" : "fate.no-order";
            outcome = OutcomeExplainer.both(MESSAGES.of(repeated ? "fate.repeated" : holding), outcome);
            rule = repeated ? "D6" : "D5";
        }
        context.judge(orders.sender(at), unit.owner(), reading, explainer.failed(at), rule, outcome);
    }

    private void reportDislodgement(Unit unit, boolean destroyed) {
        int dislodger = judgement.dislodger(unit.province());
        Message dislodged = MESSAGES.of((destroyed ? "event.destroyed" : "event.dislodged")
                        + (context.fog().hides() ? "-in-fog" : ""))
                .with("unit", names.owned(unit))
                .with("by", judgement.before().in(dislodger).owner());
        Message told = context.fog().hides()
                ? dislodged
                : OutcomeExplainer.strengths(
                        dislodged.with("from", names.place(dislodger)), judgement.outcome(dislodger));
        context.log()
                .add(
                        CLASHES,
                        Event.of("D1", told).headline().seenBy(context.fog().around(unit.province())));
    }

    /** Reports where a dislodged unit may retreat, and why it may not go elsewhere. */
    private void reportWaysOut(RetreatOptions retreats) {
        Unit unit = retreats.unit();
        List<Site> open = retreats.open();
        Map<RetreatOptions.Bar, Set<Integer>> barred = new EnumMap<>(RetreatOptions.Bar.class);
        for (Site exit : names.graph().exits(unit)) {
            retreats.bar(exit)
                    .ifPresent(bar -> barred.computeIfAbsent(bar, any -> new LinkedHashSet<>())
                            .add(exit.province()));
        }
        List<Message> reasons = new ArrayList<>();
        barred.forEach((bar, places) -> reasons.add(MESSAGES.of("bar", bar).with("places", names.allOf(places))));
        Message ways = MESSAGES.of(open.isEmpty() ? "event.no-way-out" : "event.ways-out")
                .with("unit", names.unit(unit))
                .with("open", names.choices(open));
        Event told = Event.of("D7", ways.with("barred", Listing.of(Listing.Joint.SEMICOLON, reasons)));
        context.log().add(CLASHES, told.seenBy(context.fog().of(unit.owner())));
    }

    private void reportStandOff(int province) {
        List<Message> units = judgement.contenders(province).stream()
                .map(mover -> names.owned(judgement.before().in(mover)))
                .toList();
        Message standOff = (context.fog().hides()
                        ? MESSAGES.of("event.stand-off-in-fog")
                        : MESSAGES.of("event.stand-off").with("units", Listing.and(units)))
                .with("place", names.place(province));
        Audience audience = context.fog().around(province);
        context.log().add(CLASHES, Event.of("D4", standOff).seenBy(audience));
        context.log()
                .draw(Marker.of(names.spot(Site.of(province)), Icon.STAND_OFF, null, standOff)
                        .seenBy(audience));
    }

    private void drawOrder(Unit unit, UnitCommand command, Message reading) {
        int at = unit.province();
        Deployment units = context.fog().unitsSeenBy(unit.owner());
        List<Site> path = new ArrayList<>(List.of(unit.site()));
        Arrow.Kind kind = Arrow.Kind.MOVE;
        if (command instanceof Move) {
            judgement.convoyRoute(at).stream()
                    .filter(fleet -> !context.fog().hides() || units.holds(unit.owner(), fleet))
                    .forEach(fleet -> path.add(units.in(fleet).site()));
            path.add(judgement.orders().landing(at));
        } else if (command instanceof Support support) {
            kind = Arrow.Kind.SUPPORT;
            path.add(units.occupied(support.from()) ? units.in(support.from()).site() : Site.of(support.from()));
            if (!support.ofHold()) {
                path.add(Site.of(support.to().province()));
            }
        } else if (command instanceof Convoy convoy) {
            kind = Arrow.Kind.CONVOY;
            path.addAll(List.of(Site.of(convoy.from()), Site.of(convoy.to())));
        } else {
            return;
        }
        Arrow arrow = Arrow.of(kind, path.stream().map(names::spot).toList(), unit.owner(), reading)
                .seenBy(context.fog().of(unit.owner()));
        context.log().draw(judgement.outcome(at).succeeded() ? arrow : arrow.failing());
    }
}
