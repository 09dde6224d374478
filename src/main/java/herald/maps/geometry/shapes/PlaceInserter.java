package herald.maps.geometry.shapes;

import static java.util.Objects.requireNonNull;

import herald.game.board.Board;
import herald.game.board.Place;
import herald.game.board.Point;
import herald.game.board.Terrain;
import herald.game.text.PlaceId;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.apache.commons.math3.stat.regression.SimpleRegression;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.math.MathUtil;

/** Makes room on a finished map for the places that it lacks, and leaves everything else where it is. */
public final class PlaceInserter {
    private static final int CANDIDATES_ACROSS = 120;
    private static final int CORNERS = 40;
    /** A point that is within this many pixels of another would be hidden by its symbol. */
    private static final double SAME_POINT = 10;

    private final Board board;
    private final MapShapes shapes;
    private final NavigableMap<PlaceId, PlaceShape> places;
    private final boolean areas;
    private final double radius;
    private Geometry neutral;

    private PlaceInserter(MapShapes shapes, Board board) {
        this.board = board;
        this.shapes = shapes;
        places = new TreeMap<>(shapes.places());
        neutral = shapes.features().neutral();
        double[] sizes = places.values().stream()
                .mapToDouble(other -> other.shape().getArea())
                .sorted()
                .toArray();
        areas = sizes[sizes.length - 1] > 0;
        if (!areas) {
            shapes.places().forEach((id, place) -> {
                if (distanceTo(places.headMap(id), place.anchor()) < SAME_POINT) {
                    places.remove(id);
                }
            });
        }
        radius = areas ? MathUtil.clamp(0.4 * Math.sqrt(sizes[sizes.length / 2]), 12, 70) : 50;
    }

    /** Adds the missing places, and moves any point that another hides. {@code shapes} must already contain at least one place. */
    public static MapShapes addMissing(MapShapes shapes, Board board) {
        PlaceInserter inserter = new PlaceInserter(shapes, board);
        List<Place> missing = board.places().stream()
                .filter(place -> !inserter.places.containsKey(place.id()))
                .toList();
        if (missing.isEmpty()) {
            return shapes;
        }
        missing.forEach(inserter::insert);
        NaturalFeatures features = shapes.features().withNeutral(inserter.neutral);
        double tolerance = inserter.areas ? Math.max(MapShapes.HAND_DRAWN, shapes.tolerance()) : shapes.tolerance();
        return new MapShapes(shapes.width(), shapes.height(), inserter.places, features, tolerance);
    }

    private static double distanceTo(Map<PlaceId, PlaceShape> others, Point at) {
        return others.values().stream()
                .mapToDouble(other -> Vectors.distance(other.anchor(), at))
                .min()
                .orElse(Double.MAX_VALUE);
    }

    private void insert(Place place) {
        Point centre = findRoom(place);
        if (!areas) {
            places.put(place.id(), PlaceShape.at(centre));
            return;
        }
        // On a crowded map the new place shrinks, so that it never swallows a small neighbour.
        double size = Math.min(radius, distanceTo(places, centre) / 1.5);
        Geometry ground = blob(centre, size);
        places.replaceAll((id, other) ->
                other.reshaped(Shapes.minus(other.shape(), ground), Shapes.minus(other.waters(), ground)));
        neutral = Shapes.minus(neutral, ground);
        Geometry shape = place.terrain() == Terrain.ISLAND ? blob(centre, 0.65 * size) : ground;
        places.put(place.id(), new PlaceShape(shape, Shapes.minus(ground, shape), centre));
    }

    /** Finds the point nearest to a place's X and Y, or else to its neighbours, that is clear of other anchors. */
    private Point findRoom(Place place) {
        List<Point> wanted = byCoordinates(place)
                .map(List::of)
                .orElseGet(() -> board.neighbours(place.id()).stream()
                        .filter(places::containsKey)
                        .map(id -> requireNonNull(places.get(id)).anchor())
                        .toList());
        Point best = new Point(shapes.width() / 2.0, shapes.height() / 2.0);
        double lowest = Double.MAX_VALUE;
        int step = Math.max(1, shapes.width() / CANDIDATES_ACROSS);
        int edge = (int) (1.3 * radius);
        for (int y = edge; y < shapes.height() - edge; y += step) {
            for (int x = edge; x < shapes.width() - edge; x += step) {
                Point at = new Point(x, y);
                double room = distanceTo(places, at);
                double far = wanted.stream()
                        .mapToDouble(point -> Vectors.distance(point, at))
                        .max()
                        .orElse(-room);
                double cost = far + 1000 * Math.max(0, 1.5 * radius - room);
                if (cost < lowest) {
                    lowest = cost;
                    best = at;
                }
            }
        }
        return best;
    }

    /** Converts a place's X and Y to pixels, by a straight-line fit through the places that are already drawn. */
    private Optional<Point> byCoordinates(Place place) {
        Point at = place.at();
        SimpleRegression across = new SimpleRegression();
        SimpleRegression down = new SimpleRegression();
        shapes.places().forEach((id, drawn) -> {
            Point given = board.place(id).at();
            if (given != null) {
                across.addData(given.x(), drawn.anchor().x());
                down.addData(given.y(), drawn.anchor().y());
            }
        });
        if (at == null || across.getN() < 3) {
            return Optional.empty();
        }
        Point fitted = new Point(across.predict(at.x()), down.predict(at.y()));
        return Double.isFinite(fitted.x() + fitted.y()) ? Optional.of(fitted) : Optional.empty();
    }

    private static Geometry blob(Point centre, double size) {
        Coordinate[] ring = new Coordinate[CORNERS + 1];
        for (int i = 0; i <= CORNERS; i++) {
            double angle = 2 * Math.PI * (i % CORNERS) / CORNERS;
            double lobes = 0.12 * StrictMath.sin(3 * angle + centre.x());
            double reach = size * (1 + lobes + 0.06 * StrictMath.sin(7 * angle + centre.y()));
            ring[i] = Shapes.snapped(
                    centre.x() + reach * StrictMath.cos(angle), centre.y() + reach * StrictMath.sin(angle));
        }
        return Shapes.FACTORY.createPolygon(ring);
    }
}
