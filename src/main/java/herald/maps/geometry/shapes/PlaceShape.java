package herald.maps.geometry.shapes;

import herald.game.board.Place;
import herald.game.board.Point;
import herald.game.text.PlaceId;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.locationtech.jts.geom.Geometry;

/**
 * The shape of one place.
 *
 * @param shape its ground, or its water if it is a sea; empty if the place is only a point
 * @param waters the patch of sea that belongs to an island; empty for any other place
 * @param anchor a point well inside the shape, or the place's point on a point-to-point map
 * @param coasts where a fleet on each named coast stands, by names such as {@code nc}
 */
public record PlaceShape(Geometry shape, Geometry waters, Point anchor, SortedMap<String, Point> coasts) {
    public PlaceShape(Geometry shape, Geometry waters, Point anchor) {
        this(shape, waters, anchor, Collections.emptySortedMap());
    }

    public static PlaceShape at(Point anchor) {
        return new PlaceShape(Shapes.NOTHING, Shapes.NOTHING, anchor);
    }

    public static PlaceShape of(Geometry shape, Geometry waters) {
        return new PlaceShape(shape, waters, Shapes.innermostPoint(shape));
    }

    /** Pairs traced shapes with places. A place's label is its index, and its waters' label is that plus the number of places. */
    public static SortedMap<PlaceId, PlaceShape> byPlace(SortedMap<Integer, Geometry> byLabel, List<Place> places) {
        SortedMap<PlaceId, PlaceShape> shapes = new TreeMap<>();
        byLabel.subMap(0, places.size()).forEach((label, shape) -> {
            Geometry waters = byLabel.getOrDefault(label + places.size(), Shapes.NOTHING);
            shapes.put(places.get(label).id(), of(shape, waters));
        });
        return shapes;
    }

    public PlaceShape withCoast(String name, Point fleet) {
        SortedMap<String, Point> more = new TreeMap<>(coasts);
        more.put(name, fleet);
        return new PlaceShape(shape, waters, anchor, more);
    }

    /** Replaces the shapes, and keeps the anchor if it still lies inside. */
    public PlaceShape reshaped(Geometry ground, Geometry sea) {
        return ground.isEmpty() || ground.intersects(Shapes.dot(anchor))
                ? new PlaceShape(ground, sea, anchor)
                : of(ground, sea);
    }
}
