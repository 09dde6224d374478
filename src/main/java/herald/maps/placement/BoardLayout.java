package herald.maps.placement;

import static java.util.Objects.requireNonNull;

import herald.game.board.Board;
import herald.game.board.Layout;
import herald.game.board.Place;
import herald.game.board.Point;
import herald.game.board.Route;
import herald.game.board.Symbol;
import herald.game.board.Terrain;
import herald.game.text.PlaceId;
import herald.maps.geometry.Geography;
import herald.maps.geometry.shapes.PlaceShape;
import herald.maps.geometry.shapes.Vectors;
import herald.maps.svg.Box;
import herald.maps.text.Label;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.math.MathUtil;

/**
 * Decides where every name and symbol goes. It depends on the board alone, so no name moves during a campaign. Each
 * place first reserves room for a counter, and names then take what is left, smallest place first.
 */
public final class BoardLayout {
    /** The side of a counter's box at a scale of 1. */
    public static final double COUNTER = 34;

    /** The width of a typical province on a map whose scale is 1. */
    static final double USUAL_SPAN = 102;

    /** On a map wider than this, counters grow where there is room, because a forum shrinks the picture to its own width. */
    private static final double WIDTH_FOR_FULL_COUNTERS = 1250;

    private static final double WIDTH_FOR_SMALLEST_COUNTERS = 1780;

    /** The map's width divided by the smallest readable font size. With the frame, that is 7 pixels high on a 690-pixel forum. */
    private static final double WIDTH_IN_SMALLEST_NAMES = 94;

    private static final double SMALLEST_NAME = 10;
    private static final double FINE = 700;
    static final double SEARCH_LIMIT = 400;
    private static final double KEPT_FOR_A_COUNTER = 400;
    static final double OVER_A_ROUTE = 22;

    private final Geography geography;
    private final Box bounds;
    private final Map<PlaceId, Geometry> cells;
    private final Map<PlaceId, PlaceBounds> placeBounds = new HashMap<>();
    private final Map<PlaceId, PlaceLayout> placeLayouts = new HashMap<>();
    private final List<PlaceLayout> inTableOrder;
    private final List<Label> regionNames;
    private final @Nullable SummedAreaTable land;
    private final CollisionIndex fixed;
    private final double scale;
    private final double counterScale;
    private final List<Box> writing;
    private final @Nullable Box compass;

    public BoardLayout(Geography geography, Board board) {
        this.geography = geography;
        bounds = new Box(0, 0, geography.width(), geography.height());
        fixed = new CollisionIndex(bounds);
        land = geography.land().isEmpty() ? null : new SummedAreaTable(List.of(geography.land()), FINE);
        cells = isPointToPoint() ? VoronoiCells.of(geography, geography.sites().keySet()) : Map.of();
        List<Place> places = board.places().stream()
                .filter(place -> geography.sites().containsKey(place.id()))
                .toList();
        measure(places);
        scale = scale(places);
        counterScale =
                MathUtil.clamp(Math.round(20 * bounds.width() / WIDTH_FOR_FULL_COUNTERS) / 20.0, scale, 1.3 * scale);
        board.routes().stream()
                .filter(route -> isPointToPoint() || route.style() != Route.Style.BORDER)
                .filter(geography::shows)
                .forEach(route -> keepClear(geography.anchor(route.from()), geography.anchor(route.to())));

        geography.lettering().own().forEach(fixed::claim);
        CollisionIndex reserved = layOut(places);
        inTableOrder =
                places.stream().map(place -> at(place.id()).orElseThrow()).toList();
        regionNames = List.copyOf(
                new NameLayout(this, geography, fixed, new CollisionIndex(reserved)).nameRegions(inTableOrder));
        writing = Stream.concat(
                        Stream.concat(
                                        regionNames.stream(),
                                        inTableOrder.stream().map(PlaceLayout::name))
                                .filter(name -> !name.isBlank())
                                .map(Label::inked),
                        geography.lettering().own().stream())
                .toList();
        compass = geography.hasBackdrop() || land == null ? null : emptyCorner(reserved);
    }

    public Box bounds() {
        return bounds;
    }

    /** Returns how large counters and names are drawn, where 1 suits the standard Diplomacy map. */
    public double scale() {
        return scale;
    }

    /** Returns how large a force is drawn on the whole map where it has room, which is never less than the scale. */
    public double counterScale() {
        return counterScale;
    }

    /**
     * Returns the smallest counter size that is readable on a forum. It is zero on a board so large that no counter would be readable,
     * since it is then better to keep counters inside their places.
     */
    double smallestCounter() {
        double readable = bounds.width() / WIDTH_FOR_SMALLEST_COUNTERS;
        return readable > 1.25 * scale ? 0 : Math.min(scale, readable);
    }

    /** Returns the smallest font size for names. A name that is unreadable on a forum is worse than one that overflows its place. */
    double smallestName() {
        double readable = bounds.width() / WIDTH_IN_SMALLEST_NAMES;
        return readable > 20 * scale ? SMALLEST_NAME : Math.max(SMALLEST_NAME, readable);
    }

    /** Lists the boxes of all the names, and of the writing on the moderator's own map. */
    public List<Box> writing() {
        return writing;
    }

    /** Lists the places in the order of the Places table. */
    public List<PlaceLayout> places() {
        return inTableOrder;
    }

    public Optional<PlaceLayout> at(@Nullable PlaceId place) {
        return Optional.ofNullable(placeLayouts.get(place));
    }

    public List<Label> regionNames() {
        return regionNames;
    }

    /** Returns the box for the compass rose, if a corner has open sea or waste land. */
    public Optional<Box> compass() {
        return Optional.ofNullable(compass);
    }

    /** Tells whether a box is free of names, symbols and routes. */
    public boolean isClear(Box box) {
        return fixed.cost(box) == 0;
    }

    /** Returns the share of a box that is not sea. */
    public double landIn(Box box) {
        return land == null ? 1 : land.share(box);
    }

    public boolean isPointToPoint() {
        return geography.style() == Layout.Style.POINTS;
    }

    /** Tells whether the moderator's drawing says where the place's counters stand. */
    boolean isPinned(PlaceId place) {
        return geography.lettering().pinned().contains(place);
    }

    CollisionIndex occupied() {
        return new CollisionIndex(fixed);
    }

    PlaceBounds boundsOf(PlaceId place) {
        return requireNonNull(placeBounds.get(place));
    }

    /** Applies the moderator's nudge to a counter's position. */
    Point nudged(Point point, Point nudge) {
        return nudge.equals(Point.ORIGIN) ? point : nudged(counterAt(point), nudge);
    }

    /** Returns the centre of a box after a nudge, which never takes it off the map. */
    Point nudged(Box box, Point nudge) {
        Box moved = box.moved(nudge.x() * bounds.width() / 1000, nudge.y() * bounds.width() / 1000);
        return (nudge.equals(Point.ORIGIN) ? box : moved.within(bounds)).centre();
    }

    private void measure(List<Place> places) {
        double strictness = switch (geography.style()) {
            case AREAS, HEXES, SQUARES -> 1;
            case POINTS -> 0.12;
            case TABLE -> 0;
        };
        for (Place place : places) {
            Geometry waters = site(place).waters();
            SummedAreaTable room = new SummedAreaTable(List.of(area(place), waters));
            boolean onLand = !place.terrain().isWater() && waters.isEmpty() && !isPointToPoint();
            placeBounds.put(place.id(), new PlaceBounds(room, onLand ? land : null, strictness));
        }
    }

    private double scale(List<Place> places) {
        double[] spans = places.stream()
                .filter(place -> !place.terrain().isWater())
                .mapToDouble(place -> Math.sqrt(boundsOf(place.id()).room().area()))
                .sorted()
                .toArray();
        if (spans.length == 0 || geography.style() == Layout.Style.TABLE) {
            return 1;
        }
        double usual = spans[spans.length * 2 / 5];
        return MathUtil.clamp(Math.round(20 * Math.pow(usual / USUAL_SPAN, 0.6)) / 20.0, 0.6, 1.8);
    }

    private void keepClear(Point from, Point to) {
        int steps = (int) (Vectors.distance(from, to) / 12);
        for (int i = 1; i < steps; i++) {
            fixed.claim(Box.around(Vectors.between(from, to, (double) i / steps), 5, 5), OVER_A_ROUTE);
        }
    }

    /** Lays out each place, and returns an index of all the space that is taken or reserved for counters. */
    private CollisionIndex layOut(List<Place> places) {
        Map<PlaceId, Box> symbols = placeSymbols(places);
        CollisionIndex reserved = new CollisionIndex(fixed);
        Map<PlaceId, Point> counterPoints = new HashMap<>();
        for (Place place : places) {
            counterPoints.put(place.id(), reserveCounter(place, symbols.containsKey(place.id()), reserved));
        }
        List<Place> inTurn = new ArrayList<>(places);
        inTurn.sort(Comparator.<Place, Boolean>comparing(
                        place -> place.nudges().label().equals(Point.ORIGIN))
                .thenComparingDouble(place -> boundsOf(place.id()).room().area()));
        NameLayout names = new NameLayout(this, geography, fixed, reserved);
        for (Place place : inTurn) {
            Point counterPoint = requireNonNull(counterPoints.get(place.id()));
            placeLayouts.put(place.id(), names.place(place, symbols.get(place.id()), counterPoint));
        }
        return reserved;
    }

    private Map<PlaceId, Box> placeSymbols(List<Place> places) {
        Map<PlaceId, Box> symbols = new HashMap<>();
        places.stream().filter(this::hasSymbolAtAnchor).forEach(place -> {
            double side = (isPointToPoint() ? 30 : 32) * scale;
            Box symbol = Box.around(site(place).anchor(), side, side);
            if (!isPointToPoint() && geography.lettering().own().stream().anyMatch(symbol::touches)) {
                symbol = BestPosition.near(symbol, scale, SEARCH_LIMIT, boundsOf(place.id())::cost, fixed::cost)
                        .box();
            }
            symbols.put(place.id(), symbol);
            fixed.claim(symbol);
        });
        return symbols;
    }

    private boolean hasSymbolAtAnchor(Place place) {
        return isPointToPoint() || (place.symbol() != Symbol.NONE && place.symbol() != Symbol.SUPPLY_CENTRE);
    }

    private Point reserveCounter(Place place, boolean belowSymbol, CollisionIndex reserved) {
        Point anchor = site(place).anchor();
        if (geography.style() == Layout.Style.TABLE || place.terrain() == Terrain.IMPASSABLE) {
            return anchor;
        }
        if (geography.style().isGrid()) {
            return nudged(
                    GridCell.of(place, site(place), scale).counterPoint(),
                    place.nudges().markers());
        }
        PlaceBounds own = boundsOf(place.id());
        // Next to a symbol there is seldom room for an enlarged counter, and reserving it would push the name away.
        double side = COUNTER * (belowSymbol ? scale : counterScale);
        Box preferred = Box.around(Vectors.shifted(anchor, 0, (belowSymbol ? COUNTER : 10) * scale), side, side);
        Point found = isPinned(place.id()) && !belowSymbol
                ? anchor
                : BestPosition.near(preferred, scale, SEARCH_LIMIT, own::cost, reserved::cost)
                        .box()
                        .centre();
        Point counterPoint = nudged(found, place.nudges().markers());
        reserved.claim(Box.around(counterPoint, side, side), KEPT_FOR_A_COUNTER);
        site(place).coasts().values().forEach(coast -> reserved.claim(counterAt(coast), KEPT_FOR_A_COUNTER / 4));
        return counterPoint;
    }

    private @Nullable Box emptyCorner(CollisionIndex reserved) {
        double side = Math.min(bounds.width(), bounds.height()) / 12;
        Box inset = bounds.grown(-side * 0.7);
        for (double y : List.of(inset.bottom(), inset.top())) {
            for (double x : List.of(inset.left(), inset.right())) {
                Box box = Box.around(new Point(x, y), side, side);
                boolean onOneGround = Math.abs(landIn(box) - 0.5) > 0.49;
                boolean inProvince = !isPointToPoint()
                        && inTableOrder.stream()
                                .anyMatch(place -> !place.terrain().isWater()
                                        && place.room().share(box) > 0);
                if (reserved.cost(box.grown(side / 6)) + fixed.cost(box) == 0 && onOneGround && !inProvince) {
                    return box;
                }
            }
        }
        return null;
    }

    Box counterAt(Point centre) {
        return Box.around(centre, COUNTER * counterScale, COUNTER * counterScale);
    }

    PlaceShape site(Place place) {
        return requireNonNull(geography.sites().get(place.id()));
    }

    Geometry area(Place place) {
        return cells.getOrDefault(place.id(), site(place).shape());
    }
}
