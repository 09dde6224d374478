package herald.maps.geometry.landforms;

import herald.game.board.Point;
import herald.maps.geometry.grid.LabelGrid;
import herald.maps.geometry.grid.RegionGrower;
import herald.maps.geometry.layout.BoardGraph;
import herald.maps.geometry.shapes.Vectors;
import java.awt.geom.Line2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.locationtech.jts.math.MathUtil;

/**
 * The cells from which each place starts to grow: its point, and its half of each of its routes. No other place can take those cells, so
 * the two places on a route are certain to touch.
 */
final class GrowthSeeds {
    private static final double HANDICAP = 0.7;

    private record SeedLine(BoardGraph.Edge edge, Line2D line, double length) {}

    private final GrowthPlan plan;
    private final List<Point> points;
    private final List<SeedLine> seedLines = new ArrayList<>();
    private final double seedRadius;
    private final double[] delays;

    /**
     * Takes the shortest routes first, and leaves out any that would cross another or run over a third place.
     *
     * @param delay how late each place starts to grow, in cells; delaying the others gives a cramped place more room
     */
    GrowthSeeds(GrowthPlan plan, List<Point> points, Predicate<BoardGraph.Edge> wanted, IntToDoubleFunction delay) {
        delays = IntStream.range(0, points.size()).mapToDouble(delay).toArray();
        this.plan = plan;
        this.points = points;
        seedRadius = Math.max(2, 0.075 * plan.spacing());
        List<SeedLine> lines = plan.borders().stream()
                .filter(wanted)
                .map(this::seedLine)
                .sorted(Comparator.comparingDouble(SeedLine::length))
                .toList();
        for (SeedLine line : lines) {
            if (seedLines.stream().noneMatch(other -> cross(line, other)) && !runsOverAPlace(line)) {
                seedLines.add(line);
            }
        }
    }

    RegionGrower plant(LabelGrid grid, IntPredicate taking) {
        LabelGrid owners = grid.map(cell -> LabelGrid.BLANK);
        float[] offCentre = new float[grid.size()];
        Arrays.fill(offCentre, Float.MAX_VALUE);
        Pen pen = (place, at, radius) -> grid.around(at.x(), at.y(), radius, cell -> {
            // Where seeds overlap, each keeps the cells nearest its middle, so that none is cut through.
            float off = (float) (Vectors.distance(grid.centre(cell), at) / radius);
            if (off < offCentre[cell]) {
                offCentre[cell] = off;
                owners.set(cell, place);
            }
        });
        for (int place = 0; place < points.size(); place++) {
            pen.dab(place, points.get(place), 2 * seedRadius);
        }
        for (SeedLine seedLine : seedLines) {

            BoardGraph.Edge edge = seedLine.edge();
            double shift = (delays[edge.to()] - delays[edge.from()]) / (2 * seedLine.length());
            double meeting = 0.5 + MathUtil.clamp(shift, -0.2, 0.2);
            for (double along = 0.5; along < seedLine.length(); along++) {
                double share = along / seedLine.length();
                Point at = Vectors.between(points.get(edge.from()), points.get(edge.to()), share);
                pen.dab(share < meeting ? edge.from() : edge.to(), at, seedRadius);
            }
        }
        RegionGrower grower = new RegionGrower(grid);
        for (int cell = 0; cell < grid.size(); cell++) {
            int place = owners.get(cell);
            if (place >= 0 && taking.test(place)) {
                double out = Vectors.distance(points.get(place), grid.corner(cell));
                grower.seed(cell, place, delays[place] + Math.min(HANDICAP * out, 0.36 * plan.spacing()));
            }
        }
        return grower;
    }

    private interface Pen {
        void dab(int place, Point at, double radius);
    }

    private SeedLine seedLine(BoardGraph.Edge edge) {
        Point from = points.get(edge.from());
        Point to = points.get(edge.to());
        return new SeedLine(edge, new Line2D.Double(from.x(), from.y(), to.x(), to.y()), Vectors.distance(from, to));
    }

    private static boolean cross(SeedLine one, SeedLine other) {
        return !ends(one, other.edge().from())
                && !ends(one, other.edge().to())
                && one.line().intersectsLine(other.line());
    }

    private boolean runsOverAPlace(SeedLine seedLine) {
        return IntStream.range(0, points.size())
                .filter(place -> !ends(seedLine, place))
                .mapToObj(points::get)
                .anyMatch(at -> seedLine.line().ptSegDist(at.x(), at.y()) < 1.5 * seedRadius);
    }

    private static boolean ends(SeedLine seedLine, int place) {
        return seedLine.edge().from() == place || seedLine.edge().to() == place;
    }
}
