package herald.maps.placement;

import herald.maps.svg.Box;
import org.jspecify.annotations.Nullable;

/**
 * Computes the cost of a box that extends outside a place.
 *
 * @param land all the land, if overhanging water should cost less than overhanging a neighbour; otherwise null
 * @param strictness 1 for a province, less where no border is drawn, and 0 where a box may go anywhere
 */
record PlaceBounds(SummedAreaTable room, @Nullable SummedAreaTable land, double strictness) {
    private static final double ANY_STRAYING = 24;
    private static final double OVER_WATER = 130;
    private static final double OVER_NEIGHBOUR = 1300;
    private static final double CENTRE_OUTSIDE = 160;

    double cost(Box box) {
        double inside = room.share(box);
        if (inside > 0.995 || strictness == 0) {
            return 0;
        }
        double foreign = land == null ? 1 - inside : Math.max(0, land.share(box) - inside);
        // A corner over the sea is hardly noticed, but a centre over the sea is.
        double centreOutside = 1 - room.share(Box.around(box.centre(), 4, 4));
        double overWater = OVER_WATER * (1 - inside) * (1 + 7 * (1 - inside));
        return strictness * (ANY_STRAYING + overWater + OVER_NEIGHBOUR * foreign + CENTRE_OUTSIDE * centreOutside);
    }

    PlaceBounds withStrictness(double share) {
        return new PlaceBounds(room, land, strictness * share);
    }
}
