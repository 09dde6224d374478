package herald.maps.geometry.landforms;

import herald.maps.geometry.grid.LabelGrid;
import herald.maps.geometry.grid.Noise;
import herald.maps.geometry.grid.Patches;
import herald.maps.geometry.grid.RegionGrower;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Separates places that touch although no route joins them, with a lake, an inlet or waste land. */
record BorderGaps(GrowthPlan plan, Setting setting) {
    private static final int GAP = -3;
    private static final double NARROWEST = 2;
    private static final double FLARE = 0.9;

    /** The largest gap that is closed again to a point, as an area in units of the spacing squared. */
    private static final double SMALL_GAP = 0.1;

    enum Setting {
        /** Gaps are broad, and fill with water where they can. */
        INVENTED(0.13),
        /** The coast may not change, so gaps are strips of waste land and a false border on the water stays. */
        REAL(0.07);

        /** Half the usual width of a gap, in spacings. */
        private final double breadth;

        Setting(double breadth) {
            this.breadth = breadth;
        }
    }

    /** Opens a gap along each false border (one that no route crosses), keeping away from the seed cells. */
    LabelGrid open(LabelGrid grid, IntPredicate isSeed) {
        double spacing = plan.spacing();
        BitSet falseBorders =
                grid.borderCells((one, other) -> !plan.mayTouch(one, other) && mayShrink(one) && mayShrink(other));
        if (falseBorders.isEmpty()) {
            return grid;
        }
        RegionGrower fromBorder =
                RegionGrower.from(grid, falseBorders::get).run(setting == Setting.REAL ? spacing / 4 : spacing);
        RegionGrower fromSeed =
                RegionGrower.from(grid, isSeed).run(setting == Setting.REAL ? spacing / 4 : 2 * spacing);
        Noise noise = new Noise(3, 0.4 * spacing, 0.62);
        LabelGrid parted = grid.map(cell -> {
            double distance = fromBorder.distance(cell);
            if (distance > spacing || !mayShrink(grid.get(cell))) {
                return grid.get(cell);
            }
            // A gap widens far from the seeds, so that one between two oceans looks like a cape rather than a causeway.
            double room = Math.min(2 * spacing, fromSeed.distance(cell));
            double flare = setting == Setting.REAL ? 0 : FLARE * Math.max(0, room - 0.45 * spacing);
            double width = (setting.breadth * spacing + flare) * (1 + 0.5 * noise.at(grid.x(cell), grid.y(cell)));
            return distance <= Math.max(NARROWEST, Math.min(1.2 * room, width)) ? GAP : grid.get(cell);
        });
        closeSmallGaps(parted, SMALL_GAP * spacing * spacing);
        return new Patches(parted)
                .relabel(patch ->
                        patch.label() != GAP ? patch.label() : floods(patch) ? LabelGrid.BLANK : LabelGrid.NEUTRAL);
    }

    private boolean mayShrink(int label) {
        return label >= 0 && (setting == Setting.INVENTED || !plan.isWater(label));
    }

    /** Whether a gap fills with water. One beside a sea stays land, since water there would look like part of the sea. */
    private boolean floods(Patches.Patch gap) {
        return setting == Setting.INVENTED
                && gap.rim().keySet().stream()
                        .noneMatch(label -> label == LabelGrid.NEUTRAL || (label >= 0 && plan.isWater(label)));
    }

    /** Divides each small gap like a pie, so that the places around it meet at a corner and share no border. */
    private static void closeSmallGaps(LabelGrid grid, double largest) {
        Patches patches = new Patches(grid);
        Map<Integer, List<Integer>> small = new TreeMap<>();
        for (int cell = 0; cell < grid.size(); cell++) {
            Patches.Patch patch = patches.at(cell);
            if (patch.label() == GAP
                    && patch.size() < largest
                    && patch.rim().tailMap(0).size() > 3) {
                small.computeIfAbsent(patch.number(), number -> new ArrayList<>())
                        .add(cell);
            }
        }
        for (List<Integer> cells : small.values()) {
            double midX =
                    Math.rint(cells.stream().mapToDouble(grid::x).average().orElseThrow() + 0.5);
            double midY =
                    Math.rint(cells.stream().mapToDouble(grid::y).average().orElseThrow() + 0.5);
            int[] labels = cells.stream()
                    .mapToInt(cell -> outwards(grid, midX, midY, cell))
                    .toArray();
            IntStream.range(0, labels.length).forEach(i -> grid.set(cells.get(i), labels[i]));
        }
    }

    /** Finds the first label beyond a gap, on the line from its middle through a cell. */
    private static int outwards(LabelGrid grid, double midX, double midY, int cell) {
        double dx = grid.x(cell) + 0.5 - midX;
        double dy = grid.y(cell) + 0.5 - midY;
        double length = Math.sqrt(dx * dx + dy * dy);
        return IntStream.range((int) length, grid.width())
                .map(step -> grid.get(grid.cell(midX + step * dx / length, midY + step * dy / length)))
                .filter(label -> label != GAP)
                .findFirst()
                .orElse(GAP);
    }
}
