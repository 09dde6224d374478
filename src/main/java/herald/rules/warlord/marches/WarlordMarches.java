package herald.rules.warlord.marches;

import static herald.rules.warlord.Warlord.MESSAGES;
import static herald.rules.warlord.WarlordSections.MARCHES;

import herald.game.text.ForceId;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.game.text.Value;
import herald.kit.IllegalOrder;
import herald.rules.warlord.WarlordContext;
import herald.rules.warlord.commanders.ExcessTroops;
import herald.rules.warlord.politics.Wars;
import herald.rules.warlord.setup.Leg;
import herald.rules.warlord.state.Arrival;
import herald.rules.warlord.state.Arrival.Manner;
import herald.rules.warlord.state.Commander;
import herald.rules.warlord.state.Commander.Posture;
import herald.rules.warlord.state.PlaceState;
import herald.rules.warlord.state.Threats;
import herald.rules.warlord.state.WarlordState;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Resolves all marches simultaneously, in bounds of one movement point each (W12, W13). */
public final class WarlordMarches {
    private final WarlordContext context;
    private final WarlordState state;
    private final Map<ForceId, Marcher> marchers = new LinkedHashMap<>();

    /** The {@code shipped} commanders were aboard ship in this turn, and so do not march. */
    public WarlordMarches(WarlordContext context, Set<ForceId> shipped) {
        this.context = context;
        state = context.state();
        new MarchPlans(state, shipped).marchers(context).forEach(marcher -> marchers.put(marcher.id(), marcher));
    }

    public void run() {
        Stream<Commander> landed = state.commanders().all().stream().filter(state.armies()::hasJustLanded);
        meet(landed.map(Commander::id).toList());
        for (int bound = 1; marchers.values().stream().anyMatch(Marcher::isUnderWay); bound++) {
            settleCrossings(due(bound));
            List<Marcher> moving = due(bound);
            Map<ForceId, PlaceId> goals = moving.stream()
                    .collect(Collectors.toMap(
                            Marcher::id, marcher -> marcher.next().to()));
            ExcessTroops.settleBeforeParting(
                    context,
                    moving.stream().map(Marcher::place),
                    commander -> goals.getOrDefault(commander.id(), commander.place()));
            List<Commander> arrivals = moving.stream().map(this::arrival).toList();
            moving.forEach(Marcher::advance);
            arrivals.forEach(state::put);
            Wars wars = new Wars(context);
            moving.stream()
                    .filter(marcher -> marcher.manner() == Manner.HOSTILE
                            && marcher.hasArrived()
                            && state.commander(marcher.id()).isForce())
                    .forEach(marcher -> invade(marcher, wars));
            wars.settle();
            meet(moving.stream().map(Marcher::id).toList());
        }
        marchers.values().forEach(marcher -> marcher.report(context));
        PointClaims.everywhere(context);
    }

    /** The points that a commander stood on in this turn's march. */
    public List<PlaceId> trail(ForceId commander) {
        return Optional.ofNullable(marchers.get(commander)).map(Marcher::trail).orElse(List.of());
    }

    private List<Marcher> due(int bound) {
        return marchers.values().stream()
                .filter(marcher -> marcher.isDueAt(bound))
                .toList();
    }

    /**
     * Returns the commander as he will be on arrival at his next point. This is computed before anyone moves, because
     * he is shut out of a friendly city only if the enemy was there before this bound.
     */
    private Commander arrival(Marcher marcher) {
        Leg leg = marcher.next();
        Arrival arrival = new Arrival(state.turn(), leg.bound(), marcher.place(), marcher.manner(), false, 0);
        Commander commander = state.commander(marcher.id()).at(leg.to(), arrival);
        return new Threats(state, marcher.player()).besieged(leg.to()) ? commander.in(Posture.RELIEVING) : commander;
    }

    /**
     * Resolves enemies who would pass each other on the same road in one bound. A lot decides which of them attacks.
     */
    private void settleCrossings(List<Marcher> due) {
        Map<List<PlaceId>, List<Marcher>> byRoad =
                due.stream().collect(Collectors.groupingBy(Marcher::road, LinkedHashMap::new, Collectors.toList()));
        byRoad.forEach((road, going) -> {
            List<Marcher> coming = byRoad.getOrDefault(List.of(road.get(1), road.get(0)), List.of());
            // Each road is handled from one end only. The result of the lot does not depend on which end that is.
            if (road.get(0).compareTo(road.get(1)) < 0
                    && going.stream().anyMatch(one -> coming.stream().anyMatch(other -> wouldClash(one, other)))) {
                List<Marcher> first = context.dice()
                        .rank(
                                "lot",
                                List.of(going, coming),
                                side -> side.get(0).place().code() + " "
                                        + side.get(0).next().to().code())
                        .get(0);
                for (Marcher late : first.equals(going) ? coming : going) {
                    first.stream()
                            .filter(one -> wouldClash(one, late))
                            .findFirst()
                            .ifPresent(one -> halt(
                                    state.commander(late.id()),
                                    MESSAGES.of("halt.lot").with("enemy", one.id())));
                }
            }
        });
    }

    private boolean wouldClash(Marcher one, Marcher other) {
        return state.commander(one.id()).isForce()
                && state.commander(other.id()).isForce()
                && state.absences().mayFight(one.player(), other.player())
                && !(one.manner().isPeaceful() && other.manner().isPeaceful());
    }

    /**
     * Treats a hostile entry as a declaration of war on the player at the end of the route, unless an existing enemy is
     * already there (W34).
     */
    private void invade(Marcher marcher, Wars wars) {
        PointClaims.drawLots(context, marcher.place());
        PlaceId place = marcher.place();
        PlayerId player = marcher.player();
        Optional<PlayerId> victim = Stream.concat(
                        Threats.occupants(state, place).stream(), Stream.ofNullable(state.holder(place)))
                .filter(other -> !other.equals(player))
                .findFirst();
        Threats threats = new Threats(state, player);
        if (victim.isEmpty() || threats.enemyOccupies(place) || threats.isEnemy(victim.get())) {
            return;
        }
        Optional<Message> why = IllegalOrder.objection(() -> wars.declare(player, victim.get()));
        if (why.isPresent()) {
            Message entersInPeace = MESSAGES.of("event.enters-in-peace")
                    .with("commander", marcher.id())
                    .with("place", place)
                    .with("why", why);
            context.log().event(MARCHES, "W34", entersInPeace);
        }
    }

    /**
     * Halts each arriving force that meets an enemy, and halts that enemy too. The other arrivals claim the points that
     * they have reached.
     */
    private void meet(List<ForceId> newcomers) {
        for (ForceId name : newcomers) {
            Commander commander = state.commander(name);
            PlaceState holding = state.holding(commander.place());
            for (Commander other : state.armies().ashore(commander.place())) {
                if (PointClaims.areFoes(state, commander, other)) {
                    halt(commander, met(other.id()));
                    halt(other, met(name));
                }
            }
            if (commander.isForce()
                    && !holding.garrison().isEmpty()
                    && state.absences().mayFight(commander.player(), holding.holder())) {
                halt(commander, met(MESSAGES.of("garrison-of").with("place", holding.place())));
            }
        }
        newcomers.stream()
                .map(name -> state.commander(name).place())
                .distinct()
                .forEach(place -> PointClaims.at(context, place));
    }

    private static Message met(Value enemy) {
        return MESSAGES.of("halt.met").with("enemy", enemy);
    }

    /**
     * Halts a force, and its player's commanders with no troops at that point. An enemy never halts a commander with no
     * troops (W37).
     */
    private void halt(Commander force, Message why) {
        state.armies().commandersOf(force.player(), force.place()).stream()
                .filter(one -> one.id().equals(force.id()) || !one.isForce())
                .flatMap(one -> Stream.ofNullable(marchers.get(one.id())))
                .forEach(marcher -> marcher.halt(why));
    }
}
