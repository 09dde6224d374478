package herald.rules.crusade;

import static herald.rules.crusade.Crusade.MESSAGES;

import herald.game.board.Board;
import herald.game.board.Place;
import herald.game.board.Relations;
import herald.game.dice.Dice;
import herald.game.text.ForceId;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.game.text.Reading;
import herald.game.troops.TroopType;
import herald.game.troops.Troops;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Gives a newcomer his starting forces, and hands a leaver's side to his heir. Both modify the given state in place. */
record CrusadeRosterChanges(CrusadeState state) {
    private static final List<String> OFFICES = List.of("Prince", "Marshal", "Constable");
    private static final int TYPES_IN_AN_ARMY = 4;

    /** Gives a player who has no leaders a prince and two lords (C1), and a city if one is free. */
    Reading<CrusadeState> join(PlayerId newcomer, Dice dice) {
        if (state.leaders().stream().anyMatch(leader -> leader.belongsTo(newcomer))) {
            return Reading.of(state);
        }
        List<PlaceId> best = dice.rank("start " + newcomer.name(), safestPlaces(newcomer), PlaceId::code);
        if (best.isEmpty()) {
            return Reading.refused(MESSAGES.of("fault.no-room").with("player", newcomer));
        }
        PlaceId place = best.get(0);
        state.city(place).filter(city -> city.player() == null).ifPresent(city -> state.put(city.heldBy(newcomer)));
        CrusadeSetup setup = state.setup();
        for (int i = 0; i < OFFICES.size(); i++) {
            Leader.Rank rank = i == 0 ? Leader.Rank.PRINCE : Leader.Rank.LORD;
            int charisma = setup.firstCharisma(rank);
            Goods goods = new Goods(
                    army(newcomer, Math.min(charisma, setup.number(CrusadeNumber.NEWCOMER_ARMY))),
                    i == 0 ? setup.number(CrusadeNumber.NEWCOMER_DINARS) : 0);
            ForceId id = unusedName(newcomer.name() + " " + OFFICES.get(i));
            state.arrive(
                    new Leader(
                            id, newcomer, rank, new Leader.Renown(charisma, 0, 0, ""), goods, Leader.AtLarge.at(place)),
                    place,
                    null);
        }
        return Reading.of(state);
    }

    /** Gives the heir the leaver's cities, claims, leaders and prisoners. The heir's own treaties apply to them all. */
    Reading<CrusadeState> handOver(PlayerId leaver, PlayerId heir) {
        UnaryOperator<PlayerId> merged = player -> player.equals(leaver) ? heir : player;
        Set<Relations.Bond> bonds = new LinkedHashSet<>(state.relations().bonds());
        bonds.removeIf(bond -> bond.player().equals(leaver) || bond.with().equals(leaver));
        state.put(new Relations(state.setup().roster(), bonds));
        state.cities().forEach(city -> state.put(handedOver(city, leaver, merged)));
        state.fronts().forEach(front -> handOver(front, merged));
        for (Leader leader : state.leaders()) {
            Leader.Whereabouts where = leader.whereabouts() instanceof Leader.Captive captive
                    ? new Leader.Captive(merged.apply(captive.captor()), captive.taker())
                    : leader.whereabouts();
            state.put(new Leader(
                    leader.id(), merged.apply(leader.player()), leader.rank(), leader.renown(), leader.goods(), where));
        }
        for (Leader leader : state.leaders()) {
            if (leader.captivity()
                    .filter(captive -> leader.belongsTo(captive.captor()))
                    .isPresent()) {
                Optional<PlaceId> place = safestPlaces(heir).stream()
                        .max(Comparator.comparingInt(
                                one -> state.city(one).map(City::dinars).orElse(0)));
                if (place.isEmpty()) {
                    return Reading.refused(
                            MESSAGES.of("fault.no-room-for-prisoner").with("leader", leader.id()));
                }
                state.arrive(leader, place.get(), null);
            }
        }
        new Fronts(state).reviewAll();
        return Reading.of(state);
    }

    /** Returns the city after a hand-over. The leaver's own award lapses, and his ownership or claim passes to the heir. */
    private static City handedOver(City city, PlayerId leaver, UnaryOperator<PlayerId> merged) {
        PlayerId owner = city.player();
        List<City.Claim> claims = city.claims().stream()
                .filter(claim -> !claim.player().equals(leaver))
                .map(claim -> new City.Claim(
                        claim.player(),
                        Optional.ofNullable(claim.awardsTo()).map(merged).orElse(null)))
                .toList();
        City kept = new City(city.place(), owner == null ? null : merged.apply(owner), city.goods(), claims);
        return owner == null
                ? kept.claimedBy(
                        city.claimants().stream().map(merged).distinct().toList())
                : kept;
    }

    /** Puts the heir in the leaver's place at a front. If allies then face each other, any carried-over battles there are called off. */
    private void handOver(Front front, UnaryOperator<PlayerId> merged) {
        List<PlayerId> attackers =
                front.attackers().stream().map(merged).distinct().toList();
        List<PlayerId> defenders =
                front.defenders().stream().map(merged).distinct().toList();
        state.put(new Front(
                front.place(),
                attackers,
                defenders,
                front.attacking(),
                front.victors().stream().map(merged).collect(Collectors.toUnmodifiableSet())));
        if (attackers.stream()
                .anyMatch(attacker -> defenders.stream()
                        .anyMatch(defender -> state.relations().allied(attacker, defender)))) {
            state.pairings().stream()
                    .filter(pairing -> pairing.place().equals(front.place()))
                    .forEach(state::remove);
        }
    }

    /**
     * Returns the places in which the player's leaders could appear that have the best {@link #placeScore} and, among those, are furthest
     * from enemy armies.
     */
    private List<PlaceId> safestPlaces(PlayerId player) {
        Board board = state.setup().board();
        Map<PlaceId, Integer> distances = board.distances(state.freeLeaders().stream()
                .filter(leader -> leader.hasArmy() && state.relations().hostile(leader.player(), player))
                .map(Leader::place)
                .toList());
        Comparator<PlaceId> better = Comparator.<PlaceId>comparingInt(place -> placeScore(place, player))
                .thenComparingInt(place -> distances.getOrDefault(place, Integer.MAX_VALUE));
        List<PlaceId> open = board.places().stream()
                .map(Place::id)
                .filter(place -> !CrusadeMarches.halts(state, place, player)
                        && state.front(place).isEmpty())
                .filter(place -> state.city(place).isEmpty()
                        || (!new CrusadeSieges(state).isBesieged(place) && placeScore(place, player) > 0))
                .toList();
        return open.stream()
                .max(better)
                .map(best -> open.stream()
                        .filter(place -> better.compare(place, best) == 0)
                        .toList())
                .orElse(List.of());
    }

    /**
     * Scores a place for the player's leaders to appear in: 3 for his own city, 2 for an empty and unclaimed one, 1 for
     * an ally's, and otherwise 0.
     */
    private int placeScore(PlaceId place, PlayerId player) {
        return state.city(place)
                .map(city -> {
                    boolean vacant = city.player() == null
                            && city.claims().isEmpty()
                            && state.leadersAt(place).isEmpty();
                    return city.belongsTo(player) ? 3 : vacant ? 2 : state.isFriendlyCity(place, player) ? 1 : 0;
                })
                .orElse(0);
    }

    /** Makes a newcomer's army from equal parts of the four most expensive types that he may recruit. */
    private Troops army(PlayerId player, int elements) {
        ArmyLists lists = state.setup().lists();
        List<TroopType> types = lists.catalogue().types().stream()
                .filter(type -> lists.mayRecruit(player, type))
                .sorted(Comparator.comparingInt(type -> -lists.cost(type)))
                .limit(TYPES_IN_AN_ARMY)
                .toList();
        return IntStream.range(0, types.isEmpty() ? 0 : elements)
                .mapToObj(i -> Troops.of(1, types.get(i % types.size())))
                .reduce(Troops.NONE, Troops::plus);
    }

    private ForceId unusedName(String name) {
        return Stream.iterate(1, n -> n + 1)
                .map(n -> n == 1 ? name : name + " " + n)
                .filter(one -> !state.isNameTaken(one))
                .map(ForceId::new)
                .findFirst()
                .orElseThrow();
    }
}
