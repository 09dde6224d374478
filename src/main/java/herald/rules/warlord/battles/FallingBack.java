package herald.rules.warlord.battles;

import static herald.kit.IllegalOrder.require;
import static herald.rules.warlord.Warlord.MESSAGES;
import static herald.rules.warlord.WarlordSections.BATTLES;

import herald.game.Sent;
import herald.game.order.Choice;
import herald.game.text.ForceId;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.rules.warlord.Decision;
import herald.rules.warlord.WarlordContext;
import herald.rules.warlord.battles.EncounterOrders.GiveGround;
import herald.rules.warlord.battles.EncounterOrders.Stance;
import herald.rules.warlord.commanders.CommanderCasualties;
import herald.rules.warlord.marches.MarchRates;
import herald.rules.warlord.marches.PointClaims;
import herald.rules.warlord.state.Commander;
import herald.rules.warlord.state.Commander.Posture;
import herald.rules.warlord.state.PlaceState;
import herald.rules.warlord.state.Threats;
import herald.rules.warlord.state.WarlordState;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Resolves falling back, by which a force that has not moved gives up its point instead of fighting (W13). */
public final class FallingBack {
    private FallingBack() {}

    /** The unoccupied neighbours to which the commander may fall back, with the friendly ones first. */
    private static List<PlaceId> options(WarlordState state, Commander commander) {
        Threats threats = new Threats(state, commander.player());
        List<Commander> foes = state.armies().forcesAt(commander.place()).stream()
                .filter(other -> PointClaims.areHostile(state, commander, other))
                .toList();
        boolean shutIn = threats.besieged(commander.place())
                && commander.posture() != Posture.RELIEVING
                && foes.stream().anyMatch(foe -> foe.arrival().turn() < state.turn());
        if (foes.isEmpty() || shutIn || state.armies().hasMoved(commander) || state.isLocked(commander.place())) {
            return List.of();
        }
        return MarchRates.graph(state, commander).from(commander.place()).keySet().stream()
                .filter(next -> WarlordRetreats.isUnoccupied(state, commander.player(), next))
                .sorted(Comparator.comparing(next -> !threats.friendly(next)))
                .toList();
    }

    public static List<Decision> decisions(WarlordState state) {
        List<Decision> decisions = new ArrayList<>();
        for (Commander commander :
                Encounter.all(state).stream().flatMap(Encounter::commanders).toList()) {
            String name = commander.id().name();
            List<Choice> ways = WarlordRetreats.ways(state, commander, " falls back to ", options(state, commander));
            if (!ways.isEmpty()) {
                List<Choice> offers = Stream.concat(Stream.of(WarlordRetreats.stand(commander)), ways.stream())
                        .toList();
                decisions.add(Decision.about(commander, "wait.stand", name + " stands", offers));
            }
        }
        return decisions;
    }

    public static void resolve(WarlordContext context) {
        WarlordState state = context.state();
        Map<ForceId, Sent<Stance>> stances = context.takeByCommander(Stance.class, (order, commander) -> {
            if (order.command() instanceof GiveGround retreat) {
                choice(state, commander, retreat);
            }
        });
        Map<ForceId, PlaceId> goals = new LinkedHashMap<>();
        stances.forEach((name, order) -> {
            if (order.command() instanceof GiveGround retreat) {
                goals.put(name, choice(state, state.commander(name), retreat));
            }
        });
        WarlordRetreats.withdraw(context, goals, stances, commander -> "W13", "event.falls-back");
        stances.forEach((name, order) -> {
            Commander commander = state.commander(name);
            if (!goals.containsKey(name)
                    && Encounter.at(state, commander.place()).isEmpty()) {
                // With no enemy in the field, an order to stand also answers the decision about a siege there, and
                // leaves the siege as it is.
                context.answer(order, Decision.Subject.of(commander.place(), commander.player()));
            }
        });
    }

    private static PlaceId choice(WarlordState state, Commander commander, GiveGround retreat) {
        WarlordContext.requireUnlocked(state, commander.place());
        require(commander.arrival().turn() < state.turn(), "W13", MESSAGES.of("void.has-moved"));
        return retreat.choose(options(state, commander), "W13");
    }

    /**
     * Makes a commander with no troops retreat from enemy troops, unless he is inside a friendly city or with troops of
     * his side (W37).
     */
    public static void dislodgeLoneCommanders(WarlordContext context) {
        WarlordState state = context.state();
        for (Commander commander : state.commanders().all()) {
            PlaceId place = commander.place();
            if (!commander.isForce()
                    && !commander.mustRetreat()
                    && !state.isLocked(commander)
                    && isExposed(state, commander)) {
                state.put(commander.in(Posture.RETREATING));
                context.log()
                        .event(
                                BATTLES,
                                "W37",
                                MESSAGES.of("event.brushed-aside")
                                        .with("force", commander.id())
                                        .with("place", place));
            }
        }
    }

    private static boolean isExposed(WarlordState state, Commander commander) {
        PlaceState holding = state.holding(commander.place());
        List<PlayerId> armed = Stream.concat(
                        Stream.ofNullable(holding.garrison().isEmpty() ? null : holding.holder()),
                        state.armies().forcesAt(commander.place()).stream().map(Commander::player))
                .toList();
        boolean inside = CommanderCasualties.isRefuge(state, commander, commander.place())
                && commander.posture() != Posture.RELIEVING;
        return !inside
                && armed.stream().anyMatch(other -> state.absences().mayFight(commander.player(), other))
                && armed.stream().noneMatch(other -> state.relations().friends(commander.player(), other));
    }
}
