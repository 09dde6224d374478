package herald.rules.warlord.economy;

import static herald.kit.IllegalOrder.require;
import static herald.rules.warlord.Warlord.MESSAGES;
import static herald.rules.warlord.WarlordSections.ECONOMY;

import herald.game.Sent;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.rules.warlord.Decision;
import herald.rules.warlord.WarlordContext;
import herald.rules.warlord.economy.EconomyOrders.BuildOutpost;
import herald.rules.warlord.setup.MapPoint;
import herald.rules.warlord.setup.WarlordNumber;
import herald.rules.warlord.state.Commander.Posture;
import herald.rules.warlord.state.PlaceState;
import herald.rules.warlord.state.WarlordState;

/** Building and losing outposts (W10, W29). */
public final class Outposts {
    private Outposts() {}

    public static boolean suits(WarlordState state, PlaceId place) {
        MapPoint point = state.point(place);
        return point.income() > 0
                && !point.isCity()
                && !point.isWater()
                && !state.holding(place).outpost();
    }

    /** Returns whether the outpost has a garrison or a friendly commander with troops. */
    static boolean isManned(WarlordState state, PlaceState holding) {
        return !holding.garrison().isEmpty()
                || state.armies().ashore(holding.place()).stream()
                        .anyMatch(commander -> commander.size() > 0
                                && state.relations().friends(commander.player(), holding.holder()));
    }

    public static void check(WarlordState state, PlayerId player, PlaceId place) {
        PlaceState holding = state.holding(place);
        require(suits(state, place), "W10", MESSAGES.of("void.no-outpost-site"));
        WarlordContext.requireHeld(holding.holder() == null || holding.heldBy(player), "W10", place);
        require(isManned(state, holding.passedTo(player)), "W10", MESSAGES.of("void.no-force-there"));
        WarlordContext.requireUnlocked(state, place);
    }

    static void build(WarlordContext context, Sent<BuildOutpost> order) {
        WarlordState state = context.state();
        PlaceId place = order.command().place();
        PlayerId player = order.player();
        PlaceState holding = state.holding(place);
        check(state, player, place);
        new Treasury(context, player).buy(order, context.number(WarlordNumber.OUTPOST_COST), "W10");
        state.put(holding.passedTo(player).withOutpost(true));
        Message outpostBuilt =
                MESSAGES.of("event.outpost-built").with("player", player).with("place", place);
        context.log().event(ECONOMY, "W10", outpostBuilt);
    }

    /**
     * Builds the outposts ordered after a landing. Outside a year's first turn, only the victor of a landing may build
     * one.
     */
    public static void buildOnBeachheads(WarlordContext context) {
        context.take(BuildOutpost.class, order -> {
            PlaceId place = order.command().place();
            context.answer(order, Decision.Subject.of(place, order.player()));
            boolean won = context.state().armies().commandersOf(order.player(), place).stream()
                    .anyMatch(commander -> commander.posture() == Posture.BEACHHEAD);
            require(won, "W29", MESSAGES.of("void.no-beachhead"));
            build(context, order);
        });
    }

    public static void abandonEmpty(WarlordContext context) {
        WarlordState state = context.state();
        for (PlaceState holding : state.holdings().all()) {
            if (holding.outpost()
                    && holding.garrison().isEmpty()
                    && state.armies().ashore(holding.place()).stream().allMatch(commander -> commander.size() == 0)) {
                state.put(holding.withOutpost(false));
                context.waste(holding.place());
                context.log()
                        .event(ECONOMY, "W10", MESSAGES.of("event.outpost-lost").with("place", holding.place()));
            }
        }
    }
}
