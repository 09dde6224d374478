package herald.maps.geometry.chart;

import herald.game.board.Point;
import org.locationtech.jts.geom.Geometry;

/**
 * One place on a chart.
 *
 * @param shape empty if the place is only a point
 * @param waters empty unless it is an island
 */
public record Plot(Geometry shape, Geometry waters, Point anchor) {
    public static Plot at(Point anchor) {
        return new Plot(Shapes.NOTHING, Shapes.NOTHING, anchor);
    }

    public static Plot of(Geometry shape, Geometry waters) {
        return new Plot(shape, waters, Shapes.heart(shape));
    }

    /** With other ground, and the same anchor if that is still on it. */
    public Plot reshaped(Geometry ground, Geometry sea) {
        return ground.isEmpty() || ground.intersects(Shapes.dot(anchor))
                ? new Plot(ground, sea, anchor)
                : of(ground, sea);
    }
}
