package herald.maps.paint;

import static java.util.Objects.requireNonNull;

import herald.game.board.Point;
import herald.game.scene.Arrow;
import herald.maps.paint.ArrowPath.Span;
import herald.maps.placement.SummedAreaTable;
import herald.maps.svg.Box;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Chooses the bend and the tip of one arrow. The unit of cost is one pixel of shaft hidden by a name. */
final class CourseSearch {
    /** The bends to try, slightest first. Bending right is preferred, which keeps opposing moves apart. */
    static final List<Double> BOWS = List.of(0.07, -0.07, 0.18, -0.18, 0.3, -0.3, 0.44, -0.44, 0.6, -0.6);

    private static final double EACH_BOW = 36;
    private static final double ANY_GAP = 6;
    private static final double UNDER_A_FORCE_NAME = 0.4;
    private static final double UNDER_A_COUNTER = 0.9;
    private static final double EACH_POINT_ASTRAY = 2.5;
    private static final double NOT_ARRIVING = 240;
    private static final double HEAD_UNDER_A_COUNTER = 110;
    private static final double HEAD_ON_A_NAME = 1000;
    private static final double STEP = 3;
    private static final double FAR_SHORT = 30;

    /** The shortest visible length of an arrow beyond its own counter. A shorter one is hard to notice and is penalised. */
    private static final double SHORTEST = 34;

    private static final double TOO_SHORT = 2.5;

    /**
     * The requirements for one arrow.
     *
     * @param gap the least distance by which it stops short of its end
     * @param shortfall the cost of each further pixel by which it stops short
     * @param rooms the areas of the places that a move passes through, in order; empty for a support
     */
    record Aim(Arrow.Kind kind, double gap, double shortfall, List<SummedAreaTable> rooms) {}

    record Course(ArrowPath line, double bow, double cost) {}

    private final Aim aim;
    private final Obstacles obstacles;
    private final double scale;
    private final double margin;
    private @Nullable Course best;

    CourseSearch(Aim aim, Obstacles all, List<Point> stages, double scale) {
        this.aim = aim;
        this.scale = scale;
        margin = ArrowPainter.margin(aim.kind(), scale);
        Box span = Box.holding(stages);
        obstacles = all.within(span.grown(0.6 * Math.min(260, span.width() + span.height()) + 50 * scale), margin);
    }

    /** Tries each bend of a line through the stages, skipping those whose bend alone costs more than the best course so far. */
    CourseSearch bend(List<Point> stages, List<Double> bows, double handicap) {
        for (double bow : bows) {
            double paid = handicap + EACH_BOW * (Math.abs(bow) + 4 * bow * bow);
            if (best == null || paid < best.cost()) {
                offer(ArrowPath.through(stages, bow), bow, paid);
            }
        }
        return this;
    }

    /** Tries a line at its full length, and stopping before the last name that it meets. */
    CourseSearch offer(ArrowPath line, double bow, double paid) {
        double full = Math.max(line.length() - aim.gap(), 0.6 * line.length());
        List<Span> hidden = line.inside(obstacles.names());
        double clear = tip(line, full, true);
        consider(line, clear, full, hidden, bow, paid);
        if (full - clear > FAR_SHORT * scale) {
            consider(line, tip(line, full, false), full, hidden, bow, paid);
        }
        if (!hidden.isEmpty() && hidden.get(hidden.size() - 1).from() < full) {
            consider(line, tip(line, hidden.get(hidden.size() - 1).from(), true), full, hidden, bow, paid);
        }
        return this;
    }

    Course best() {
        return requireNonNull(best);
    }

    private void consider(ArrowPath line, double tip, double full, List<Span> hidden, double bow, double paid) {
        double cost = paid + aim.shortfall() * (full - tip);
        for (Span span : hidden) {
            cost += span.from() < tip ? ANY_GAP + span.length() : 0;
        }
        cost += isHeadOnWriting(line, tip) ? HEAD_ON_A_NAME : 0;
        cost += obstacles.hasCounterNear(line.at(tip), 0) ? HEAD_UNDER_A_COUNTER : 0;
        if (best == null || cost < best.cost()) {
            ArrowPath shown = line.between(0, tip);
            List<Span> covered = shown.inside(obstacles.counters());
            double underItsOwn = covered.isEmpty() || covered.get(0).from() > 0
                    ? 0
                    : covered.get(0).length();
            cost += UNDER_A_FORCE_NAME * length(shown.inside(obstacles.forceNames()))
                    + UNDER_A_COUNTER * (length(covered) - underItsOwn)
                    + TOO_SHORT * Math.max(0, SHORTEST * scale - tip + length(covered))
                    + straying(shown);
            best = best == null || cost < best.cost() ? new Course(shown, bow, cost) : best;
        }
    }

    /** Moves the tip back until the head is clear of all writing and, if requested and possible, of the counters too. */
    private double tip(ArrowPath line, double furthest, boolean offCounters) {
        double offWriting = -1;
        for (double tip = furthest; tip > 2 * STEP; tip -= STEP) {
            if (!isHeadOnWriting(line, tip)) {
                if (!offCounters || !obstacles.hasCounterNear(line.at(tip), 2 * scale)) {
                    return tip;
                }
                offWriting = Math.max(offWriting, tip);
            }
            if (offWriting > 0 && tip < 0.4 * line.length()) {
                break;
            }
        }
        return offWriting > 0 ? offWriting : furthest;
    }

    private boolean isHeadOnWriting(ArrowPath line, double tip) {
        double radius = ArrowPainter.headRadius(aim.kind()) * scale;
        Point middle = ArrowPainter.headCentre(aim.kind(), line, tip, scale);
        return obstacles.hasWritingNear(middle, Math.max(0, radius - margin + 2));
    }

    private double straying(ArrowPath line) {
        List<SummedAreaTable> rooms = aim.rooms();
        if (rooms.isEmpty()) {
            return 0;
        }
        Box head = Box.around(line.end(), 10 * scale, 10 * scale);
        double cost = NOT_ARRIVING * (1 - rooms.get(rooms.size() - 1).share(head));
        BitSet missed = new BitSet();
        missed.set(1, rooms.size());
        for (Point point : line.points()) {
            Box spot = Box.around(point, 4, 4);
            double astray = EACH_POINT_ASTRAY;
            for (int stage = 0; stage < rooms.size(); stage++) {
                if (rooms.get(stage).share(spot) > 0) {
                    missed.clear(stage);
                    astray = 0;
                }
            }
            cost += astray;
        }
        return cost + missed.cardinality() * NOT_ARRIVING / 2;
    }

    private static double length(List<Span> spans) {
        double length = 0;
        for (Span span : spans) {
            length += span.length();
        }
        return length;
    }
}
