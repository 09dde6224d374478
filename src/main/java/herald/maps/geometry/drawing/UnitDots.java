package herald.maps.geometry.drawing;

import herald.game.board.Point;
import herald.game.board.Spot;
import herald.game.text.PlaceId;
import herald.game.text.Spelling;
import herald.maps.geometry.shapes.MapShapes;
import herald.maps.geometry.shapes.PlaceShape;
import herald.maps.geometry.shapes.Shapes;
import java.awt.geom.Rectangle2D;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.locationtech.jts.geom.Geometry;

/** The dots in a drawing that say where counters stand. Each is labelled like {@code unit par} or {@code unit stp/nc}. */
final class UnitDots {
    private static final Pattern LABEL = Pattern.compile("(?i)unit[ _](.+?)(?:/(\\w+))?");

    private final ShapeNames places;
    private final Map<Spot, Point> dots = new LinkedHashMap<>();

    UnitDots(ShapeNames places) {
        this.places = places;
    }

    /** Records the shape if it is a unit dot, and returns whether it is one. */
    boolean take(SvgShape shape) {
        Matcher label =
                LABEL.matcher(shape.names().isEmpty() ? "" : shape.names().get(0));
        Optional<PlaceId> place =
                label.matches() && places.exactly(label.group()).isEmpty()
                        ? places.exactly(label.group(1))
                        : Optional.empty();
        place.ifPresent(id -> {
            Rectangle2D box = shape.outline().getBounds2D();
            dots.put(
                    Spot.of(id, label.group(2) == null ? "" : Spelling.key(label.group(2))),
                    Shapes.point(box.getCenterX(), box.getCenterY()));
        });
        return place.isPresent();
    }

    /** Returns the places whose anchors are their dots. */
    Set<PlaceId> pinned(MapShapes shapes) {
        return shapes.places().entrySet().stream()
                .filter(place -> place.getValue().anchor().equals(dots.get(Spot.of(place.getKey()))))
                .map(Map.Entry::getKey)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /** Moves the places' anchors to their dots, except to a dot that is off the page. */
    void moveAnchors(Map<PlaceId, PlaceShape> shapes, Geometry page) {
        dots.forEach((spot, dot) -> {
            if (page.intersects(Shapes.dot(dot))) {
                shapes.computeIfPresent(
                        Objects.requireNonNull(spot.place()),
                        (id, shape) -> spot.coast().isEmpty()
                                ? new PlaceShape(shape.shape(), shape.waters(), dot, shape.coasts())
                                : shape.withCoast(spot.coast(), dot));
            }
        });
    }
}
