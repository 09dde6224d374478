package herald.maps.geometry.grow;

import herald.maps.geometry.raster.Noise;
import herald.maps.geometry.raster.Patches;
import herald.maps.geometry.raster.Raster;
import herald.maps.geometry.raster.Spread;
import java.util.BitSet;
import java.util.function.IntPredicate;

/** Parts places that have grown together although no route joins them, with a lake, an inlet or waste land. */
final class Rifts {
    private static final int RIFT = -3;
    private static final double NARROWEST = 2;
    private static final double FLARE = 0.9;

    private Rifts() {}

    /**
     * @param isRoot the cells that a rift should keep away from
     * @param breadth half the usual width of a rift, in spacings
     * @param flood whether a rift through dry land fills with water
     */
    static Raster open(Plan plan, Raster raster, IntPredicate isRoot, double breadth, boolean flood) {
        BitSet falseBorders = new BitSet();
        for (int cell = 0; cell < raster.size(); cell++) {
            int here = cell;
            raster.beside(cell, next -> {
                if (raster.get(here) != raster.get(next) && !plan.mayTouch(raster.get(here), raster.get(next))) {
                    falseBorders.set(here);
                }
            });
        }
        if (falseBorders.isEmpty()) {
            return raster;
        }
        double usual = breadth * plan.spacing();
        Spread fromBorder = Spread.from(raster, falseBorders::get).run(plan.spacing(), Spread.Toll.LEVEL);
        Spread fromRoot = Spread.from(raster, isRoot).run(Double.MAX_VALUE, Spread.Toll.LEVEL);
        Noise noise = new Noise(3, 0.4 * plan.spacing(), 0.62);
        Raster parted = raster.map(cell -> {
            double distance = fromBorder.distance(cell);
            if (raster.get(cell) < 0 || distance > plan.spacing()) {
                return raster.get(cell);
            }
            // Far from every root a rift broadens, so that one between two oceans is a cape and not a causeway.
            double room = fromRoot.distance(cell);
            double width = (usual + FLARE * Math.max(0, room - 0.45 * plan.spacing()))
                    * (1 + 0.5 * noise.at(raster.x(cell), raster.y(cell)));
            return distance <= Math.max(NARROWEST, Math.min(1.2 * room, width)) ? RIFT : raster.get(cell);
        });
        // Water beside a sea would be taken for part of it, so there a rift is always land.
        return new Patches(parted).relabel(patch -> {
            if (patch.label() != RIFT) {
                return patch.label();
            }
            return flood
                            && patch.rim().keySet().stream()
                                    .noneMatch(label -> label == Raster.NEUTRAL || (label >= 0 && plan.isWater(label)))
                    ? Raster.BLANK
                    : Raster.NEUTRAL;
        });
    }
}
