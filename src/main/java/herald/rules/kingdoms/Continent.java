package herald.rules.kingdoms;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableSet;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;

/**
 * A land mass that grows outwards over a hex grid, one province at a time. This keeps it connected, and ensures that no
 * two routes cross.
 */
final class Continent {
    private static final double ROW_HEIGHT = Math.sqrt(3) / 2;
    private static final double WIDER_THAN_TALL = 1.3;
    private static final int HEADLANDS = 9;

    /** A cell of the lattice, in axial coordinates. */
    record Hex(int q, int r) {
        static final Comparator<Hex> BY_ROW = Comparator.comparingInt(Hex::r).thenComparingInt(Hex::q);

        double x() {
            return q + r / 2.0;
        }

        double y() {
            return r * ROW_HEIGHT;
        }

        List<Hex> around() {
            return List.of(
                    new Hex(q + 1, r),
                    new Hex(q, r + 1),
                    new Hex(q - 1, r + 1),
                    new Hex(q - 1, r),
                    new Hex(q, r - 1),
                    new Hex(q + 1, r - 1));
        }
    }

    private final double[] phases;
    private final NavigableSet<Hex> land = new TreeSet<>(Hex.BY_ROW);
    private final NavigableSet<Hex> shore =
            new TreeSet<>(Comparator.comparingDouble(this::remoteness).thenComparing(Hex.BY_ROW));

    Continent(Random random) {
        phases = random.doubles(HEADLANDS, 0, 2 * Math.PI).toArray();
        shore.add(new Hex(0, 0));
    }

    List<Hex> provinces() {
        return List.copyOf(land);
    }

    List<Hex> neighbours(Hex hex) {
        return hex.around().stream().filter(land::contains).toList();
    }

    void grow(int provinces) {
        for (int i = 0; i < provinces; i++) {
            Hex next = requireNonNull(shore.pollFirst());
            land.add(next);
            next.around().stream().filter(hex -> !land.contains(hex)).forEach(shore::add);
        }
    }

    /** Returns provinces that are all more than the given distance apart, chosen greedily from the top row down. */
    List<Hex> sites(int distance) {
        List<Hex> sites = new ArrayList<>();
        Set<Hex> tooNear = new HashSet<>();
        for (Hex hex : land) {
            if (!tooNear.contains(hex)) {
                sites.add(hex);
                Set<Hex> near = new HashSet<>(List.of(hex));
                for (int step = 0; step < distance; step++) {
                    List.copyOf(near).forEach(one -> near.addAll(neighbours(one)));
                }
                tooNear.addAll(near);
            }
        }
        return sites;
    }

    /**
     * A cell's distance from the middle, distorted by sine waves that make bays and headlands. StrictMath gives the
     * same map on every machine.
     */
    private double remoteness(Hex hex) {
        double x = hex.x() / WIDER_THAN_TALL;
        double bearing = StrictMath.atan2(hex.y(), x);
        double reach = 1;
        for (int wave = 2; wave < HEADLANDS; wave++) {
            reach += 0.3 / (wave + 1) * StrictMath.sin(wave * bearing + phases[wave]);
        }
        return StrictMath.hypot(x, hex.y()) / reach;
    }
}
