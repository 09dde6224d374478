package herald.maps.paint;

import herald.game.board.Point;
import herald.maps.geometry.shapes.Vectors;
import herald.maps.svg.Box;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The line that an arrow takes, as points close enough together to look like a curve. */
final class ArrowPath {
    private static final int STEPS = 10;

    /** A stretch of the line, by its distances from the start. */
    record Span(double from, double to) {
        double length() {
            return to - from;
        }
    }

    private final List<Point> points;

    /** How far along the line each point is. */
    private final double[] along;

    ArrowPath(List<Point> points) {
        this.points = points;
        along = new double[points.size()];
        for (int i = 1; i < along.length; i++) {
            along[i] = along[i - 1] + Vectors.distance(points.get(i - 1), points.get(i));
        }
    }

    /**
     * Makes a smooth line through the stages.
     *
     * @param bow how far the line bends to its right, as a fraction of a stage's length
     */
    static ArrowPath through(List<Point> stages, double bow) {
        List<Point> knots = new ArrayList<>(stages);
        if (stages.size() == 2) {
            Point from = stages.get(0);
            Point to = stages.get(1);
            double bend = bow * Math.min(260, Vectors.distance(from, to));
            knots.add(1, Vectors.ahead(Vectors.between(from, to, 0.5), Vectors.bearing(from, to) + 90, bend));
        }
        for (int i = 1; i + 1 < stages.size(); i++) {
            Point before = stages.get(i - 1);
            Point after = stages.get(i + 1);
            double bend = bow * Math.min(260, Vectors.distance(before, after)) / 2;
            knots.set(i, Vectors.ahead(stages.get(i), Vectors.bearing(before, after) + 90, bend));
        }
        List<Point> points = new ArrayList<>();
        for (int i = 0; i + 1 < knots.size(); i++) {
            Point from = knots.get(i);
            Point to = knots.get(i + 1);
            double pull = Vectors.distance(from, to) / 3;
            Point out = Vectors.ahead(from, Vectors.bearing(knots.get(Math.max(0, i - 1)), to), pull);
            Point in = Vectors.ahead(to, Vectors.bearing(knots.get(Math.min(knots.size() - 1, i + 2)), from), pull);
            for (int step = 0; step < STEPS; step++) {
                double share = (double) step / STEPS;
                Point middle = Vectors.between(out, in, share);
                Point early = Vectors.between(Vectors.between(from, out, share), middle, share);
                Point late = Vectors.between(middle, Vectors.between(in, to, share), share);
                points.add(Vectors.between(early, late, share));
            }
        }
        points.add(knots.get(knots.size() - 1));
        return new ArrowPath(points);
    }

    List<Point> points() {
        return points;
    }

    double length() {
        return along[along.length - 1];
    }

    Point end() {
        return points.get(points.size() - 1);
    }

    /** Returns the point at a distance from the start, or the nearer end if the line does not reach it. */
    Point at(double distance) {
        double reached = Math.max(0, distance);
        for (int i = 1; i < along.length; i++) {
            if (along[i] > reached) {
                double share = (reached - along[i - 1]) / (along[i] - along[i - 1]);
                return Vectors.between(points.get(i - 1), points.get(i), share);
            }
        }
        return end();
    }

    ArrowPath between(double from, double to) {
        List<Point> kept = new ArrayList<>(List.of(at(from)));
        for (int i = 0; i < along.length; i++) {
            if (along[i] > from && along[i] < to) {
                kept.add(points.get(i));
            }
        }
        kept.add(at(to));
        return new ArrowPath(kept);
    }

    /** Finds the stretches that lie in any of the boxes, in order and without overlaps. */
    List<Span> inside(List<Box> boxes) {
        List<Span> spans = new ArrayList<>();
        Box reach = Box.holding(points).grown(1);
        for (Box box : boxes) {
            if (box.touches(reach)) {
                for (int i = 1; i < along.length; i++) {
                    clip(i, box, spans);
                }
            }
        }
        spans.sort(Comparator.comparingDouble(Span::from));
        List<Span> merged = new ArrayList<>();
        for (Span span : spans) {
            int last = merged.size() - 1;
            if (last >= 0 && span.from() <= merged.get(last).to() + 1) {
                Span before = merged.get(last);
                merged.set(last, new Span(before.from(), Math.max(span.to(), before.to())));
            } else {
                merged.add(span);
            }
        }
        return merged;
    }

    /** Returns the pieces of the line that are left when the boxes are cut out of it. */
    List<ArrowPath> outside(List<Box> boxes) {
        List<ArrowPath> pieces = new ArrayList<>();
        double from = 0;
        for (Span span : inside(boxes)) {
            pieces.add(between(from, span.from()));
            from = span.to();
        }
        pieces.add(between(from, length()));
        pieces.removeIf(piece -> piece.length() < 2);
        return pieces;
    }

    /** Adds the part of one segment that lies in a box, by the method of Liang and Barsky. */
    private void clip(int segment, Box box, List<Span> spans) {
        Point from = points.get(segment - 1);
        Point to = points.get(segment);
        // Most segments lie wholly to one side of the box, which can be seen without dividing.
        if ((from.x() <= box.left() && to.x() <= box.left())
                || (from.x() >= box.right() && to.x() >= box.right())
                || (from.y() <= box.top() && to.y() <= box.top())
                || (from.y() >= box.bottom() && to.y() >= box.bottom())) {
            return;
        }
        // For a vertical or horizontal segment, two of these fractions are infinite and so set no limit.
        double left = (box.left() - from.x()) / (to.x() - from.x());
        double right = (box.right() - from.x()) / (to.x() - from.x());
        double top = (box.top() - from.y()) / (to.y() - from.y());
        double bottom = (box.bottom() - from.y()) / (to.y() - from.y());
        double enters = Math.max(0, Math.max(Math.min(left, right), Math.min(top, bottom)));
        double leaves = Math.min(1, Math.min(Math.max(left, right), Math.max(top, bottom)));
        double length = along[segment] - along[segment - 1];
        if (enters < leaves) {
            spans.add(new Span(along[segment - 1] + enters * length, along[segment - 1] + leaves * length));
        }
    }
}
