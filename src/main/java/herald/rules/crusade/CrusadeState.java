package herald.rules.crusade;

import static herald.rules.crusade.Crusade.MESSAGES;
import static java.util.Objects.requireNonNull;

import herald.game.battle.BattleSheet;
import herald.game.battle.Role;
import herald.game.board.Relations;
import herald.game.text.ForceId;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.game.text.Spelling;
import herald.kit.IllegalOrder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The mutable state of a Crusade campaign. A position never modifies its own state, because each step works on a {@link #copy}. */
final class CrusadeState {
    private final CrusadeSetup setup;
    private final Map<ForceId, Leader> leaders = new LinkedHashMap<>();
    private final Map<PlaceId, Set<ForceId>> arrivals = new HashMap<>();
    private final Map<PlaceId, City> cities = new LinkedHashMap<>();
    private final SortedMap<PlaceId, Front> fronts = new TreeMap<>();
    private final List<Pairing> pairings = new ArrayList<>();
    private final SortedMap<ForceId, PendingRetreat> retreats = new TreeMap<>();
    private final SortedMap<PlaceId, List<ForceId>> cededUnderSiege = new TreeMap<>();
    private Relations relations;

    CrusadeState(CrusadeSetup setup, Relations relations) {
        this.setup = setup;
        this.relations = relations;
    }

    CrusadeState copy() {
        CrusadeState copy = new CrusadeState(setup, relations);
        leaders.values().forEach(copy::put);
        copy.cities.putAll(cities);
        copy.fronts.putAll(fronts);
        copy.pairings.addAll(pairings);
        copy.retreats.putAll(retreats);
        copy.cededUnderSiege.putAll(cededUnderSiege);
        return copy;
    }

    CrusadeSetup setup() {
        return setup;
    }

    Relations relations() {
        return relations;
    }

    void put(Relations now) {
        relations = now;
    }

    void put(Force force) {
        if (force instanceof City city) {
            cities.put(city.place(), city);
        } else if (force instanceof Leader leader) {
            Leader before = leaders.put(leader.id(), leader);
            if (before != null
                    && before.isFree()
                    && !(leader.isFree() && leader.place().equals(before.place()))) {
                requireNonNull(arrivals.get(before.place())).remove(leader.id());
            }
            if (leader.isFree()) {
                arrivals.computeIfAbsent(leader.place(), place -> new LinkedHashSet<>())
                        .add(leader.id());
            }
        }
    }

    /** Puts a leader in a place as the latest to arrive. */
    void arrive(Leader leader, PlaceId place, @Nullable PlaceId from) {
        int latest = leaders.values().stream().mapToInt(Leader::arrival).max().orElse(0);
        put(leader.with(new Leader.AtLarge(place, from, false, latest + 1)));
    }

    /** Renumbers the leaders' order of arrival from 1. The number is cleared in a place that has no front and no other player's leader. */
    void renumberArrivals() {
        int count = 0;
        for (Leader leader : freeLeaders().stream()
                .filter(one -> one.arrival() > 0)
                .sorted(Comparator.comparingInt(Leader::arrival))
                .toList()) {
            boolean shared = fronts.containsKey(leader.place())
                    || leadersAt(leader.place()).stream().anyMatch(other -> !other.belongsTo(leader.player()));
            put(leader.withArrival(shared ? ++count : 0));
        }
    }

    /** Finds a leader or a city. Returns nothing for an open area, or for a leader whose hiring was void. */
    Optional<Force> find(ForceRef ref) {
        return Optional.ofNullable(
                ref instanceof ForceRef.OfLeader leader
                        ? leaders.get(leader.name())
                        : cities.get(((ForceRef.OfCity) ref).name()));
    }

    Force force(ForceRef ref) {
        return find(ref).orElseThrow();
    }

    Optional<Leader> find(ForceId id) {
        return Optional.ofNullable(leaders.get(id));
    }

    Leader leader(ForceId id) {
        return find(id).orElseThrow();
    }

    /** Whether a new leader's name could be mistaken on a battles sheet for another army, or for a word such as {@code dice}. */
    boolean isNameTaken(String name) {
        Stream<String> words = Stream.of(BattleSheet.DICE, BattleSheet.DRAW, BattleSheet.CARRIED_OVER);
        return setup.board().names().lookUp(name).isPresent()
                || Stream.concat(words, leaders.keySet().stream().map(ForceId::name))
                        .anyMatch(other -> Spelling.same(other, name));
    }

    /** All the leaders, including prisoners. */
    List<Leader> leaders() {
        return List.copyOf(leaders.values());
    }

    List<Leader> freeLeaders() {
        return leaders.values().stream().filter(Leader::isFree).toList();
    }

    /** The leaders in a place, in the order in which they arrived during this step. */
    List<Leader> leadersAt(PlaceId place) {
        return arrivals.getOrDefault(place, Set.of()).stream().map(this::leader).toList();
    }

    /** The leaders on one side of a front, with or without troops. They are sorted by name, for the reports. */
    List<Leader> leadersOf(Front front, Role side) {
        return leadersAt(front.place()).stream()
                .filter(leader -> front.side(side).contains(leader.player()))
                .sorted(Comparator.comparing(Leader::id))
                .toList();
    }

    Optional<City> city(PlaceId place) {
        return Optional.ofNullable(cities.get(place));
    }

    List<City> cities() {
        return List.copyOf(cities.values());
    }

    List<City> citiesOf(PlayerId player) {
        return cities.values().stream().filter(city -> city.belongsTo(player)).toList();
    }

    /** All the cities, followed by all the leaders. */
    List<Force> forces() {
        return Stream.<Force>concat(cities.values().stream(), leaders.values().stream())
                .toList();
    }

    Optional<PlayerId> owner(PlaceId place) {
        return city(place).map(City::player);
    }

    /** The city, if it has a garrison and its owner is on that side. */
    Optional<City> garrisonOf(Front front, Role side) {
        return city(front.place())
                .filter(city ->
                        !city.troops().isEmpty() && front.sideOf(city.player()).equals(Optional.of(side)));
    }

    boolean isFriendlyCity(PlaceId place, PlayerId player) {
        return owner(place).filter(owner -> relations.allied(owner, player)).isPresent();
    }

    boolean isEnemyCity(PlaceId place, PlayerId player) {
        return owner(place).filter(owner -> relations.hostile(owner, player)).isPresent();
    }

    List<Leader> enemyArmiesAt(PlaceId place, PlayerId player) {
        return leadersAt(place).stream()
                .filter(leader -> leader.hasArmy() && relations.hostile(leader.player(), player))
                .toList();
    }

    /** The player's cities or, if he has none, his free leaders. */
    List<? extends Force> basesOf(PlayerId player) {
        List<City> own = citiesOf(player);
        return own.isEmpty()
                ? freeLeaders().stream()
                        .filter(leader -> leader.belongsTo(player))
                        .toList()
                : own;
    }

    /** The players who have a city or a free leader, in the order of the Players table. */
    List<PlayerId> playersInTheGame() {
        Set<PlayerId> active = forces().stream()
                .filter(Force::isFree)
                .flatMap(force -> Stream.ofNullable(force.player()))
                .collect(Collectors.toSet());
        return setup.roster().ids().stream().filter(active::contains).toList();
    }

    /** Whether the leader shares a place with an enemy army while neither he nor an ally has troops there (C36). */
    boolean isUnescorted(Leader leader) {
        PlaceId place = leader.place();
        return !leader.hasArmy()
                && !enemyArmiesAt(place, leader.player()).isEmpty()
                && Stream.<Force>concat(leadersAt(place).stream(), city(place).stream())
                        .noneMatch(force -> !force.troops().isEmpty()
                                && relations().allied(requireNonNull(force.player()), leader.player()));
    }

    Optional<Front> front(PlaceId place) {
        return Optional.ofNullable(fronts.get(place));
    }

    List<Front> fronts() {
        return List.copyOf(fronts.values());
    }

    void put(Front front) {
        fronts.put(front.place(), front);
    }

    void clearFront(PlaceId place) {
        fronts.remove(place);
    }

    List<Pairing> pairings() {
        return List.copyOf(pairings);
    }

    /** Whether a battle in that place has been carried over, so that nothing there may change until it has a result. */
    boolean isLocked(PlaceId place) {
        return pairings.stream()
                .anyMatch(pairing -> pairing.carriedOver() && pairing.place().equals(place));
    }

    void requireUnlocked(PlaceId place) {
        if (isLocked(place)) {
            throw new IllegalOrder("", MESSAGES.of("void.locked").with("place", place));
        }
    }

    /** The fronts whose battles have yet to be drawn up. */
    List<Front> unlockedFronts() {
        return fronts.values().stream()
                .filter(front -> !isLocked(front.place()))
                .toList();
    }

    void add(Pairing pairing) {
        pairings.add(pairing);
    }

    void remove(Pairing pairing) {
        pairings.remove(pairing);
    }

    List<PendingRetreat> retreats() {
        return List.copyOf(retreats.values());
    }

    Optional<PendingRetreat> retreatOf(ForceId leader) {
        return Optional.ofNullable(retreats.get(leader));
    }

    boolean isRetreating(Leader leader) {
        return retreats.containsKey(leader.id());
    }

    void add(PendingRetreat retreat) {
        retreats.put(retreat.leader(), retreat);
    }

    void remove(PendingRetreat retreat) {
        retreats.remove(retreat.leader());
    }

    /** The leaders who were besieging the city when it was ceded in this turn (C32). */
    List<ForceId> besiegersWhenCeded(PlaceId city) {
        return cededUnderSiege.getOrDefault(city, List.of());
    }

    void putBesiegersWhenCeded(PlaceId city, List<ForceId> besiegers) {
        cededUnderSiege.put(city, List.copyOf(besiegers));
    }
}
