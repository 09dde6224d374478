package herald.rules.warlord.marches;

import static herald.kit.IllegalOrder.require;
import static herald.rules.warlord.Warlord.MESSAGES;

import herald.game.Sent;
import herald.game.order.Choice;
import herald.game.text.ForceId;
import herald.game.text.PlaceId;
import herald.kit.IllegalOrder;
import herald.rules.warlord.WarlordContext;
import herald.rules.warlord.commanders.CommanderCasualties;
import herald.rules.warlord.commanders.ExcessTroops;
import herald.rules.warlord.commanders.Succession;
import herald.rules.warlord.marches.MarchOrders.March;
import herald.rules.warlord.setup.RouteGraph;
import herald.rules.warlord.state.Arrival.Manner;
import herald.rules.warlord.state.Commander;
import herald.rules.warlord.state.Commander.Posture;
import herald.rules.warlord.state.Threats;
import herald.rules.warlord.state.WarlordState;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Decides which commanders march and by which routes. Besides those with orders, the wounded (W19) and a dead warlord's
 * armies (W18) march automatically.
 */
public final class MarchPlans {
    private final WarlordState state;
    private final Set<ForceId> shipped;

    MarchPlans(WarlordState state, Set<ForceId> shipped) {
        this.state = state;
        this.shipped = shipped;
    }

    /**
     * Lists the commander's choices. He may hold, or march to a neighbouring point that he can reach, unless the rules
     * dictate his move.
     */
    public static List<Choice> choices(WarlordState state, Commander commander) {
        ForceId id = commander.id();
        PlaceId here = commander.place();
        MarchPlans plans =
                new MarchPlans(state, state.navy().shipCarrying(commander).isPresent() ? Set.of(id) : Set.of());
        Predicate<List<PlaceId>> legal =
                route -> IllegalOrder.objection(() -> plans.check(new March(id, route, Manner.USUAL, false), commander))
                        .isEmpty();
        Threats threats = new Threats(state, commander.player());
        int points = MarchRates.points(state, commander);
        List<Choice> choices = new ArrayList<>();
        if (legal.test(List.of())) {
            choices.add(Choice.of(id, Choice.Kind.HOLD, id.name() + " holds"));
        }
        MarchRates.graph(state, commander).from(here).forEach((next, cost) -> {
            if (cost <= points && !state.isLocked(next) && !threats.shielded(next) && legal.test(List.of(next))) {
                Choice.Kind kind = threats.enemyOccupies(next) ? Choice.Kind.ATTACK : Choice.Kind.MOVE;
                choices.add(Choice.of(id, kind, id.name() + " moves to " + state.nameOf(next), here, next));
            }
        });
        return choices;
    }

    /** Returns whether the commander's player controls his movement in this turn. */
    public static boolean takesOrders(WarlordState state, Commander commander) {
        return !state.isLocked(commander)
                && new MarchPlans(state, Set.of()).forcedRoute(commander).isEmpty();
    }

    /**
     * Voids the order unless the commander is free to move by land or by ship. He is not free if he is locked or
     * pinned, is wounded and must go to a friendly city, or is recalled home.
     */
    public static void requireFree(WarlordState state, Commander commander) {
        WarlordContext.requireUnlocked(state, commander);
        require(!isPinned(state, commander), "W38", MESSAGES.of("void.pinned"));
        require(CommanderCasualties.wayToRefuge(state, commander).isEmpty(), "W19", MESSAGES.of("void.wounded"));
        boolean recalled = Succession.isRecalled(state, commander)
                && Succession.wayHome(state, commander).isPresent();
        require(!recalled, "W18", MESSAGES.of("void.recalled"));
    }

    /**
     * Returns whether the commander is pinned. Enemies who retreated to the same point meet there in the next turn, so
     * neither may march away first (W38).
     */
    private static boolean isPinned(WarlordState state, Commander commander) {
        Predicate<Commander> retreated = one -> one.arrival().wasLateIn(state.turn() - 1);
        return retreated.test(commander)
                && state.armies().forcesAt(commander.place()).stream()
                        .anyMatch(other -> retreated.test(other) && PointClaims.areFoes(state, commander, other));
    }

    /** Lists each player's marchers by seniority, so that the order of the rows cannot affect the result. */
    List<Marcher> marchers(WarlordContext context) {
        Map<ForceId, Sent<March>> orders =
                context.takeByCommander(March.class, (order, commander) -> check(order.command(), commander));
        Map<ForceId, Marcher> marchers = new LinkedHashMap<>();
        for (Commander commander : state.setup().roster().ids().stream()
                .flatMap(player -> state.commanders().of(player).stream())
                .toList()) {
            Sent<March> order = orders.get(commander.id());
            List<PlaceId> route = order == null
                    ? forcedRoute(commander)
                    : route(commander, order.command()).orElseThrow();
            if (!route.isEmpty()) {
                marchers.put(commander.id(), new Marcher(commander, order, route));
            }
        }
        orders.forEach((name, order) -> {
            if (!marchers.containsKey(name)) {
                state.update(
                        name,
                        now -> now.arrived(now.arrival().in(order.command().manner())));
            }
        });
        // Commanders who separate on the first leg give up their excess troops first, since a commander's speed depends
        // on the troops that he keeps.
        ExcessTroops.settleBeforeParting(
                context,
                marchers.values().stream().map(Marcher::place),
                commander -> Optional.ofNullable(marchers.get(commander.id()))
                        .map(marcher -> marcher.route().get(0)));
        marchers.values().forEach(marcher -> marcher.setOut(state));
        return List.copyOf(marchers.values());
    }

    /** Checks a march. An order to hold is void if the rules make the commander march. */
    private void check(March march, Commander commander) {
        if (march.route().isEmpty() && forcedRoute(commander).isEmpty()) {
            return;
        }
        require(!shipped.contains(commander.id()), "W28", MESSAGES.of("void.shipped"));
        requireFree(state, commander);
        require(!isShutIn(commander), "W23", MESSAGES.of("void.shut-in"));
        List<PlaceId> route = require(route(commander, march), "W11", MESSAGES.of("void.no-way"));
        WarlordContext.requireJoined(state.setup().byLand(), commander.place(), route, "W11", "void.no-road");
    }

    private boolean isShutIn(Commander commander) {
        return commander.posture() != Posture.RELIEVING
                && new Threats(state, commander.player()).besieged(commander.place());
    }

    private Optional<List<PlaceId>> route(Commander commander, March march) {
        if (!march.findsWay()) {
            return Optional.of(MarchRates.graph(state, commander)
                    .filledIn(
                            commander.place(),
                            march.route().stream()
                                    .dropWhile(commander.place()::equals)
                                    .toList()));
        }
        PlaceId goal = march.route().get(0);
        Threats threats = new Threats(state, commander.player());
        RouteGraph land = MarchRates.graph(state, commander);
        return land.avoiding(place -> !place.equals(goal) && (threats.enemyOccupies(place) || state.isLocked(place)))
                .quickest(commander.place(), goal::equals)
                .or(() -> land.quickest(commander.place(), goal::equals));
    }

    private List<PlaceId> forcedRoute(Commander commander) {
        boolean recalled = Succession.isRecalled(state, commander);
        if ((commander.wounded() == 0 && !recalled)
                || shipped.contains(commander.id())
                || isShutIn(commander)
                || state.absences().inDisorder(commander.player())
                || state.isLocked(commander)
                || isPinned(state, commander)) {
            return List.of();
        }
        return CommanderCasualties.wayToRefuge(state, commander)
                .or(() -> recalled ? Succession.wayHome(state, commander) : Optional.empty())
                .orElse(List.of());
    }
}
