package herald.maps.geometry.landforms;

import herald.game.board.Point;
import herald.maps.geometry.grid.LabelGrid;
import herald.maps.geometry.grid.Noise;
import herald.maps.geometry.grid.Patches;
import herald.maps.geometry.grid.RegionGrower;
import herald.maps.geometry.grid.Warp;
import herald.maps.geometry.layout.BoardGraph;
import herald.maps.geometry.layout.PageFit;
import herald.maps.geometry.shapes.MapShapes;
import herald.maps.geometry.shapes.NaturalFeatures;
import herald.maps.geometry.shapes.Vectors;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;

/** Grows land, seas and islands around points, where there is no coastline to follow. */
public final class InventedLandGrower {

    private static final double CELL = 2;
    private static final double REACH = 0.66;

    private final GrowthPlan plan;
    private final LabelGrid grid;
    private final double spacing;

    private InventedLandGrower(GrowthPlan plan) {
        this.plan = plan;
        grid = plan.blank();
        spacing = plan.spacing();
    }

    public static MapShapes grow(BoardGraph graph, PageFit page) {
        GrowthPlan plan = new GrowthPlan(graph, page, CELL);
        return plan.trace(new InventedLandGrower(plan).paint(), NaturalFeatures.NONE);
    }

    private LabelGrid paint() {
        RegionGrower claims = new GrowthSeeds(plan, plan.points(), edge -> true, place -> 0)
                .plant(grid, place -> true)
                .run(Double.MAX_VALUE);
        LabelGrid plain = shore(claims);
        Warp warp = new Warp(grid, 0.7 * spacing, 0.11 * spacing, 0.57);
        // Only the land is warped, so that borders in open water stay straight.
        LabelGrid bent = grid.map(cell -> isWet(plain.get(cell)) && isWet(plain.get(warp.source(cell)))
                ? plain.get(cell)
                : plain.get(warp.source(cell)));
        LabelGrid parted =
                new BorderGaps(plan, BorderGaps.Setting.INVENTED).open(bent, cell -> claims.isSeed(warp.source(cell)));
        return addIslands(connected(parted));
    }

    private boolean isWet(int label) {
        return label >= 0 && plan.isWater(label);
    }

    /** Ends each province at a noisy distance from its seeds. Cells beyond become ocean, or a sea that the province has a route to. */
    private LabelGrid shore(RegionGrower claims) {
        LabelGrid owners = claims.owners();
        Noise noise = new Noise(4, 0.9 * spacing, 0.68);
        LabelGrid near = grid.map(cell -> {
            int owner = owners.get(cell);
            double out = claims.distance(cell) / spacing;
            if (plan.isWet(owner) || out < 0.42) {
                return plan.isWet(owner) ? plan.watersOf(owner) : owner;
            }
            double reach = REACH - Math.max(0, 0.4 - grid.fromEdge(cell) / spacing);
            return out < 1.1 && out < reach + 0.24 * noise.at(grid.x(cell), grid.y(cell)) ? owner : LabelGrid.BLANK;
        });
        LabelGrid land = new Patches(near)
                .absorb(patch -> patch.label() == LabelGrid.BLANK && patch.size() < 0.12 * spacing * spacing);
        if (IntStream.range(0, plan.size()).noneMatch(plan::isWet)) {
            return land;
        }
        IntBinaryOperator towardsNeighbours = (sea, cell) ->
                land.get(cell) == LabelGrid.BLANK && plan.joins(sea % plan.size(), owners.get(cell)) ? 1 : 0;
        RegionGrower seas =
                RegionGrower.from(land, cell -> isWet(land.get(cell))).run(Double.MAX_VALUE, towardsNeighbours);
        return grid.map(cell -> {
            int label = (land.get(cell) != LabelGrid.BLANK ? land : seas.owners()).get(cell);
            return label == LabelGrid.BLANK ? LabelGrid.NEUTRAL : label;
        });
    }

    /** Leaves each place in one piece, by giving its smaller pieces to their neighbours. */
    private LabelGrid connected(LabelGrid raster) {
        Patches patches = new Patches(raster);
        return patches.relabel(patch -> {
            if (patch.label() < 0 || !patches.isOutlying(patch)) {
                return patch.label();
            }
            int neighbour = patch.mainNeighbour(
                    label -> patch.rim().keySet().stream().allMatch(other -> plan.mayTouch(label, other)));
            return neighbour == patch.label() ? LabelGrid.NEUTRAL : neighbour;
        });
    }

    /** Creates each island's land in the middle of its waters, near its point and away from their edge. */
    private LabelGrid addIslands(LabelGrid raster) {
        if (IntStream.range(0, plan.size()).noneMatch(plan::isIsland)) {
            return raster;
        }
        BitSet edges = raster.borderCells((one, other) -> true);
        RegionGrower inwards = RegionGrower.from(raster, cell -> edges.get(cell) || grid.fromEdge(cell) == 0)
                .run(spacing);
        List<Point> points = plan.points();
        double[] room = new double[grid.size()];
        double[] most = new double[plan.size()];
        for (int cell = 0; cell < grid.size(); cell++) {
            int island = raster.get(cell) - plan.size();
            if (island >= 0) {
                double offCentre = Vectors.distance(points.get(island), grid.corner(cell));
                room[cell] = Math.min(inwards.distance(cell), Math.max(1, 0.7 * spacing - 0.8 * offCentre));
                most[island] = Math.max(most[island], room[cell]);
            }
        }
        Noise noise = new Noise(5, 0.36 * spacing, 0.68);
        return grid.map(cell -> {
            int island = raster.get(cell) - plan.size();
            boolean dry = island >= 0
                    && room[cell] > most[island] * Math.max(0.12, 0.36 + 0.2 * noise.at(grid.x(cell), grid.y(cell)));
            return dry ? island : raster.get(cell);
        });
    }
}
