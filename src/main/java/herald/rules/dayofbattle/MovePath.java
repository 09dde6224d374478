package herald.rules.dayofbattle;

import herald.game.board.Point;
import herald.game.board.Spot;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.LineSegment;

/** The line that a unit's centre follows. The first point is where the unit starts. */
record MovePath(List<Point> points) {
    record Leg(Point from, Point to) {
        double length() {
            return StrictMath.hypot(to.x() - from.x(), to.y() - from.y());
        }
    }

    static MovePath from(Point start, List<Point> stages) {
        return new MovePath(Stream.concat(Stream.of(start), stages.stream()).toList());
    }

    Point end() {
        return points.get(points.size() - 1);
    }

    List<Leg> legs() {
        return IntStream.range(1, points.size())
                .mapToObj(i -> new Leg(points.get(i - 1), points.get(i)))
                .toList();
    }

    double length() {
        return GroundArea.measured(exactLength());
    }

    MovePath firstHalf() {
        List<Point> kept = new ArrayList<>(points.subList(0, 1));
        double left = exactLength() / 2;
        for (Leg leg : legs()) {
            if (leg.length() > left) {
                double part = left / leg.length();
                Point from = leg.from();
                kept.add(GroundArea.point(
                        from.x() + (leg.to().x() - from.x()) * part,
                        from.y() + (leg.to().y() - from.y()) * part));
                break;
            }
            kept.add(leg.to());
            left -= leg.length();
        }
        return new MovePath(List.copyOf(kept));
    }

    List<Spot> spots() {
        return points.stream().map(point -> Spot.at(point.x(), point.y())).toList();
    }

    private double exactLength() {
        return legs().stream().mapToDouble(Leg::length).sum();
    }

    /** Returns the shortest distance from the path to the point. */
    double distanceTo(Point point) {
        Coordinate goal = new Coordinate(point.x(), point.y());
        double least = new Leg(points.get(0), point).length();
        for (Leg leg : legs()) {
            least = Math.min(
                    least,
                    new LineSegment(
                                    leg.from().x(),
                                    leg.from().y(),
                                    leg.to().x(),
                                    leg.to().y())
                            .distance(goal));
        }
        return least;
    }

    /** Returns whether any part of the path is nearer to the point than its start is. */
    boolean approaches(Point point) {
        return GroundArea.measured(distanceTo(point)) < GroundArea.measured(new Leg(points.get(0), point).length());
    }
}
