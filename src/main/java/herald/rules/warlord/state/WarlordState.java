package herald.rules.warlord.state;

import herald.game.text.ForceId;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.rules.warlord.setup.MapPoint;
import herald.rules.warlord.setup.WarlordRulebook;
import herald.rules.warlord.setup.WarlordSetup;
import herald.rules.warlord.setup.Weather;
import herald.rules.warlord.state.WarlordHistory.Fight;
import herald.rules.warlord.state.WarlordHistory.Party;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The whole state of a campaign in one turn. A position's state is never modified: each step works on a
 * {@linkplain #copy copy}, which then becomes the next position. {@link Armies}, {@link Navy}, {@link Territory} and
 * {@link Absences} provide the queries that span several parts of the state.
 */
public final class WarlordState {
    private final WarlordSetup setup;
    private final int turn;
    private final WarlordHistory history;
    private final IndexedList<ForceId, Commander> commanders = new IndexedList<>(
            Commander::id, commander -> List.of(commander.place(), commander.player()), Commander.SENIORITY);
    private final IndexedList<ForceId, Prisoner> prisoners = new IndexedList<>(
            Prisoner::id,
            prisoner -> List.of(prisoner.player()),
            Comparator.comparing(Prisoner::commander, Commander.SENIORITY));
    private final IndexedList<String, Ship> ships =
            new IndexedList<>(Ship::name, ship -> List.of(ship.place(), ship.player(), ship.fleet()), Ship.BY_CODE);
    private final IndexedList<PlaceId, PlaceState> holdings;
    private final IndexedList<PlayerId, Country> countries =
            new IndexedList<>(Country::player, country -> List.of(), Comparator.comparing(Country::player));
    private final WarsAndTreaties relations = new WarsAndTreaties();
    private final Map<String, Weather> weatherByZone = new LinkedHashMap<>();
    private final Map<PlaceId, LateBattle> lateBattles = new LinkedHashMap<>();
    private final Map<PlaceId, PlayerId> grantedHomes = new HashMap<>();
    private boolean battlesAhead;

    /** Makes an empty state, in which no point is held and nobody is at war. */
    public WarlordState(WarlordSetup setup, int turn) {
        this(setup, turn, WarlordHistory.blank());
        setup.all().forEach(point -> holdings.put(PlaceState.unheld(point.id())));
        setup.roster().ids().forEach(player -> countries.put(Country.of(player)));
    }

    private WarlordState(WarlordSetup setup, int turn, WarlordHistory history) {
        this.setup = setup;
        this.turn = turn;
        this.history = history;
        holdings = new IndexedList<>(
                PlaceState::place,
                holding -> Stream.ofNullable(holding.holder()).toList(),
                Comparator.comparing(PlaceState::place, setup.precedence()));
    }

    public WarlordState copy() {
        return copyIn(turn);
    }

    public WarlordState nextTurn() {
        return copyIn(turn + 1);
    }

    private WarlordState copyIn(int when) {
        WarlordState copy = new WarlordState(setup, when, history.copy());
        commanders.all().forEach(copy.commanders::put);
        prisoners.all().forEach(copy.prisoners::put);
        ships.all().forEach(copy.ships::put);
        holdings.all().forEach(copy.holdings::put);
        countries.all().forEach(copy.countries::put);
        relations.all().forEach(copy.relations::add);
        if (when == turn) {
            copy.weatherByZone.putAll(weatherByZone);
        }
        copy.battlesAhead = battlesAhead;
        copy.lateBattles.putAll(lateBattles);
        copy.grantedHomes.putAll(grantedHomes);
        return copy;
    }

    public WarlordRulebook rules() {
        return setup.rules();
    }

    public WarlordSetup setup() {
        return setup;
    }

    public int turn() {
        return turn;
    }

    public WarlordHistory history() {
        return history;
    }

    /** The commanders who are alive and free. */
    public IndexedList<ForceId, Commander> commanders() {
        return commanders;
    }

    public IndexedList<ForceId, Prisoner> prisoners() {
        return prisoners;
    }

    public IndexedList<String, Ship> ships() {
        return ships;
    }

    public IndexedList<PlaceId, PlaceState> holdings() {
        return holdings;
    }

    public IndexedList<PlayerId, Country> countries() {
        return countries;
    }

    public WarsAndTreaties relations() {
        return relations;
    }

    public Navy navy() {
        return new Navy(this);
    }

    public Territory land() {
        return new Territory(this);
    }

    public Absences absences() {
        return new Absences(this);
    }

    public Armies armies() {
        return new Armies(this);
    }

    /** This turn's weather in each zone, once it has been rolled. */
    public Map<String, Weather> weatherByZone() {
        return weatherByZone;
    }

    public Weather weatherAt(PlaceId place) {
        return weatherByZone.getOrDefault(point(place).zone(), Weather.CLEAR);
    }

    /** Whether the turn's marches are over and its battles not yet fought, which is when the map marks them. */
    public boolean battlesAhead() {
        return battlesAhead;
    }

    public void setBattlesAhead(boolean ahead) {
        battlesAhead = ahead;
    }

    public Map<PlaceId, LateBattle> lateBattles() {
        return lateBattles;
    }

    /** Whether a battle that was carried over closes the point. */
    public boolean isLocked(PlaceId place) {
        return lateBattles.containsKey(place);
    }

    /**
     * Returns whether a carried-over battle locks the commander. The battle locks every commander of its players at its
     * point, except one who already has to retreat.
     */
    public boolean isLocked(Commander commander) {
        LateBattle battle = lateBattles.get(commander.place());
        return battle != null && !commander.mustRetreat() && battle.involves(this, commander.player());
    }

    public boolean hasLateBattle(PlayerId player) {
        return lateBattles.values().stream().anyMatch(battle -> battle.involves(this, player));
    }

    /** The home countries of players who joined in the course of the campaign, which override the map's. */
    public Map<PlaceId, PlayerId> grantedHomes() {
        return grantedHomes;
    }

    public boolean isHomeOf(PlaceId place, @Nullable PlayerId player) {
        PlayerId granted = grantedHomes.get(place);
        return granted == null ? point(place).isHomeOf(player) : granted.equals(player);
    }

    public boolean hasLeft(PlayerId player) {
        return setup.roster().hasLeft(player);
    }

    /**
     * Returns whether the commander is a conquered country's warlord. No troops may be added to such a commander (W35).
     */
    public boolean isExile(Commander commander) {
        return isConquered(commander.sovereign());
    }

    public String nameOf(PlaceId place) {
        return setup.board().nameOf(place);
    }

    public boolean isConquered(PlayerId player) {
        return countries.get(player).conquered();
    }

    public void recordFight(
            PlaceId place,
            Fight.Kind kind,
            Party attacker,
            Party defender,
            @Nullable PlayerId winner,
            List<ForceId> taken) {
        history.fights().add(new Fight(turn, place, kind, attacker, defender, winner, taken));
    }

    public void recordSurrender(PlaceId place, PlayerId captor, Party loser, List<ForceId> taken) {
        recordFight(place, Fight.Kind.SURRENDER, new Party(captor, 0), loser, captor, taken);
    }

    public int turnOfYear() {
        return rules().calendar().turnOfYear(turn);
    }

    public Commander commander(ForceId name) {
        return commanders.get(name);
    }

    public void put(Commander commander) {
        commanders.put(commander);
    }

    public void put(Ship ship) {
        ships.put(ship);
    }

    public void put(PlaceState holding) {
        holdings.put(holding);
    }

    /**
     * Applies a change to the current version of the commander, which may differ from a copy that was read earlier in
     * the step.
     */
    public void update(ForceId name, UnaryOperator<Commander> change) {
        commanders.update(name, change);
    }

    public void update(PlaceId place, UnaryOperator<PlaceState> change) {
        holdings.update(place, change);
    }

    public boolean isWater(PlaceId place) {
        return point(place).isWater();
    }

    public boolean isCity(PlaceId place) {
        return point(place).isCity();
    }

    public boolean isPort(PlaceId place) {
        return point(place).isPort();
    }

    public @Nullable PlayerId holder(PlaceId place) {
        return holding(place).holder();
    }

    public MapPoint point(PlaceId place) {
        return setup.at(place);
    }

    public PlaceState holding(PlaceId place) {
        return holdings.get(place);
    }

    /** The players who have not been conquered. */
    public List<PlayerId> inPlay() {
        return countries.all().stream()
                .filter(country -> !country.conquered())
                .map(Country::player)
                .toList();
    }
}
