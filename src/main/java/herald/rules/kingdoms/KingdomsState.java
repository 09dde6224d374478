package herald.rules.kingdoms;

import static java.util.Objects.requireNonNull;

import herald.game.board.Relations;
import herald.game.text.ForceId;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;

/**
 * The kingdoms, provinces and armies. The state is mutable, so each step works on a {@linkplain #copy copy} and leaves
 * the position's own state unchanged.
 */
final class KingdomsState {
    private final KingdomsSetup setup;
    private final Map<PlayerId, Kingdom> kingdoms = new LinkedHashMap<>();
    private final Map<PlaceId, ProvinceState> provinces = new LinkedHashMap<>();
    private final Map<PlayerId, SortedSet<PlaceId>> placesByOwner = new HashMap<>();
    private final Map<ForceId, Army> armies = new LinkedHashMap<>();
    private final SortedSet<ForceId> fallen = new TreeSet<>();
    private List<Work> works = List.of();
    private List<PlayerId> placementOrder = List.of();
    private Relations relations = Relations.allHostile();

    KingdomsState(KingdomsSetup setup) {
        this.setup = setup;
        setup.roster().ids().forEach(player -> kingdoms.put(player, Kingdom.empty(player, false)));
        setup.board().places().forEach(place -> provinces.put(place.id(), ProvinceState.unclaimed(place.id())));
    }

    KingdomsState copy() {
        KingdomsState copy = new KingdomsState(setup);
        copy.kingdoms.putAll(kingdoms);
        provinces.values().forEach(copy::put);
        copy.armies.putAll(armies);
        copy.fallen.addAll(fallen);
        copy.works = works;
        copy.placementOrder = placementOrder;
        copy.relations = relations;
        return copy;
    }

    KingdomsSetup setup() {
        return setup;
    }

    Kingdom kingdom(PlayerId player) {
        return requireNonNull(kingdoms.get(player));
    }

    /** Returns the players who have not been eliminated, in the order of the Players table. */
    List<PlayerId> inPlay() {
        return kingdoms.values().stream()
                .filter(kingdom -> !kingdom.out())
                .map(Kingdom::player)
                .toList();
    }

    ProvinceState province(PlaceId place) {
        return requireNonNull(provinces.get(place));
    }

    List<ProvinceState> provinces() {
        return List.copyOf(provinces.values());
    }

    List<ProvinceState> provincesOf(PlayerId player) {
        return placesByOwner.getOrDefault(player, Collections.emptySortedSet()).stream()
                .map(this::province)
                .toList();
    }

    Optional<PlaceId> capital(PlayerId player) {
        return provincesOf(player).stream()
                .filter(province -> province.settlement() == Settlement.CAPITAL)
                .map(ProvinceState::place)
                .findFirst();
    }

    /**
     * Returns a function that gives a province's distance in routes from the player's capital. An unreachable province
     * has the greatest possible distance.
     */
    ToIntFunction<PlaceId> distanceFromCapital(PlayerId player) {
        Map<PlaceId, Integer> distances =
                setup.board().distances(capital(player).stream().toList());
        return place -> distances.getOrDefault(place, Integer.MAX_VALUE);
    }

    /**
     * Returns the lowest d6 roll with which the army finds a pass into the province, or 0 if it needs no roll (K11).
     */
    int passNeeded(Army army, PlaceId place) {
        int needs = setup.geography().land(place).passOn();
        ProvinceState province = province(place);
        boolean open = needs <= 1
                || place.equals(army.passes().open())
                || (province.settled() && !setup.race(province.builder()).hiddenHolds());
        return open ? 0 : needs;
    }

    int settlements(PlayerId player) {
        return (int) provincesOf(player).stream().filter(ProvinceState::settled).count();
    }

    Income income(PlayerId player) {
        return provincesOf(player).stream().map(setup.geography()::income).reduce(Income.NONE, Income::plus);
    }

    Optional<Army> find(ForceId id) {
        return Optional.ofNullable(armies.get(id));
    }

    Army army(ForceId id) {
        return requireNonNull(armies.get(id));
    }

    List<Army> armies() {
        return List.copyOf(armies.values());
    }

    List<Army> armiesOf(PlayerId player) {
        return armies.values().stream()
                .filter(army -> army.player().equals(player))
                .toList();
    }

    int spareRp(PlayerId player) {
        return income(player).rp() - upkeep(player);
    }

    /** The treasury once the next income has arrived. */
    int goldAfterIncome(PlayerId player) {
        return kingdom(player).gold() + income(player).gold();
    }

    int upkeep(PlayerId player) {
        return armiesOf(player).stream().mapToInt(setup.prices()::upkeep).sum();
    }

    /** The armies in each province, except those that are about to retreat from it. */
    SortedMap<PlaceId, List<Army>> armiesByPlace() {
        return armies.values().stream()
                .filter(army -> !army.retreating())
                .collect(Collectors.groupingBy(Army::place, TreeMap::new, Collectors.toList()));
    }

    /**
     * Returns the names of destroyed armies. They are kept so that an order for one is merely void, whereas an unknown
     * name would stop the run.
     */
    List<ForceId> fallen() {
        return List.copyOf(fallen);
    }

    List<Work> works() {
        return works;
    }

    /** The order in which capitals are placed (K1). It is rolled whenever that step opens, and so is not exported. */
    List<PlayerId> placementOrder() {
        return placementOrder;
    }

    KingdomsState withPlacementOrder(List<PlayerId> order) {
        KingdomsState copy = copy();
        copy.placementOrder = List.copyOf(order);
        return copy;
    }

    Relations relations() {
        return relations;
    }

    /** Lists an alliance once for each partner, so that filtering by one player finds all of his. */
    List<Relations.Bond> bondsBothWays() {
        List<Relations.Bond> bonds = new ArrayList<>(relations.bonds());
        relations.bonds().stream()
                .filter(bond -> bond.status() == Relations.Status.ALLIED)
                .forEach(bond -> bonds.add(bond.mirrored()));
        bonds.sort(Comparator.comparing(Relations.Bond::player).thenComparing(Relations.Bond::with));
        return bonds;
    }

    /** Whether the province is the player's own or an ally's. */
    boolean friendly(PlaceId place, PlayerId player) {
        PlayerId owner = province(place).owner();
        return owner != null && relations.allied(owner, player);
    }

    /** Whether the province belongs to an enemy of the player's. */
    boolean hostile(PlaceId place, PlayerId player) {
        return province(place).owner() != null && !friendly(place, player);
    }

    void put(Kingdom kingdom) {
        kingdoms.put(kingdom.player(), kingdom);
    }

    void put(ProvinceState province) {
        PlayerId former = province(province.place()).owner();
        if (former != null) {
            placesOf(former).remove(province.place());
        }
        PlayerId owner = province.owner();
        if (owner != null) {
            placesOf(owner).add(province.place());
        }
        provinces.put(province.place(), province);
    }

    void put(Army army) {
        armies.put(army.id(), army);
        fallen.remove(army.id());
    }

    void put(Relations changed) {
        relations = changed;
    }

    /** Takes a kingdom out of the campaign. It loses its armies, its provinces become unowned, and its treaties lapse. */
    void putOut(PlayerId player) {
        put(Kingdom.empty(player, true));
        armiesOf(player).forEach(army -> remove(army.id()));
        provincesOf(player).forEach(province -> put(province.takenBy(null)));
        inPlay().forEach(other -> put(relations.declaring(player, other).declaring(other, player)));
    }

    void plan(List<Work> planned) {
        works = List.copyOf(planned);
    }

    void remove(ForceId army) {
        armies.remove(army);
        fallen.add(army);
    }

    private SortedSet<PlaceId> placesOf(PlayerId player) {
        return placesByOwner.computeIfAbsent(player, any -> new TreeSet<>());
    }
}
