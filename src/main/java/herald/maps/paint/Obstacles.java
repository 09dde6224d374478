package herald.maps.paint;

import herald.game.board.Point;
import herald.maps.svg.Box;
import java.util.ArrayList;
import java.util.List;

/**
 * The boxes that an arrow should avoid.
 *
 * @param names the writing that never moves
 * @param forceNames the names under counters, which can still be moved out of the way
 * @param counters the counters and the symbols of places
 */
record Obstacles(List<Box> names, List<Box> forceNames, List<Box> counters) {
    /** Returns the obstacles that touch an area, with the names enlarged by a margin. */
    Obstacles within(Box area, double margin) {
        return new Obstacles(within(names, area, margin), within(forceNames, area, margin), within(counters, area, 0));
    }

    static List<Box> within(List<Box> boxes, Box area, double margin) {
        List<Box> kept = new ArrayList<>();
        for (Box box : boxes) {
            if (box.touches(area)) {
                kept.add(box.grown(margin));
            }
        }
        return kept;
    }

    boolean hasWritingNear(Point point, double distance) {
        return anyNear(names, point, distance) || anyNear(forceNames, point, distance);
    }

    boolean hasCounterNear(Point point, double distance) {
        return anyNear(counters, point, distance);
    }

    private static boolean anyNear(List<Box> boxes, Point point, double distance) {
        for (Box box : boxes) {
            if (box.isNear(point, distance)) {
                return true;
            }
        }
        return false;
    }
}
