package herald.maps.geometry;

import static java.util.Objects.requireNonNull;

import herald.game.board.Board;
import herald.game.board.Layout;
import herald.game.board.Point;
import herald.game.board.Route;
import herald.game.board.Spot;
import herald.game.board.Terrain;
import herald.game.text.PlaceId;
import herald.maps.geometry.Geography.Barrier;
import herald.maps.geometry.Geography.Link;
import herald.maps.geometry.shapes.Artwork;
import herald.maps.geometry.shapes.MapShapes;
import herald.maps.geometry.shapes.NaturalFeatures;
import herald.maps.geometry.shapes.PlaceInserter;
import herald.maps.geometry.shapes.PlacePair;
import herald.maps.geometry.shapes.PlaceShape;
import herald.maps.geometry.shapes.ShapeDigest;
import herald.maps.geometry.shapes.Shapes;
import herald.maps.geometry.shapes.SharedBorders;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.linearref.LengthIndexedLine;
import org.locationtech.jts.operation.distance.IndexedFacetDistance;
import org.locationtech.jts.simplify.DouglasPeuckerSimplifier;

/** Compares shapes with the board's routes to find the coasts, links and barriers of a {@link Geography}. */
final class GeographyBuilder {
    private static final double INSET = 12;
    private static final double FLEET_INSET = 14;
    private static final Comparator<LineString> BY_LENGTH = Comparator.comparingDouble(LineString::getLength);

    private final Board board;
    private final MapShapes shapes;
    private final SharedBorders borders;

    /** Creates a builder, first inserting a shape for any place of the board that has none. */
    GeographyBuilder(Board board, MapShapes drawn) {
        this.board = board;
        shapes = PlaceInserter.addMissing(drawn, board);
        borders = new SharedBorders(shapes);
    }

    Geography build(Layout.Style style, Artwork artwork) {
        return build(style, artwork, true);
    }

    /**
     * Builds the geography.
     *
     * @param marksRoutes whether to add links and barriers where the shapes and the routes disagree
     */
    Geography build(Layout.Style style, Artwork artwork, boolean marksRoutes) {
        String backdrop = artwork.backdrop(shapes);
        boolean areas = style == Layout.Style.AREAS;
        SortedMap<PlaceId, PlaceShape> sites = new TreeMap<>(shapes.places());
        if (areas) {
            addCoasts(sites);
        } else {
            sites.replaceAll((id, site) -> PlaceShape.at(site.anchor()));
        }
        NaturalFeatures features = shapes.features();
        Geometry land = backdrop.isEmpty() ? land() : Shapes.NOTHING;
        List<Link> links = areas && marksRoutes ? links() : List.of();
        List<Barrier> barriers = areas && marksRoutes ? barriers() : List.of();
        int width = shapes.width();
        int height = shapes.height();

        ShapeDigest digest =
                new ShapeDigest().add(style + " " + width + " " + height).add(backdrop);
        sites.forEach((id, site) -> digest.add(id.code() + site.anchor() + site.coasts())
                .add(site.shape())
                .add(site.waters()));
        digest.add(land).add(features.lakes()).add(features.rivers());
        digest.add(features.credit())
                .add(links.toString())
                .add(artwork.lettering().toString());
        barriers.forEach(barrier -> digest.add(barrier.line()));
        SortedMap<PlaceId, PlaceShape> allSites = Collections.unmodifiableSortedMap(sites);
        return new Geography(
                style,
                width,
                height,
                allSites,
                land,
                features,
                links,
                barriers,
                backdrop,
                artwork.lettering(),
                digest.hex());
    }

    /** Lists the borders in the shapes, except those with impassable places. */
    List<PlacePair> passableBorders() {
        return borders.all().stream()
                .filter(pair -> isPassable(pair.one()) && isPassable(pair.other()))
                .toList();
    }

    private boolean isPassable(PlaceId place) {
        return board.place(place).terrain() != Terrain.IMPASSABLE;
    }

    private Geometry land() {
        List<Geometry> dry = new ArrayList<>(List.of(shapes.features().neutral()));
        board.places().stream()
                .filter(place -> !place.terrain().isWater())
                .forEach(place -> dry.add(site(place.id()).shape()));
        return shapes.seamless() ? Shapes.dissolve(dry) : Shapes.union(dry);
    }

    private List<Barrier> barriers() {
        return passableBorders().stream()
                .filter(pair -> !board.adjacent(pair.one(), pair.other()))
                .map(pair -> new Barrier(pair, DouglasPeuckerSimplifier.simplify(borders.between(pair), 0.3)))
                .toList();
    }

    private List<Link> links() {
        Set<PlacePair> drawn = new HashSet<>();
        List<Link> links = new ArrayList<>();
        for (Route route : board.routes()) {
            if (drawn.add(PlacePair.of(route)) && !borders.has(PlacePair.of(route))) {
                Coordinate[] gap = IndexedFacetDistance.nearestPoints(mainland(route.from()), mainland(route.to()));
                links.add(new Link(route, inside(route.from(), gap[0], INSET), inside(route.to(), gap[1], INSET)));
            }
        }
        return List.copyOf(links);
    }

    /** Returns a place's largest piece, because a link to an outlying islet would not be understood. */
    private Geometry mainland(PlaceId place) {
        return Collections.max(Shapes.polygons(site(place).shape()), Comparator.comparingDouble(Geometry::getArea));
    }

    /** Positions each named coast at the middle of its longest border with a sea that its routes lead to. */
    private void addCoasts(Map<PlaceId, PlaceShape> sites) {
        Map<Spot, LineString> longest = new HashMap<>();
        for (Route route : board.routes()) {
            addShore(longest, Spot.of(route.from(), route.fromCoast()), route.to());
            addShore(longest, Spot.of(route.to(), route.toCoast()), route.from());
        }
        longest.forEach((coast, shore) -> {
            PlaceId place = requireNonNull(coast.place());
            Coordinate middle = new LengthIndexedLine(shore).extractPoint(shore.getLength() / 2);
            Point fleet = inside(place, middle, FLEET_INSET);
            sites.computeIfPresent(
                    place,
                    (id, site) ->
                            site.coasts().containsKey(coast.coast()) ? site : site.withCoast(coast.coast(), fleet));
        });
    }

    private void addShore(Map<Spot, LineString> longest, Spot coast, PlaceId beyond) {
        Terrain terrain = board.place(beyond).terrain();
        if (!coast.coast().isEmpty() && (terrain.isWater() || terrain == Terrain.ISLAND)) {
            // One sea may border two coasts, as the Atlantic does in Spain. The compass point in the coast's name then
            // decides.
            Shapes.lines(borders.between(PlacePair.of(requireNonNull(coast.place()), beyond))).stream()
                    .max(Comparator.comparingDouble(shore -> shore.getLength() / 4 + bearing(coast.coast(), shore)))
                    .ifPresent(shore -> longest.merge(coast, shore, BinaryOperator.maxBy(BY_LENGTH)));
        }
    }

    /** Measures how far a shore lies towards the compass point with which a coast's name begins. */
    private static double bearing(String coast, LineString shore) {
        Coordinate middle = shore.getCentroid().getCoordinate();
        return switch (coast.charAt(0)) {
            case 'n' -> -middle.y;
            case 's' -> middle.y;
            case 'w' -> -middle.x;
            case 'e' -> middle.x;
            default -> 0;
        };
    }

    /** Finds the point with the most room around it that is inside a shape and near a point on its edge. */
    private Point inside(PlaceId place, Coordinate edge, double inset) {
        Geometry disc = Shapes.FACTORY.createPoint(edge).buffer(2 * inset, 4);
        Geometry near = Shapes.within(site(place).shape(), disc);
        return near.isEmpty() ? site(place).anchor() : Shapes.innermostPoint(near);
    }

    private PlaceShape site(PlaceId place) {
        return requireNonNull(shapes.places().get(place));
    }
}
