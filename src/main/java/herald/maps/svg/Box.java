package herald.maps.svg;

import herald.game.board.Point;
import java.util.List;
import org.locationtech.jts.geom.Envelope;

/** An axis-aligned rectangle, in pixels. */
public record Box(double left, double top, double width, double height) {
    public static Box around(Point centre, double width, double height) {
        return new Box(centre.x() - width / 2, centre.y() - height / 2, width, height);
    }

    /** Returns the smallest box that holds the points, of which there must be at least one. */
    public static Box holding(List<Point> points) {
        double left = points.get(0).x();
        double top = points.get(0).y();
        double right = left;
        double bottom = top;
        for (Point point : points) {
            left = Math.min(left, point.x());
            top = Math.min(top, point.y());
            right = Math.max(right, point.x());
            bottom = Math.max(bottom, point.y());
        }
        return new Box(left, top, right - left, bottom - top);
    }

    public static Box of(Envelope bounds) {
        return new Box(bounds.getMinX(), bounds.getMinY(), bounds.getWidth(), bounds.getHeight());
    }

    public double right() {
        return left + width;
    }

    public double bottom() {
        return top + height;
    }

    public double area() {
        return width * height;
    }

    public Point centre() {
        return new Point(left + width / 2, top + height / 2);
    }

    public Box moved(double right, double down) {
        return new Box(left + right, top + down, width, height);
    }

    public Box grown(double margin) {
        return new Box(left - margin, top - margin, width + 2 * margin, height + 2 * margin);
    }

    public Box union(Box other) {
        double x = Math.min(left, other.left);
        double y = Math.min(top, other.top);
        return new Box(x, y, Math.max(right(), other.right()) - x, Math.max(bottom(), other.bottom()) - y);
    }

    /** Moves the box as little as will bring it inside the other. */
    public Box within(Box other) {
        double x = Math.max(other.left, Math.min(left, other.right() - width));
        double y = Math.max(other.top, Math.min(top, other.bottom() - height));
        return new Box(x, y, width, height);
    }

    /** Returns the area that the two boxes have in common. */
    public double overlap(Box other) {
        if (!touches(other)) {
            return 0;
        }
        double across = Math.min(right(), other.right()) - Math.max(left, other.left);
        double down = Math.min(bottom(), other.bottom()) - Math.max(top, other.top);
        return across <= 0 || down <= 0 ? 0 : across * down;
    }

    /** Tells whether any part of the box is within a distance of a point. */
    public boolean isNear(Point point, double distance) {
        // Most boxes are far away, and these comparisons are much faster than Math.max under the C1 compiler that the
        // launcher selects.
        if (left - point.x() > distance
                || point.x() - right() > distance
                || top - point.y() > distance
                || point.y() - bottom() > distance) {
            return false;
        }
        double across = Math.max(0, Math.max(left - point.x(), point.x() - right()));
        double down = Math.max(0, Math.max(top - point.y(), point.y() - bottom()));
        return across * across + down * down <= distance * distance;
    }

    public boolean touches(Box other) {
        return left <= other.right() && other.left <= right() && top <= other.bottom() && other.top <= bottom();
    }
}
