package herald.rules.warlord.battles;

import static herald.kit.IllegalOrder.require;
import static herald.rules.warlord.Warlord.MESSAGES;
import static herald.rules.warlord.WarlordSections.RETREATS;

import herald.game.Sent;
import herald.game.order.Choice;
import herald.game.scene.Arrow;
import herald.game.text.ForceId;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.rules.warlord.Decision;
import herald.rules.warlord.WarlordContext;
import herald.rules.warlord.battles.EncounterOrders.GiveGround;
import herald.rules.warlord.battles.EncounterOrders.Stance;
import herald.rules.warlord.commanders.CommanderCasualties;
import herald.rules.warlord.commanders.ExcessTroops;
import herald.rules.warlord.setup.RouteGraph;
import herald.rules.warlord.state.Arrival;
import herald.rules.warlord.state.Commander;
import herald.rules.warlord.state.Commander.Posture;
import herald.rules.warlord.state.PlaceState;
import herald.rules.warlord.state.PlaceState.Defence;
import herald.rules.warlord.state.Prisoner;
import herald.rules.warlord.state.Threats;
import herald.rules.warlord.state.WarlordHistory.Party;
import herald.rules.warlord.state.WarlordState;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides where a beaten force goes (W22). */
public final class WarlordRetreats {
    private WarlordRetreats() {}

    /** The points to which the commander may retreat. The first of them is the default. */
    private static List<PlaceId> options(WarlordState state, Commander commander) {
        List<PlaceId> own = commander.posture() == Posture.LIFTING ? ownPoints(state, commander) : List.of();
        return own.isEmpty() ? refuges(state, commander) : own;
    }

    /**
     * Returns the destinations of a besieger whose investment is lifted (W26). They are the neighbouring points that he
     * holds or has just marched through or, failing those, the nearest such point to which he has a clear route.
     */
    private static List<PlaceId> ownPoints(WarlordState state, Commander commander) {
        Threats threats = new Threats(state, commander.player());
        Predicate<PlaceId> his = place -> !threats.enemyArmyAt(place)
                && (state.holding(place).heldBy(commander.player())
                        || (state.holder(place) == null
                                && place.equals(commander.arrival().from())));
        List<PlaceId> near = neighbours(state, commander).stream().filter(his).toList();
        if (!near.isEmpty()) {
            return near;
        }
        RouteGraph clear = state.setup().byLand().avoiding(threats::enemyOccupies);
        return clear.nearest(commander.place(), his).stream().toList();
    }

    /** Returns the neighbouring points by land, starting with the one that the commander came from. */
    private static List<PlaceId> neighbours(WarlordState state, Commander commander) {
        return state.setup().byLand().from(commander.place()).keySet().stream()
                .sorted(Comparator.comparing(
                        next -> !next.equals(commander.arrival().from())))
                .toList();
    }

    /** The friendly neighbours or, if there are none, the empty ones that are nearest to a friendly point. */
    private static List<PlaceId> refuges(WarlordState state, Commander commander) {
        Threats threats = new Threats(state, commander.player());
        RouteGraph land = state.setup().byLand();
        List<PlaceId> neighbours = neighbours(state, commander);
        List<PlaceId> friendly = neighbours.stream()
                .filter(next -> threats.friendly(next) && !threats.enemyArmyAt(next))
                .toList();
        if (!friendly.isEmpty()) {
            return friendly;
        }
        SortedMap<Integer, List<PlaceId>> byDistance = new TreeMap<>();
        for (PlaceId next : neighbours) {
            if (isUnoccupied(state, commander.player(), next)) {
                int distance = land.avoiding(commander.place()::equals)
                        .steps(next, threats::friendly)
                        .orElse(Integer.MAX_VALUE);
                byDistance.computeIfAbsent(distance, any -> new ArrayList<>()).add(next);
            }
        }
        return byDistance.values().stream().findFirst().orElse(List.of());
    }

    /** Whether the point holds nobody but the player's side. A neutral city is occupied by its one element. */
    static boolean isUnoccupied(WarlordState state, PlayerId player, PlaceId place) {
        boolean neutralCity = state.isCity(place) && state.holder(place) == null;
        return !neutralCity
                && Threats.occupants(state, place).stream()
                        .allMatch(other -> state.relations().friends(player, other));
    }

    /** Returns the retreat decisions. A commander with only one option needs no order, and so has no decision. */
    public static List<Decision> decisions(WarlordState state) {
        List<Decision> decisions = new ArrayList<>();
        for (Commander commander : state.commanders().all()) {
            String name = commander.id().name();
            boolean must = commander.mustRetreat();
            if (must || commander.posture() == Posture.FREE_TO_GO) {
                List<Choice> offers = Stream.concat(
                                must ? Stream.empty() : Stream.of(stand(commander)),
                                ways(state, commander, " retreats to ", options(state, commander)).stream())
                        .toList();
                if (offers.size() > 1) {
                    String draft = name + (must ? " retreats to" : " stands");
                    decisions.add(Decision.about(commander, must ? "wait.retreat" : "wait.stay", draft, offers));
                }
            }
        }
        return decisions;
    }

    static Choice stand(Commander commander) {
        return Choice.of(commander.id(), Choice.Kind.HOLD, commander.id().name() + " stands");
    }

    static List<Choice> ways(WarlordState state, Commander commander, String verb, List<PlaceId> places) {
        return places.stream()
                .map(place -> Choice.of(
                        commander.id(),
                        Choice.Kind.RETREAT,
                        commander.id().name() + verb + state.nameOf(place),
                        commander.place(),
                        place))
                .toList();
    }

    /**
     * Resolves the retreats. Each is judged on the map as it was when the step began, and then all are made
     * simultaneously (W38).
     */
    public static void resolve(WarlordContext context) {
        WarlordState state = context.state();
        Map<ForceId, Sent<Stance>> stances =
                context.takeByCommander(Stance.class, (order, commander) -> check(state, order.command(), commander));
        Map<ForceId, PlaceId> goals = new LinkedHashMap<>();
        Map<ForceId, Optional<PlayerId>> trapped = new LinkedHashMap<>();
        for (Commander commander : state.commanders().all()) {
            Optional<GiveGround> ordered = Optional.ofNullable(stances.get(commander.id()))
                    .map(Sent::command)
                    .filter(GiveGround.class::isInstance)
                    .map(GiveGround.class::cast);
            if (commander.mustRetreat() || ordered.isPresent()) {
                List<PlaceId> options = options(state, commander);
                Optional<PlaceId> place = ordered.flatMap(GiveGround::place)
                        .filter(options::contains)
                        .or(() -> options.stream().findFirst());
                if (place.isPresent()) {
                    goals.put(commander.id(), place.get());
                } else if (commander.mustRetreat()) {
                    trapped.put(commander.id(), captor(state, commander));
                }
            }
        }
        withdraw(
                context,
                goals,
                stances,
                commander -> commander.posture() == Posture.LIFTING ? "W26" : "W22",
                "event.retreats");
        trapped.forEach((name, captor) -> surrender(context, state.commander(name), captor));
    }

    private static void check(WarlordState state, Stance stance, Commander commander) {
        if (stance instanceof GiveGround retreat) {
            boolean mayLeave = commander.mustRetreat() || commander.posture() == Posture.FREE_TO_GO;
            require(mayLeave, "W22", MESSAGES.of("void.no-retreat-owed"));
            retreat.choose(options(state, commander), "W22");
        } else {
            require(!commander.mustRetreat(), "W22", MESSAGES.of("void.must-retreat"));
        }
    }

    /**
     * Moves the commanders. Each move is reported as an event unless an order named its destination, in which case the
     * order's verdict reports it.
     */
    static void withdraw(
            WarlordContext context,
            Map<ForceId, PlaceId> goals,
            Map<ForceId, Sent<Stance>> orders,
            Function<Commander, String> rule,
            String key) {
        WarlordState state = context.state();
        ExcessTroops.settleBeforeParting(
                context,
                goals.keySet().stream().map(name -> state.commander(name).place()),
                commander -> goals.getOrDefault(commander.id(), commander.place()));
        goals.forEach((name, place) -> {
            Commander commander = state.commander(name);
            state.put(commander.at(place, Arrival.late(state.turn())));
            if (!names(orders.get(name), place)) {
                Message event = MESSAGES.of(key)
                        .with("commander", name)
                        .with("from", commander.place())
                        .with("place", place);
                context.log().event(RETREATS, rule.apply(commander), event);
            }
            context.drawRoute(Arrow.Kind.RETREAT, List.of(commander.place(), place), commander.player(), name);
        });
    }

    private static boolean names(@Nullable Sent<Stance> order, PlaceId place) {
        return order != null
                && order.command() instanceof GiveGround retreat
                && retreat.place().equals(Optional.of(place));
    }

    public static boolean isTrapped(WarlordState state, Commander commander) {
        return commander.mustRetreat() && options(state, commander).isEmpty();
    }

    /** Whether the commander would surrender if he had to retreat as things stand. */
    static boolean wouldSurrender(WarlordState state, Commander commander) {
        return options(state, commander).isEmpty() && captor(state, commander).isPresent();
    }

    /** The commanders who will have to surrender, as things stand. */
    public static List<Prisoner> cornered(WarlordState state) {
        return state.commanders().all().stream()
                .filter(commander -> isTrapped(state, commander))
                .flatMap(commander ->
                        captor(state, commander).map(captor -> Prisoner.taken(state, commander, captor)).stream())
                .toList();
    }

    /**
     * Returns the player to whom the commander would surrender. There is none if no enemy is left, or if the commander
     * was beaten outside a friendly city and can enter it.
     */
    private static Optional<PlayerId> captor(WarlordState state, Commander commander) {
        return Threats.occupants(state, commander.place()).stream()
                .filter(new Threats(state, commander.player())::isEnemy)
                .findFirst()
                .filter(enemy -> !CommanderCasualties.isRefuge(state, commander, commander.place()));
    }

    private static void surrender(WarlordContext context, Commander commander, Optional<PlayerId> captor) {
        WarlordState state = context.state();

        if (captor.isEmpty()) {
            state.update(commander.id(), now -> now.in(Posture.READY));
            Message stays =
                    MESSAGES.of("event.stays").with("commander", commander.id()).with("place", commander.place());
            context.log().event(RETREATS, "W22", stays);
            return;
        }
        Message trapped =
                MESSAGES.of("event.trapped").with("commander", commander.id()).with("place", commander.place());
        context.log().headline(RETREATS, "W22", trapped);
        state.recordSurrender(
                commander.place(),
                captor.get(),
                new Party(commander.player(), commander.size()),
                List.of(commander.id()));
        CommanderCasualties.surrender(context, List.of(commander), captor.get());
    }

    /**
     * Resets the postures and city defences that last only for this turn. A relieving force stays outside for as long
     * as the siege lasts.
     */
    public static void resetPostures(WarlordState state) {
        for (Commander commander : state.commanders().all()) {
            if (commander.posture() != Posture.RELIEVING
                    || !new Threats(state, commander.player()).besieged(commander.place())) {
                state.put(commander.in(Posture.READY));
            }
        }
        for (PlaceState holding : state.holdings().all()) {
            if (holding.siege().defence() != Defence.WALLS && !state.isLocked(holding.place())) {
                state.put(holding.defendedBy(Defence.WALLS));
            }
        }
    }
}
