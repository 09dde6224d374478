package herald.maps.placement;

import herald.maps.svg.Box;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * The best position that a search found for a label or a counter.
 *
 * @param distance the distance from the preferred position
 * @param penalty the cost of what it covers and of how far it extends outside its place
 */
record BestPosition(Box box, double distance, double penalty) {
    private static final int REACH = 40;
    private static final double STEP = 3;

    private record Offset(int across, int down, double distance) {}

    /** The offsets to try, nearest first. They are sparser further out, where a few pixels matter less. */
    private static final List<Offset> OFFSETS = offsets();

    /** Searches outwards from the preferred box until the distance alone exceeds the best cost or the limit. */
    static BestPosition near(
            Box preferred, double scale, double limit, ToDoubleFunction<Box> straying, ToDoubleFunction<Box> covering) {
        double step = STEP * scale;
        BestPosition best =
                new BestPosition(preferred, 0, straying.applyAsDouble(preferred) + covering.applyAsDouble(preferred));
        for (Offset offset : OFFSETS) {
            double distance = offset.distance() * STEP;
            if (distance >= Math.min(limit, best.cost())) {
                break;
            }
            Box box = preferred.moved(offset.across() * step, offset.down() * step);
            double paid = straying.applyAsDouble(box);
            // The straying cost is quicker to compute than the covering cost, and often rules a position out by itself.
            if (distance + paid < best.cost()) {
                paid += covering.applyAsDouble(box);
                best = distance + paid < best.cost() ? new BestPosition(box, distance, paid) : best;
            }
        }
        return best;
    }

    double cost() {
        return distance + penalty;
    }

    private static List<Offset> offsets() {
        List<Offset> offsets = new ArrayList<>();
        for (int down = REACH; down >= -REACH; down--) {
            for (int across = REACH; across >= -REACH; across--) {
                double distance = Math.sqrt((double) across * across + down * down);
                int pitch = distance <= 12 ? 1 : distance <= 24 ? 2 : 3;
                if (distance <= REACH && across % pitch == 0 && down % pitch == 0) {
                    offsets.add(new Offset(across, down, distance));
                }
            }
        }
        offsets.sort(Comparator.comparingDouble(Offset::distance));
        return List.copyOf(offsets);
    }
}
