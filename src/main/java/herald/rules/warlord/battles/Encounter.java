package herald.rules.warlord.battles;

import herald.game.battle.Role;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.rules.warlord.marches.PointClaims;
import herald.rules.warlord.state.Arrival.Manner;
import herald.rules.warlord.state.BattleSide;
import herald.rules.warlord.state.Commander;
import herald.rules.warlord.state.LateBattle;
import herald.rules.warlord.state.PlaceState;
import herald.rules.warlord.state.PlaceState.Defence;
import herald.rules.warlord.state.TroopMix;
import herald.rules.warlord.state.WarlordHistory.Fight;
import herald.rules.warlord.state.WarlordState;
import herald.rules.warlord.state.WarsAndTreaties;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Two sides that face each other in the field. A point has one encounter a turn, so a third party must wait. */
public record Encounter(Fight.Kind kind, BattleSide attacker, BattleSide defender) {
    public static List<Encounter> all(WarlordState state) {
        return state.armies().occupiedPoints().stream()
                .flatMap(place -> at(state, place).stream())
                .toList();
    }

    public static Optional<Encounter> at(WarlordState state, PlaceId place) {
        LateBattle late = state.lateBattles().get(place);
        if (late != null) {
            return Optional.of(
                    new Encounter(late.kind(), late.side(state, Role.ATTACKER), late.side(state, Role.DEFENDER)));
        }
        PlaceState holding = state.holding(place);
        PlayerId holder = holding.holder();
        boolean city = state.isCity(place);
        boolean behindWalls = city && holding.siege().defence() == Defence.WALLS;
        List<Commander> inside =
                city && holder != null ? BattleSide.within(state, place, holder).commanders() : List.of();
        List<Commander> field = state.armies().ashore(place).stream()
                .filter(commander -> !commander.mustRetreat() && !(behindWalls && inside.contains(commander)))
                .sorted(Comparator.comparing((Commander commander) -> !inside.contains(commander))
                        .thenComparing(Commander::arrival)
                        .thenComparing(commander -> !holding.heldBy(commander.player())))
                .toList();
        TroopMix garrison = behindWalls ? TroopMix.NONE : holding.garrison();
        if (holder != null && !garrison.isEmpty()) {
            Optional<Commander> foe = field.stream()
                    .filter(commander -> commander.isForce() && state.absences().mayFight(commander.player(), holder))
                    .findFirst();
            if (foe.isPresent()) {
                return Optional.of(drawUp(state, field, foe.get(), holder, garrison));
            }
        }
        return field.stream()
                .flatMap(defender -> field.stream()
                        .filter(other -> PointClaims.areFoes(state, defender, other))
                        .limit(1)
                        .map(foe -> drawUp(state, field, foe, defender.player(), TroopMix.NONE)))
                .findFirst();
    }

    /**
     * Forms the two sides. Other forces join the side whose enemy they share. An ally joins a partner who is attacked,
     * but not one who attacks (W34).
     */
    private static Encounter drawUp(
            WarlordState state, List<Commander> field, Commander leader, PlayerId defender, TroopMix garrison) {
        WarsAndTreaties relations = state.relations();
        PlayerId attacker = leader.player();
        PlaceId place = leader.place();
        List<Commander> attackers = field.stream()
                .filter(one ->
                        state.absences().mayFight(one.player(), defender) && !relations.atWar(one.player(), attacker))
                .toList();
        List<Commander> defenders = field.stream()
                .filter(one -> !one.player().equals(attacker)
                        && !relations.atWar(one.player(), defender)
                        && !state.absences().inDisorder(one.player()))
                .filter(one -> one.player().equals(defender)
                        || relations.atWar(one.player(), attacker)
                        || (standsBy(relations, one, defender) && !relations.friends(one.player(), attacker)))
                .toList();
        PlaceState holding = state.holding(place);
        boolean sortie = holding.siege().defence() == Defence.SORTIE && relations.friends(defender, holding.holder());
        boolean landing = state.armies().hasJustLanded(leader);
        return new Encounter(
                sortie ? Fight.Kind.SORTIE : landing ? Fight.Kind.LANDING : Fight.Kind.BATTLE,
                new BattleSide(attacker, place, attackers, TroopMix.NONE),
                new BattleSide(defender, place, defenders, garrison));
    }

    private static boolean standsBy(WarsAndTreaties relations, Commander commander, PlayerId defender) {
        Manner manner = commander.arrival().manner();
        return manner == Manner.ALLIED || (manner != Manner.NEUTRAL && relations.friends(commander.player(), defender));
    }

    public PlaceId place() {
        return attacker.place();
    }

    public BattleSide side(Role role) {
        return role == Role.ATTACKER ? attacker : defender;
    }

    public Stream<Commander> commanders() {
        return Stream.concat(attacker.commanders().stream(), defender.commanders().stream());
    }

    /** The side that holds a city or outpost at the point, and so stays after an undecided game (W22). */
    Optional<Role> holderOfWalls(WarlordState state) {
        PlaceState holding = state.holding(place());
        return Stream.of(Role.DEFENDER, Role.ATTACKER)
                .filter(role -> (holding.outpost() || state.isCity(place()))
                        && state.relations().friends(side(role).player(), holding.holder()))
                .findFirst();
    }

    /** Locks both sides where they stand until the battle's result comes in. */
    public void carryOver(WarlordState state) {
        state.lateBattles()
                .putIfAbsent(
                        place(),
                        new LateBattle(
                                place(),
                                state.turn(),
                                kind,
                                LateBattle.Army.of(attacker),
                                LateBattle.Army.of(defender),
                                !defender.garrison().isEmpty()));
    }
}
