package herald.maps.geometry.layout;

import java.util.Arrays;
import java.util.Random;

/**
 * Lays out a board that wraps round, as maps of the whole world do. In a plane its far side would lie over its near
 * side, so it is laid out on a sphere, which is then opened at the spot that leaves the fewest crossings.
 */
final class WrapAroundLayout {
    private static final int TRIES = 150;

    private WrapAroundLayout() {}

    static void unwrap(DraftLayout draft, int[] part, Random random) {
        StressLayout.relax(draft, part, true, random);
        double[][] sphere = {centred(draft.x, part), centred(draft.y, part), centred(draft.z, part)};
        Arrays.fill(draft.z, 0);
        DraftLayout trial = draft.copy();
        int fewest = Integer.MAX_VALUE;
        for (int attempt = 0; attempt < Math.min(TRIES, 1 + 20_000 / part.length); attempt++) {
            open(trial, part, sphere, 2 * Math.PI * random.nextDouble(), StrictMath.acos(2 * random.nextDouble() - 1));
            int crossings = trial.crossings(part);
            if (crossings < fewest) {
                fewest = crossings;
                draft.take(trial, part);
            }
        }
    }

    private static double[] centred(double[] axis, int[] part) {
        double middle = DraftLayout.middle(axis, part);
        return Arrays.stream(axis).map(value -> value - middle).toArray();
    }

    /** Projects the sphere onto the plane from a pole. The far side lands well outside, so that its routes go around the rest. */
    private static void open(DraftLayout flat, int[] part, double[][] sphere, double spin, double tilt) {
        double scale = 0.36 * Math.sqrt(part.length);
        for (int place : part) {
            double east = sphere[0][place] * StrictMath.cos(spin) - sphere[1][place] * StrictMath.sin(spin);
            double behind = sphere[0][place] * StrictMath.sin(spin) + sphere[1][place] * StrictMath.cos(spin);
            double north = behind * StrictMath.cos(tilt) - sphere[2][place] * StrictMath.sin(tilt);
            double up = behind * StrictMath.sin(tilt) + sphere[2][place] * StrictMath.cos(tilt);
            double fromPole = StrictMath.atan2(StrictMath.hypot(east, north), up);
            double radius = scale * StrictMath.tan(0.44 * fromPole) / 0.6;
            double bearing = StrictMath.atan2(north, east);
            flat.put(place, radius * StrictMath.cos(bearing), radius * StrictMath.sin(bearing));
        }
    }
}
