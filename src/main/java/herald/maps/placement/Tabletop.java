package herald.maps.placement;

import static java.util.Objects.requireNonNull;

import herald.game.board.Board;
import herald.game.board.Layout;
import herald.game.board.Place;
import herald.game.board.Point;
import herald.game.scene.Footprint;
import herald.game.text.PlaceId;
import herald.maps.geometry.Geography;
import herald.maps.geometry.shapes.PlaceShape;
import herald.maps.geometry.shapes.Shapes;
import herald.maps.geometry.shapes.Vectors;
import herald.maps.svg.Box;
import java.util.SortedMap;
import java.util.TreeMap;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;

/** A wargames table, and the scale between its inches, counted from the south-west corner, and the map's pixels. */
public record Tabletop(double width, double depth) {
    /** The margin around the table for the numbers of its grid, in pixels. */
    public static final int MARGIN = 40;

    private static final double LONGER_SIDE = 1440;
    private static final Point USUAL_FEATURE = new Point(6, 6);

    public static Tabletop of(Layout layout) {
        Point size = requireNonNull(layout.table(), "the size of the table");
        return new Tabletop(Math.max(1, size.x()), Math.max(1, size.y()));
    }

    public double inch() {
        return LONGER_SIDE / Math.max(width, depth);
    }

    public Point pixels(Point inches) {
        return new Point(MARGIN + inches.x() * inch(), MARGIN + (depth - inches.y()) * inch());
    }

    public Box surface() {
        return new Box(MARGIN, MARGIN, width * inch(), depth * inch());
    }

    /** Returns the axis-aligned bounding box of a unit, whichever way it faces. */
    public Box extent(Point centre, Footprint ground) {
        double sine = Math.abs(StrictMath.sin(Math.toRadians(ground.facing())));
        double cosine = Math.abs(StrictMath.cos(Math.toRadians(ground.facing())));
        double across = ground.width() * cosine + ground.depth() * sine;
        double down = ground.width() * sine + ground.depth() * cosine;
        return Box.around(centre, across * inch(), down * inch());
    }

    /** Lays out the table, with each piece of terrain as the rectangle that the rules measure to. */
    public Geography geography(Board board) {
        SortedMap<PlaceId, PlaceShape> sites = new TreeMap<>();
        for (Place place : board.places()) {
            if (place.at() != null) {
                Point centre = pixels(place.at());
                Point size = place.size() == null ? USUAL_FEATURE : place.size();
                Box box = Box.around(centre, size.x() * inch(), size.y() * inch());
                Geometry shape =
                        Shapes.FACTORY.toGeometry(new Envelope(box.left(), box.right(), box.top(), box.bottom()));
                Point top = Vectors.shifted(centre, 0, BoardLayout.COUNTER / 2 + 22 - size.y() * inch() / 2);
                sites.put(place.id(), new PlaceShape(shape, Shapes.NOTHING, top));
            }
        }
        Box all = surface().grown(MARGIN);
        return Geography.ofTable((int) Math.round(all.width()), (int) Math.round(all.height()), sites);
    }
}
