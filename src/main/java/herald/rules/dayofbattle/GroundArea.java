package herald.rules.dayofbattle;

import herald.game.board.Point;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.locationtech.jts.algorithm.ConvexHull;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.operation.distance.DistanceOp;

/**
 * The rectangle that a unit or a piece of terrain covers. Distances are rounded to a hundredth of an inch, so that the
 * figure in the report is the one that was judged, and exactly 3 inches is exactly 3 at any facing.
 */
record GroundArea(Point centre, double facing, double width, double depth) {
    static final double SMALLEST = 0.1;

    /**
     * Orders points from west to east and then from south to north, so that a tie does not depend on the order of the
     * rows.
     */
    static final Comparator<Point> WEST_THEN_SOUTH =
            Comparator.comparingDouble(Point::x).thenComparingDouble(Point::y);

    private static final double TOLERANCE = 0.01;
    private static final GeometryFactory SHAPES = new GeometryFactory();

    /** The whole area that a moving unit passes over. */
    record Track(Geometry shape) {
        double distanceTo(GroundArea other) {
            return measured(shape.distance(other.shape()));
        }

        /** Returns whether the track enters the area. Touching its edge does not count. */
        boolean crosses(GroundArea other) {
            GroundArea inside =
                    new GroundArea(other.centre, other.facing, other.width - TOLERANCE, other.depth - TOLERANCE);
            return shape.distance(inside.shape()) == 0;
        }
    }

    static double measured(double inches) {
        return Math.round(inches * 100) / 100.0;
    }

    /** Rounds a point to a thousandth of an inch, so that it survives an export unchanged. */
    static Point point(double x, double y) {
        return new Point(Math.round(x * 1000) / 1000.0, Math.round(y * 1000) / 1000.0);
    }

    /** Normalises an angle to a bearing from 0 up to 360 degrees. */
    static double bearing(double degrees) {
        return Math.floorMod(Math.round(degrees * 100), 36_000) / 100.0;
    }

    GroundArea at(Point other) {
        return new GroundArea(other, facing, width, depth);
    }

    double distanceTo(GroundArea other) {
        return new Track(shape()).distanceTo(other);
    }

    double distanceTo(Point point) {
        return measured(shape().distance(SHAPES.createPoint(new Coordinate(point.x(), point.y()))));
    }

    /**
     * Returns whether the other area is within the given distance. Most areas are far away, so a cheap comparison of
     * the centres comes before the exact measurement.
     */
    boolean isWithin(double inches, GroundArea other) {
        return new MovePath.Leg(centre, other.centre).length() <= inches + radius() + other.radius()
                && distanceTo(other) <= inches;
    }

    /** Returns the radius of a circle around the centre that encloses the area, with a margin for rounding. */
    double radius() {
        return Math.sqrt(width * width + depth * depth) / 2 + TOLERANCE;
    }

    boolean overlaps(GroundArea other) {
        return new MovePath.Leg(centre, other.centre).length() <= radius() + other.radius()
                && new Track(shape()).crosses(other);
    }

    /** Returns half the width and half the depth of the area's bounding box. */
    Point reach() {
        Envelope box = new Envelope();
        corners().forEach(box::expandToInclude);
        return new Point(box.getWidth() / 2, box.getHeight() / 2);
    }

    /** Returns the track along a path. A unit keeps its facing on the way, and turns on arrival. */
    Track along(MovePath path, double finalFacing) {
        List<Geometry> parts = new ArrayList<>(List.of(new GroundArea(path.end(), finalFacing, width, depth).shape()));
        for (MovePath.Leg leg : path.legs()) {
            parts.add(hull(Stream.concat(at(leg.from()).corners(), at(leg.to()).corners())));
        }
        return new Track(SHAPES.buildGeometry(parts));
    }

    /** Returns where the centre would be after moving into contact with the other area by the shortest way. */
    Point contactWith(GroundArea other) {
        Coordinate[] nearest = DistanceOp.nearestPoints(shape(), other.shape());
        return point(centre.x() + nearest[1].x - nearest[0].x, centre.y() + nearest[1].y - nearest[0].y);
    }

    /** Returns the smallest angle from straight ahead to any part of the other area. */
    double angleTo(GroundArea other) {
        Coordinate[] ahead = {offset(0, 0), offset(0, 4.0 * DayOfBattleSetup.MOST)};
        return SHAPES.createLineString(ahead).intersects(other.shape())
                ? 0
                : other.corners()
                        .mapToDouble(corner -> angleOf(centre, new Point(corner.x, corner.y)))
                        .min()
                        .orElseThrow();
    }

    /** Returns the angle, from 0 to 180 degrees, between the facing and the direction between two points. */
    double angleOf(Point from, Point to) {
        double turn = bearing(Math.toDegrees(StrictMath.atan2(to.x() - from.x(), to.y() - from.y())) - facing);
        return measured(Math.min(turn, 360 - turn));
    }

    private Geometry shape() {
        return SHAPES.createPolygon(new Coordinate[] {
            offset(-width / 2, depth / 2),
            offset(width / 2, depth / 2),
            offset(width / 2, -depth / 2),
            offset(-width / 2, -depth / 2),
            offset(-width / 2, depth / 2)
        });
    }

    private Stream<Coordinate> corners() {
        return Arrays.stream(shape().getCoordinates(), 0, 4);
    }

    /**
     * Returns the point at the given distances to the right of and ahead of the centre, rounded to a tenth of an inch.
     */
    Point offsetPoint(double right, double ahead) {
        Coordinate at = offset(right, ahead);
        return new Point(Math.round(at.x * 10) / 10.0, Math.round(at.y * 10) / 10.0);
    }

    private Coordinate offset(double right, double ahead) {
        double sine = StrictMath.sin(Math.toRadians(facing));
        double cosine = StrictMath.cos(Math.toRadians(facing));
        return new Coordinate(centre.x() + right * cosine + ahead * sine, centre.y() - right * sine + ahead * cosine);
    }

    private static Geometry hull(Stream<Coordinate> points) {
        return new ConvexHull(points.toArray(Coordinate[]::new), SHAPES).getConvexHull();
    }
}
