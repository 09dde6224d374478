package herald.rules.warlord.setup;

import static java.util.Objects.requireNonNull;

import herald.game.Setup;
import herald.game.board.Board;
import herald.game.board.BoardReader;
import herald.game.board.Layout;
import herald.game.board.Place;
import herald.game.board.Roster;
import herald.game.board.Route;
import herald.game.table.Column;
import herald.game.table.Common;
import herald.game.table.Faults;
import herald.game.table.Row;
import herald.game.table.TableSpec;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.game.troops.TroopType;
import herald.rules.warlord.setup.Connection.By;
import herald.rules.warlord.setup.MapPoint.Feature;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/** The fixed data of a campaign: the board, the players and their properties under the rules. */
public final class WarlordSetup {
    private static final Column KIND = Column.choice("Kind", PointKind.CLEAR);
    private static final Column HOME = Column.player("Home");
    private static final Column INCOME = Column.number("Income");
    private static final Column SYMBOL = Column.text("Symbol").cosmetic();
    private static final Column BOARD = Column.text("Board").cosmetic();
    private static final Column CLIMATE = Column.text("Climate");
    private static final Column FEATURE = Column.choice("Feature", Feature.NONE);
    private static final Column RECRUITS = Column.text("Recruits");
    private static final Column BY = Column.choice("By", By.ROAD);
    private static final Column COST = Column.number("Cost");

    public static final Column LIST = Column.text("List");
    public static final TableSpec PLACES =
            Common.PLACES.with(KIND, HOME, INCOME, SYMBOL, BOARD, CLIMATE, FEATURE, RECRUITS);
    public static final TableSpec ROUTES = Common.ROUTES.with(BY, COST);

    private final WarlordRulebook rules;
    private final Roster roster;
    private final Map<PlaceId, MapPoint> points = new LinkedHashMap<>();
    private final Map<PlaceId, List<Connection>> connections = new HashMap<>();

    private final Map<PlayerId, List<TroopType>> lists = new HashMap<>();
    private final Board board;
    private final Comparator<PlaceId> precedence;

    public WarlordSetup(Setup setup, Faults faults) {
        rules = WarlordRulebook.read(setup, faults);
        roster = Roster.read(setup.tables(), faults);
        setup.rows(Common.PLAYERS)
                .forEach(row -> lists.put(
                        new PlayerId(row.text(Common.PLAYER)),
                        rules.troopTraits().types(row.cell(LIST), faults)));

        board = BoardReader.read(
                setup.tables(),
                Layout.POINTS,
                (row, place) -> place(row, place, faults),
                (row, route) -> route(row, route, faults),
                faults);
        precedence = PointPrecedence.of(points.values(), this::connections, board);
        connections.values().forEach(routes -> routes.sort(Comparator.comparing(Connection::to, precedence)));
    }

    private Place place(Row row, Place place, Faults faults) {
        PointKind kind = row.cell(KIND).choice(PointKind.class, faults);
        Optional<PlayerId> typedHome = row.cell(HOME).named(roster.names(), faults);
        PlayerId home = kind.isWater() ? null : typedHome.orElse(null);
        double usual = rules.terrain(kind).income();
        MapPoint point = new MapPoint(
                place.id(),
                kind,
                home,
                row.has(INCOME) ? WarlordRulebook.ep(row.cell(INCOME), faults) : usual,
                row.text(BOARD),
                rules.calendar().zone(row.cell(CLIMATE), faults),
                row.cell(FEATURE).choice(Feature.class, faults),
                rules.troopTraits().types(row.cell(RECRUITS), faults));
        points.put(place.id(), point);

        return place.drawnAs(MapSymbols.terrain(point), MapSymbols.symbol(point, row.cell(SYMBOL), faults))
                .inRegion(home == null ? "" : home.name());
    }

    private Route route(Row row, Route route, Faults faults) {
        By typed = row.cell(BY).choice(By.class, faults);
        // No road runs over the sea, so a route that touches water is a sea lane even if its cell is blank.
        By by = typed != By.RIVER
                        && (at(route.from()).isWater() || at(route.to()).isWater())
                ? By.SEA
                : typed;
        int cost = row.has(COST) ? row.cell(COST).whole(1, 100, faults) : 0;
        connections.computeIfAbsent(route.from(), place -> new ArrayList<>()).add(new Connection(route.to(), by, cost));
        connections.computeIfAbsent(route.to(), place -> new ArrayList<>()).add(new Connection(route.from(), by, cost));
        return route.drawnAs(MapSymbols.line(by));
    }

    public WarlordRulebook rules() {
        return rules;
    }

    /** The first point on land, for a commander who has nowhere better to go. */
    public Optional<PlaceId> firstLand() {
        return all().stream()
                .filter(point -> !point.isWater())
                .map(MapPoint::id)
                .min(precedence);
    }

    /** Returns the ordering that breaks ties between points. */
    public Comparator<PlaceId> precedence() {
        return precedence;
    }

    public Board board() {
        return board;
    }

    public Roster roster() {
        return roster;
    }

    public MapPoint at(PlaceId place) {
        return requireNonNull(points.get(place));
    }

    public Collection<MapPoint> all() {
        return Collections.unmodifiableCollection(points.values());
    }

    public List<Connection> connections(PlaceId place) {
        return connections.getOrDefault(place, List.of());
    }

    /** The player's army list. An empty list allows every type. */
    public List<TroopType> listOf(PlayerId player) {
        return lists.getOrDefault(player, List.of());
    }

    public boolean onRiver(PlaceId place) {
        return connections(place).stream().anyMatch(connection -> connection.by() == By.RIVER);
    }

    /** Returns the water points that are one step from the place. */
    public List<PlaceId> watersOff(PlaceId place) {
        return connections(place).stream()
                .map(Connection::to)
                .filter(next -> at(next).isWater())
                .distinct()
                .toList();
    }

    /**
     * Returns the routes for an army: roads, trade routes, and rivers, on which it uses boats built for the trip (W27).
     */
    public RouteGraph byLand() {
        return graph(
                connection -> connection.by() != By.SEA && !at(connection.to()).isWater(), this::landCost);
    }

    /** The roads and trade routes alone, for scouts and for an army whose boats are stopped by snow. */
    public RouteGraph byRoad() {
        return graph(connection -> connection.by() == By.ROAD || connection.by() == By.TRADE, this::landCost);
    }

    /**
     * Returns the routes for a fleet: rivers, and sea lanes that lead to open water or to a point where troops can land
     * (W27, W28).
     */
    public RouteGraph byShip() {
        return graph(
                connection ->
                        connection.by() == By.RIVER || (connection.by() == By.SEA && takesShips(at(connection.to()))),
                this::shipCost);
    }

    public boolean takesShips(MapPoint point) {
        return point.isWater()
                || point.isPort()
                || point.kind() == PointKind.RIVER
                || point.feature() == Feature.BEACH
                || point.feature() == Feature.ISLAND
                || onRiver(point.id());
    }

    private RouteGraph graph(Predicate<Connection> usable, ToIntFunction<Connection> cost) {
        return place -> {
            Map<PlaceId, Integer> steps = new LinkedHashMap<>();
            for (Connection way : connections(place)) {
                if (usable.test(way)) {
                    steps.merge(way.to(), way.cost() > 0 ? way.cost() : cost.applyAsInt(way), Math::min);
                }
            }
            return steps;
        };
    }

    private int landCost(Connection connection) {
        return connection.by() == By.RIVER
                ? riverCost(at(connection.to()))
                : rules.terrain(at(connection.to()).kind()).cost();
    }

    private int shipCost(Connection connection) {
        MapPoint point = at(connection.to());
        if (point.isWater()) {
            return rules.terrain(point.kind()).cost();
        }
        return connection.by() == By.RIVER || point.kind() == PointKind.RIVER
                ? riverCost(point)
                : rules.whole(WarlordNumber.PORT_ENTRY);
    }

    private int riverCost(MapPoint point) {
        return rules.terrain(PointKind.RIVER).cost()
                + (point.hindersBoats() ? rules.whole(WarlordNumber.FORD_COST) : 0);
    }
}
