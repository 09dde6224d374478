package herald.rules.warlord.fleets;

import static herald.rules.warlord.Warlord.MESSAGES;
import static herald.rules.warlord.WarlordSections.FLEETS;

import herald.game.scene.Arrow;
import herald.game.text.ForceId;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.rules.warlord.WarlordContext;
import herald.rules.warlord.setup.Leg;
import herald.rules.warlord.setup.PointKind;
import herald.rules.warlord.setup.RouteGraph;
import herald.rules.warlord.setup.WarlordNumber;
import herald.rules.warlord.setup.Weather;
import herald.rules.warlord.state.Ship;
import herald.rules.warlord.state.Ship.Tactics;
import herald.rules.warlord.state.Threats;
import herald.rules.warlord.state.WarlordState;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Moves all fleets simultaneously, bound by bound, and starts a battle wherever enemies meet (W30, W32). */
public final class FleetMovement {
    private final WarlordContext context;
    private final WarlordState state;
    private final List<Voyage> voyages;
    private final int bounds;

    private FleetMovement(WarlordContext context, List<Voyage> voyages) {
        this.context = context;
        this.state = context.state();
        this.voyages = voyages;
        bounds = context.whole(WarlordNumber.SHIP_MOVEMENT);
    }

    /** Moves the turn's fleets, and returns the commanders who were aboard ship, because they cannot also march. */
    public static Set<ForceId> run(WarlordContext context) {
        WarlordState state = context.state();
        PortOperations ports = new PortOperations(context);
        ports.prepare();
        Set<ForceId> shipped = new HashSet<>(ShipLoads.passengers(state.ships().all()));
        FleetMovement movement = new FleetMovement(context, new FleetCourses(context, ports).plot());
        IntStream.rangeClosed(1, movement.bounds).forEach(movement::playBound);
        for (Voyage voyage : movement.voyages) {
            context.drawRoute(Arrow.Kind.SAIL, voyage.trail(), voyage.player(), voyage.fleet());
            boolean passing = voyage.hasMoved()
                    && movement.bounds - voyage.arrivedOn() + 1 < context.whole(WarlordNumber.BLOCKADE_BOUNDS);
            ports.instruct(
                    state.navy().fleet(voyage.fleet()),
                    tactics -> new Tactics(tactics.breaksOff(), tactics.avoids(), passing));
            if (state.point(voyage.place()).kind() == PointKind.HIGH_SEAS) {
                Storms.roll(context, voyage.fleet());
            }
            ports.unload(voyage);
        }
        return shipped;
    }

    private void playBound(int bound) {
        afloat().forEach(voyage -> voyage.dueAt(bound).ifPresent(next -> move(voyage, next)));
        Map<List<PlaceId>, List<Voyage>> lanes = new LinkedHashMap<>();
        Map<PlaceId, List<Voyage>> waters = new LinkedHashMap<>();
        for (Voyage voyage : afloat()) {
            if (voyage.arrivedOn() == bound && isCoast(voyage.place()) && isCoast(voyage.cameFrom())) {
                List<PlaceId> ends =
                        Stream.of(voyage.cameFrom(), voyage.place()).sorted().toList();
                lanes.computeIfAbsent(ends, lane -> new ArrayList<>()).add(voyage);
            }
            if (state.isWater(voyage.place())) {
                waters.computeIfAbsent(voyage.place(), water -> new ArrayList<>())
                        .add(voyage);
            }
        }
        lanes.values()
                .forEach(inLane ->
                        meet(inLane, bound, (one, other) -> !one.place().equals(other.place())));
        // Enemies who begin the turn at one point and both stay there meet on the first bound.
        Predicate<Voyage> fresh = voyage -> bound == 1 || voyage.arrivedOn() == bound;
        waters.values().forEach(there -> meet(there, bound, (one, other) -> fresh.test(one) || fresh.test(other)));
    }

    private List<Voyage> afloat() {
        return voyages.stream().filter(voyage -> !ships(voyage).isEmpty()).toList();
    }

    private List<Ship> ships(Voyage voyage) {
        return state.navy().fleet(voyage.fleet());
    }

    private boolean isCoast(PlaceId place) {
        return state.point(place).kind() == PointKind.COAST;
    }

    private void move(Voyage voyage, PlaceId next) {
        Threats threats = new Threats(state, voyage.player());
        List<ForceId> passengers = ShipLoads.passengers(ships(voyage));
        boolean shielded = !passengers.isEmpty() && threats.shielded(next);
        boolean troopsAboard =
                passengers.stream().anyMatch(name -> state.commander(name).isForce());
        if (!passengers.isEmpty() && state.isLocked(next)) {
            voyage.abandon(
                    context,
                    "W22",
                    Voyage.stops(voyage.place(), MESSAGES.of("halt.locked").with("place", next)));
            return;
        }
        if (shielded || (!troopsAboard && PortOperations.isClosedTo(state, voyage.player(), next))) {
            Message why =
                    MESSAGES.of(shielded ? "halt.shielded" : "halt.enemy-port").with("place", next);
            voyage.abandon(context, shielded ? "W36" : "W30", Voyage.stops(voyage.place(), why));
            return;
        }
        boolean hostileShore = threats.enemyOccupies(next);
        voyage.advance();
        state.navy().moveFleet(voyage.fleet(), next);
        passengers.forEach(name -> state.update(name, commander -> commander.at(next, commander.arrival())));
        if (hostileShore && !voyage.course().isEmpty()) {
            voyage.abandon(context, "W29", Voyage.stops(next, MESSAGES.of("halt.hostile-shore")));
        }
    }

    /**
     * Resolves the meetings between fleets. All of one player's fleets at a point fight as one side. Each pair of sides
     * meets at most once, in order of arrival, and sides that arrived together draw lots (W38).
     */
    private void meet(List<Voyage> near, int bound, BiPredicate<Voyage, Voyage> meets) {
        Map<List<?>, List<Voyage>> grouped = new LinkedHashMap<>();
        near.forEach(
                voyage -> grouped.computeIfAbsent(List.of(voyage.player(), voyage.place()), any -> new ArrayList<>())
                        .add(voyage));
        BiPredicate<List<Voyage>, List<Voyage>> clash = (one, other) ->
                state.absences().mayFight(one.get(0).player(), other.get(0).player())
                        && one.stream().anyMatch(ours -> other.stream().anyMatch(theirs -> meets.test(ours, theirs)));
        Map<Integer, List<List<Voyage>>> byArrival = grouped.values().stream()
                .filter(one -> grouped.values().stream().anyMatch(other -> clash.test(one, other)))
                .collect(Collectors.groupingBy(
                        side -> side.stream().mapToInt(Voyage::arrivedOn).min().orElseThrow(),
                        TreeMap::new,
                        Collectors.toList()));
        List<List<Voyage>> sides = byArrival.values().stream()
                .flatMap(together -> context
                        .dice()
                        .rank(
                                "arrival",
                                together,
                                side -> side.get(0).place().code() + " "
                                        + side.get(0).player().name())
                        .stream())
                .toList();
        for (int i = 0; i < sides.size(); i++) {
            for (List<Voyage> later : sides.subList(i + 1, sides.size())) {
                if (clash.test(later, sides.get(i))) {
                    engage(later, sides.get(i), bound);
                }
            }
        }
    }

    private void engage(List<Voyage> attackers, List<Voyage> defenders, int bound) {
        PlaceId place = attackers.get(0).place();
        List<List<Ship>> sides = Stream.of(attackers, defenders)
                .map(side ->
                        side.stream().flatMap(voyage -> ships(voyage).stream()).toList())
                .toList();
        if (sides.stream().anyMatch(List::isEmpty) || !intercepts(place, sides)) {
            return;
        }
        Set<ForceId> fled = new NavalBattle(context, place, sides.get(0), sides.get(1)).fight();
        List<Voyage> all = Stream.concat(attackers.stream(), defenders.stream()).toList();
        for (Voyage voyage : all) {
            if (ships(voyage).isEmpty()) {
                voyage.abandon(context, "W31", MESSAGES.of("failed.fleet-lost").with("place", place));
            } else if (fled.contains(voyage.fleet())) {
                flee(voyage, bound);
                List<Leg> chase = voyage.course().stream()
                        .takeWhile(leg -> state.isWater(leg.to()))
                        .toList();
                all.stream()
                        .filter(enemy -> !enemy.player().equals(voyage.player())
                                && enemy.pursues()
                                && !fled.contains(enemy.fleet())
                                && enemy.place().equals(voyage.place()))
                        .forEach(enemy -> steer(enemy, chase, 0));
            }
        }
    }

    /**
     * Returns whether an interception succeeds. Galleys always find an enemy on the coast. On the high seas, each side
     * that tries has one roll.
     */
    private boolean intercepts(PlaceId place, List<List<Ship>> sides) {
        if (isCoast(place)) {
            return sides.stream().flatMap(List::stream).anyMatch(Ship::fights);
        }
        boolean found = false;
        for (List<Ship> side : sides) {
            if (side.stream().anyMatch(ship -> ship.fights() && !ship.tactics().avoids())) {
                int roll = context.dice().roll("intercept " + place.code(), 10);
                int needs = context.whole(WarlordNumber.INTERCEPTION);
                found |= roll <= needs;
                Message event = MESSAGES.of(roll <= needs ? "event.intercepts" : "event.misses")
                        .with("player", side.get(0).player())
                        .with("place", place)
                        .with("roll", roll)
                        .with("needs", needs);
                context.log().event(FLEETS, "W30", event);
            }
        }
        return found;
    }

    /**
     * Sets a new course for a fleeing or pursuing fleet, unless it snows. Snow stops these moves like any other voyage
     * (W16).
     */
    private void steer(Voyage voyage, List<Leg> course, int passed) {
        if (state.weatherAt(voyage.trail().get(0)) != Weather.SNOW) {
            voyage.steer(course, passed, bounds);
        }
    }

    private void flee(Voyage voyage, int bound) {
        Threats threats = new Threats(state, voyage.player());
        Predicate<PlaceId> haven = place -> state.isPort(place) && threats.friendly(place);
        RouteGraph sea = state.setup().byShip().avoiding(place -> !state.isWater(place) && !haven.test(place));
        List<PlaceId> route = haven.test(voyage.cameFrom())
                ? List.of(voyage.cameFrom())
                : sea.quickest(voyage.place(), place -> haven.test(place) && !threats.blockaded(place))
                        .or(() -> sea.quickest(voyage.place(), haven))
                        .orElse(List.of());
        voyage.abandon(context, "W32", MESSAGES.of("failed.broke-off").with("place", voyage.place()));
        steer(voyage, sea.along(voyage.place(), route), bound);
        Message breaksOff = MESSAGES.of("event.breaks-off")
                .with("fleet", voyage.fleet())
                .with("port", route.stream().reduce((earlier, later) -> later));
        context.log().event(FLEETS, "W32", breaksOff);
    }
}
