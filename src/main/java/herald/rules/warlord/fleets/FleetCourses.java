package herald.rules.warlord.fleets;

import static herald.kit.IllegalOrder.require;
import static herald.rules.warlord.Warlord.MESSAGES;

import herald.game.Sent;
import herald.game.text.ForceId;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.rules.warlord.Decision;
import herald.rules.warlord.WarlordContext;
import herald.rules.warlord.fleets.FleetOrders.Land;
import herald.rules.warlord.fleets.FleetOrders.Sail;
import herald.rules.warlord.setup.Leg;
import herald.rules.warlord.setup.RouteGraph;
import herald.rules.warlord.setup.WarlordNumber;
import herald.rules.warlord.setup.Weather;
import herald.rules.warlord.state.Commander;
import herald.rules.warlord.state.Ship;
import herald.rules.warlord.state.WarlordState;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives each fleet the course that its orders and the weather allow (W27). */
final class FleetCourses {
    private final WarlordContext context;
    private final WarlordState state;
    private final PortOperations ports;
    private final RouteGraph sea;

    FleetCourses(WarlordContext context, PortOperations ports) {
        this.context = context;
        this.state = context.state();
        this.ports = ports;
        sea = state.setup().byShip();
    }

    List<Voyage> plot() {
        Map<ForceId, Sent<Sail>> byFleet = new HashMap<>();
        List<Sent<Sail>> singleShips = new ArrayList<>();
        for (Sent<Sail> order : context.takeOnePer(sent -> sent.command().vessels(), Sail.class, this::check)) {
            ForceId fleet = new ForceId(order.command().vessels());
            if (state.navy().fleet(fleet).isEmpty()) {
                singleShips.add(order);
            } else {
                byFleet.put(fleet, order);
            }
        }
        // A single ship that is sent elsewhere leaves its fleet, which then sails without it.
        for (Sent<Sail> order : singleShips) {
            byFleet.put(detach(state.ships().get(order.command().vessels()), byFleet.keySet()), order);
        }
        Map<ForceId, List<PlaceId>> routes = new HashMap<>();
        byFleet.forEach((fleet, order) -> state.navy().fleet(fleet).stream()
                .limit(1)
                .forEach(ship -> routes.put(fleet, route(ship.place(), order.command()))));
        context.take(Land.class, order -> extend(order, routes));
        return state.navy().fleets().stream()
                .map(fleet -> voyage(fleet, routes.getOrDefault(fleet, List.of()), byFleet.get(fleet)))
                .toList();
    }

    private void check(Sent<Sail> order) {
        List<Ship> ships = context.ships(order, order.command().vessels());
        answerFor(order, ships);
        ports.requireWholeArmies(ships);
        PlaceId start = ships.get(0).place();
        List<PlaceId> route = route(start, order.command());
        WarlordContext.requireJoined(sea, start, route, "W27", "void.no-lane");
        requireNoSnow(start, route);
    }

    static boolean isSnowbound(WarlordState state, PlaceId start) {
        return state.weatherAt(start) == Weather.SNOW;
    }

    private void requireNoSnow(PlaceId start, List<PlaceId> route) {
        require(route.isEmpty() || !isSnowbound(state, start), "W16", MESSAGES.of("void.snowbound"));
    }

    /** Counts an order for ships as the answer for the commanders aboard them too, since it decides where they go. */
    private void answerFor(Sent<?> order, List<Ship> ships) {
        ships.forEach(ship -> context.answer(order, Decision.Subject.of(ship)));
        ShipLoads.passengers(ships).forEach(name -> context.answer(order, Decision.Subject.of(name)));
    }

    /** Returns the route for an order to sail. A patrol that is sent to a port goes to the water off that port. */
    private List<PlaceId> route(PlaceId start, Sail sail) {
        List<PlaceId> route = sail.route().stream().dropWhile(start::equals).toList();
        PlaceId goal = RouteGraph.end(start, route);
        if (!sail.patrols() || route.isEmpty() || !state.isPort(goal)) {
            return sea.filledIn(start, route);
        }
        List<PlaceId> offshore = state.setup().watersOff(goal);
        List<PlaceId> named = route.subList(0, route.size() - 1);
        return sea.avoiding(place -> !state.isWater(place))
                .quickest(RouteGraph.end(start, named), offshore::contains)
                .map(rest -> Stream.concat(named.stream(), rest.stream()).toList())
                .orElse(route);
    }

    private ForceId detach(Ship ship, Set<ForceId> ordered) {
        if (state.navy().fleet(ship.fleet()).size() == 1 && !ordered.contains(ship.fleet())) {
            return ship.fleet();
        }
        ForceId alone = state.navy().newFleet(ship.name());
        state.put(ship.joining(ship.player(), alone));
        return alone;
    }

    /**
     * Applies an order to land by adding the landing point to the fleet's route, unless the route already ends there.
     */
    private void extend(Sent<Land> order, Map<ForceId, List<PlaceId>> routes) {
        Commander commander = context.commander(order, order.command().commander());
        Ship ship = require(state.navy().shipCarrying(commander), "W28", MESSAGES.of("void.not-aboard"));
        answerFor(order, state.navy().fleet(ship.fleet()));
        PlaceId shore = order.command().place();
        List<PlaceId> route = new ArrayList<>(routes.getOrDefault(ship.fleet(), List.of()));
        PlaceId end = RouteGraph.end(ship.place(), route);
        if (!end.equals(shore)) {
            route.add(shore);
        }
        List<Leg> legs = sea.along(ship.place(), route);
        boolean joined = !state.isWater(shore) && legs.size() == route.size();
        boolean inReach = legs.stream().allMatch(leg -> leg.bound() <= context.whole(WarlordNumber.SHIP_MOVEMENT));
        require(joined, "W28", MESSAGES.of("void.no-landing").with("from", end));
        requireNoSnow(ship.place(), route);
        require(inReach, "W27", MESSAGES.of("void.out-of-reach"));
        routes.put(ship.fleet(), route);
    }

    private Voyage voyage(ForceId fleet, List<PlaceId> route, @Nullable Sent<Sail> order) {
        Voyage voyage = new Voyage(state.navy().fleet(fleet).get(0), order);
        int points = context.whole(WarlordNumber.SHIP_MOVEMENT);
        voyage.steer(sea.along(voyage.place(), route), 0, points);
        int legs = voyage.course().size();
        if (order != null && legs < route.size()) {
            PlaceId end = RouteGraph.end(voyage.place(), route.subList(0, legs));
            Message why = MESSAGES.of("halt.spent").with("points", points);
            context.orders().done(order, "W27", Voyage.stops(end, why));
        }
        return voyage;
    }
}
