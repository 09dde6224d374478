package herald.maps.geometry.drawing;

import herald.game.board.Board;
import herald.game.board.Point;
import herald.game.text.PlaceId;
import herald.maps.geometry.shapes.MapShapes;
import herald.maps.geometry.shapes.NaturalFeatures;
import herald.maps.geometry.shapes.PlaceShape;
import herald.maps.geometry.shapes.ShapeDigest;
import herald.maps.geometry.shapes.Shapes;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LineString;
import org.w3c.dom.Element;

/**
 * A generated map as read from its SVG file, which the moderator may have edited.
 *
 * @param origins the inputs that each place was generated from, as given to {@link StoredMapWriter}
 * @param untouched whether every shape is still as it was written
 */
public record StoredMap(MapShapes shapes, SortedMap<PlaceId, String> origins, boolean untouched) {
    static final String CREDIT = "data-credit";
    static final String FINGERPRINT = "data-fingerprint";
    static final String ORIGIN = "data-origin";
    static final String WIDTH = "data-width";

    private static final int WIDEST = 8000;

    /** The layers of the file, in the order in which they are painted. */
    enum Layer {
        SEAS,
        ISLAND_WATERS,
        NEUTRAL_LAND,
        PROVINCES,
        RIVERS,
        LAKES,
        ANCHORS;

        String id() {
            return "herald-" + name().toLowerCase(Locale.ROOT).replace('_', '-');
        }

        static Optional<Layer> of(SvgShape drawn) {
            return Arrays.stream(values())
                    .filter(layer -> drawn.names().contains(layer.id()))
                    .findFirst();
        }
    }

    /** Reads a stored map. The area of a place that has left the board becomes neutral land or open water. */
    public static StoredMap read(SvgFile file, Board board) {
        Element root = file.root();
        double stated = SvgGeometry.length(root, WIDTH, 0);
        int width = (int)
                Math.max(100, Math.min(WIDEST, stated > 0 ? stated : file.page().getWidth()));
        int height =
                (int) Math.round(width * file.page().getHeight() / file.page().getWidth());
        ShapeNames places = new ShapeNames(board);
        LayerReader layers = new LayerReader();
        ShapeDigest digest = new ShapeDigest();
        for (SvgShape drawn : SvgShape.all(file, width, element -> Map.of("fill-rule", "evenodd"))) {
            Optional<PlaceId> place = drawn.names().stream().findFirst().flatMap(places::exactly);
            Layer.of(drawn)
                    .or(() -> place.map(id -> Layer.PROVINCES))
                    .ifPresent(layer -> digest.add(layers.add(layer, place, drawn)));
        }
        boolean untouched = digest.hex().equals(root.getAttribute(FINGERPRINT));
        MapShapes shapes = layers.shapes(width, height, root.getAttribute(CREDIT), untouched && layers.isOneToOne());
        return new StoredMap(shapes, layers.origins, untouched);
    }

    private static final class LayerReader {
        private final Map<PlaceId, List<Geometry>> areas = new LinkedHashMap<>();
        private final Map<PlaceId, List<Geometry>> waters = new HashMap<>();
        private final SortedMap<PlaceId, Point> anchors = new TreeMap<>();
        private final SortedMap<PlaceId, String> origins = new TreeMap<>();
        private final List<Geometry> neutral = new ArrayList<>();
        private final List<Geometry> lakes = new ArrayList<>();
        private final List<LineString> rivers = new ArrayList<>();
        private boolean orphans;

        /** Adds a shape to its layer, and returns the geometry that goes into the fingerprint. */
        Geometry add(Layer layer, Optional<PlaceId> place, SvgShape drawn) {
            if (layer == Layer.ANCHORS) {
                Rectangle2D dot = drawn.outline().getBounds2D();
                Point centre = Shapes.point(dot.getCenterX(), dot.getCenterY());
                place.ifPresent(id -> anchors.put(id, centre));
                place.filter(id -> drawn.element().hasAttribute(ORIGIN))
                        .ifPresent(id -> origins.put(id, drawn.element().getAttribute(ORIGIN)));
                return Shapes.dot(centre);
            }
            switch (layer) {
                case RIVERS -> rivers.addAll(drawn.lines());
                case LAKES -> lakes.add(drawn.area());
                case NEUTRAL_LAND -> neutral.add(drawn.area());
                default -> {
                    orphans |= place.isEmpty();
                    if (place.isPresent()) {
                        Map<PlaceId, List<Geometry>> parts = layer == Layer.ISLAND_WATERS ? waters : areas;
                        parts.computeIfAbsent(place.get(), id -> new ArrayList<>())
                                .add(drawn.area());
                    } else if (layer == Layer.PROVINCES) {
                        neutral.add(drawn.area());
                    }
                }
            }
            return Shapes.gatherLines(drawn.lines());
        }

        /** Whether shapes and places match one to one. They do not once a place has left the board or two places have merged. */
        boolean isOneToOne() {
            return !orphans && areas.values().stream().allMatch(parts -> parts.size() == 1);
        }

        MapShapes shapes(int width, int height, String credit, boolean seamless) {
            Function<List<Geometry>, Geometry> join = seamless ? Shapes::gather : Shapes::union;
            Map<PlaceId, Geometry> joined = new LinkedHashMap<>();
            areas.forEach((place, parts) -> joined.put(place, join.apply(parts)));
            Map<PlaceId, Geometry> ground = seamless ? joined : Overlaps.settle(joined, 0);
            SortedMap<PlaceId, PlaceShape> shapesByPlace = new TreeMap<>();
            if (areas.isEmpty()) {
                anchors.forEach((place, anchor) -> shapesByPlace.put(place, PlaceShape.at(anchor)));
            }
            ground.forEach((place, shape) -> {
                Geometry sea = join.apply(waters.getOrDefault(place, List.of()));
                Point anchor = anchors.get(place);
                PlaceShape anchored = anchor == null ? PlaceShape.of(shape, sea) : new PlaceShape(shape, sea, anchor);
                shapesByPlace.put(place, seamless ? anchored : anchored.reshaped(shape, sea));
            });
            Geometry waste =
                    seamless ? join.apply(neutral) : Shapes.minus(join.apply(neutral), Shapes.union(ground.values()));
            NaturalFeatures features =
                    new NaturalFeatures(waste, join.apply(lakes), Shapes.gatherLines(rivers), credit);
            return new MapShapes(width, height, shapesByPlace, features, seamless ? 0 : MapShapes.HAND_DRAWN);
        }
    }
}
