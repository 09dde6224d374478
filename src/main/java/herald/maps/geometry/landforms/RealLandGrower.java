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
import herald.maps.geometry.shapes.Shapes;
import herald.maps.geometry.shapes.Vectors;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.locationtech.jts.math.MathUtil;

/** Divides real land among the provinces, and real water among the seas. */
public final class RealLandGrower {

    private static final double REACH = 1.28;
    private static final double NEIGHBOURHOOD = 0.6;
    private static final double LONGEST_DELAY = 0.3;
    private static final double OPEN_COUNTRY_DELAY = 0.16;
    private static final int WRONG_GROUND_COST = 5;

    private final GrowthPlan plan;
    private final LabelGrid grid;
    private final BitSet land;
    private final List<Point> points;

    private RealLandGrower(GrowthPlan plan, BitSet land) {
        this.plan = plan;
        this.land = land;
        grid = plan.blank();
        List<Point> given = plan.points();
        points = IntStream.range(0, plan.size())
                .mapToObj(place -> inland(onRightGround(given.get(place), !plan.isSea(place))))
                .toList();
    }

    /** Grows the places on a real coastline. {@code features} must hold all the land as neutral land. */
    public static MapShapes grow(BoardGraph graph, PageFit page, NaturalFeatures features) {
        double cellSize = (double) page.width() * page.height() > 2.4e6 ? 2 : 10 / 6.0;
        GrowthPlan plan = new GrowthPlan(graph, page, cellSize);
        RealLandGrower grower =
                new RealLandGrower(plan, plan.blank().covered(Shapes.outline(features.neutral()), cellSize));
        return plan.trace(grower.paint(), features);
    }

    /** Moves a point onto nearby land, or onto water if it is a sea's. If there is none nearby, an islet or pool is made for it. */
    private Point onRightGround(Point given, boolean dry) {
        if (land.get(grid.cell(given.x(), given.y())) == dry) {
            return given;
        }
        Optional<Point> nearest = surroundings(given, 0.3)
                .filter(cell -> land.get(cell) == dry)
                .mapToObj(grid::centre)
                .min(Comparator.comparingDouble(point -> Vectors.distance(point, given)));
        if (nearest.isEmpty()) {
            surroundings(given, 0.15).forEach(cell -> land.set(cell, dry));
        }
        return nearest.orElse(given);
    }

    /** Moves a point back from the shore, so that a port gets a hinterland and not only a beach. */
    private Point inland(Point at) {
        boolean dry = land.get(grid.cell(at.x(), at.y()));
        int[] suitable = surroundings(at, NEIGHBOURHOOD)
                .filter(cell -> land.get(cell) == dry)
                .toArray();
        Point middle = new Point(
                Arrays.stream(suitable).map(grid::x).average().orElse(at.x()),
                Arrays.stream(suitable).map(grid::y).average().orElse(at.y()));
        return wrongShare(at, middle, dry) == 0 ? middle : at;
    }

    private IntStream surroundings(Point at, double spacings) {
        IntStream.Builder near = IntStream.builder();
        grid.around(at.x(), at.y(), spacings * plan.spacing(), near);
        return near.build();
    }

    /** Returns the fraction of a line that lies in water if {@code dry} is set, and otherwise the fraction on land. */
    private double wrongShare(Point from, Point to, boolean dry) {
        long wrong = IntStream.rangeClosed(1, 20)
                .map(step -> grid.cell(
                        from.x() + (to.x() - from.x()) * step / 20, from.y() + (to.y() - from.y()) * step / 20))
                .filter(cell -> land.get(cell) != dry)
                .count();
        return wrong / 20.0;
    }

    private LabelGrid paint() {
        double spacing = plan.spacing();
        GrowthSeeds seeds = new GrowthSeeds(plan, points, this::staysOnItsGround, this::delay);
        RegionGrower provinces = seeds.plant(grid, place -> !plan.isSea(place))
                .run(1.5 * REACH * spacing, (place, cell) -> land.get(cell) ? 1 : WRONG_GROUND_COST);
        RegionGrower seas = seeds.plant(grid, plan::isWet)
                .run(3 * spacing, (place, cell) -> land.get(cell) ? WRONG_GROUND_COST : 1);
        Warp warp = new Warp(grid, 0.6 * spacing, 0.085 * spacing, 0.56);
        Noise noise = new Noise(6, 1.1 * spacing, 0.58);
        LabelGrid shared = grid.map(cell -> {
            if (!land.get(cell)) {
                int sea = seas.owners().get(cell);
                return sea < 0 ? sea : plan.watersOf(sea);
            }
            int source = land.get(warp.source(cell)) ? warp.source(cell) : cell;
            double out = provinces.distance(source) / spacing + 0.8 * Math.max(0, 0.35 - grid.fromEdge(cell) / spacing);
            return out < 0.6 * REACH || (out < 1.5 * REACH && out < REACH + 0.24 * noise.at(grid.x(cell), grid.y(cell)))
                    ? provinces.owners().get(source)
                    : LabelGrid.NEUTRAL;
        });
        return new BorderGaps(plan, BorderGaps.Setting.REAL)
                .open(tidy(shared), cell -> provinces.isSeed(warp.source(cell)));
    }

    /** Returns how late a place starts to grow. Cities and cramped places start early, and places with spare room start late. */
    private double delay(int place) {
        Point at = points.get(place);
        double nearest = points.stream()
                .mapToDouble(other -> Vectors.distance(at, other))
                .sorted()
                .skip(1)
                .limit(4)
                .average()
                .orElse(plan.spacing());
        double rightGround = surroundings(at, NEIGHBOURHOOD)
                .map(cell -> land.get(cell) == plan.isSea(place) ? 0 : 1)
                .average()
                .orElse(1);
        double room = Math.sqrt(rightGround) * nearest / plan.spacing();
        double delay = MathUtil.clamp(0.6 * (room - 0.65), 0, LONGEST_DELAY);
        return plan.spacing() * (delay + (plan.hasSymbol(place) ? 0 : OPEN_COUNTRY_DELAY));
    }

    /** Whether a route may be a seed. A road around a bay may not, since it would give one province land on the far shore. */
    private boolean staysOnItsGround(BoardGraph.Edge edge) {
        return plan.isWet(edge.from()) == plan.isWet(edge.to())
                && wrongShare(points.get(edge.from()), points.get(edge.to()), !plan.isWet(edge.from())) < 0.6;
    }

    /** Gives detached headlands, and scraps that no place reached, to their neighbours. */
    private LabelGrid tidy(LabelGrid raster) {
        Patches patches = new Patches(raster);
        double scrap = 0.6 * plan.spacing() * plan.spacing();
        return patches.relabel(patch -> {
            boolean stray = patch.label() < 0 ? patch.size() < scrap : patches.isOutlying(patch);
            boolean water = plan.isWater(patch.label());
            return stray ? patch.mainNeighbour(label -> plan.isWater(label) == water) : patch.label();
        });
    }
}
