package herald.maps.geometry.grid;

import herald.maps.geometry.shapes.Rings;
import herald.maps.geometry.shapes.Shapes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import org.locationtech.jts.algorithm.locate.IndexedPointInAreaLocator;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.Location;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.simplify.DouglasPeuckerSimplifier;

/** Turns a grid into smooth shapes. Each border is traced once, between junctions, so both sides agree. */
public final class OutlineTracer {
    private static final int OUTSIDE = Integer.MIN_VALUE;
    private static final int[] DX = {1, 0, -1, 0};
    private static final int[] DY = {0, 1, 0, -1};
    private static final int SMOOTHINGS = 3;
    private static final int STRONG_SMOOTHINGS = 120;
    private static final int SAMPLES_ACROSS = 12;

    private final LabelGrid grid;
    private final double cellSize;
    private final double tolerance;
    private final IntPredicate smoothed;
    private final BitSet walked = new BitSet();
    private final List<LineString> arcs = new ArrayList<>();

    private OutlineTracer(LabelGrid grid, double cellSize, double tolerance, IntPredicate smoothed) {
        this.smoothed = smoothed;
        this.grid = grid;
        this.cellSize = cellSize;
        this.tolerance = tolerance;
    }

    /**
     * Traces each label except {@link LabelGrid#BLANK}. The cell size and the tolerance are in pixels. A border is
     * smoothed much more when the labels on both sides pass the test, as seas do.
     */
    public static SortedMap<Integer, Geometry> trace(
            LabelGrid grid, double cellSize, double tolerance, IntPredicate smoothed) {
        OutlineTracer tracer = new OutlineTracer(grid, cellSize, tolerance, smoothed);
        tracer.walkAll(true);
        tracer.walkAll(false);
        SortedMap<Integer, List<Polygon>> faces = new TreeMap<>();
        for (Polygon face : Rings.faces(tracer.arcs)) {
            faces.computeIfAbsent(tracer.majorityLabel(face), label -> new ArrayList<>())
                    .add(face);
        }
        faces.remove(LabelGrid.BLANK);
        SortedMap<Integer, Geometry> shapes = new TreeMap<>();
        faces.forEach((label, parts) -> shapes.put(label, Shapes.dissolve(parts)));
        return shapes;
    }

    /** Walks the arcs that start at junctions if {@code fromJunctions} is set, and otherwise the remaining closed loops. */
    private void walkAll(boolean fromJunctions) {
        for (int y = 0; y <= grid.height(); y++) {
            for (int x = 0; x <= grid.width(); x++) {
                int exits = exits(x, y);
                for (int way = 0; way < 4 && exits != 0; way++) {
                    if ((exits >> way & 1) == 1
                            && !walked.get(side(x, y, way))
                            && (!fromJunctions || isJunction(x, y, exits))) {
                        walk(x, y, way);
                    }
                }
            }
        }
    }

    private void walk(int startX, int startY, int firstWay) {
        List<Coordinate> points = new ArrayList<>(List.of(new Coordinate(startX, startY)));
        int x = startX;
        int y = startY;
        int way = firstWay;
        while (true) {
            walked.set(side(x, y, way));
            points.add(new Coordinate(x + DX[way] / 2.0, y + DY[way] / 2.0));
            x += DX[way];
            y += DY[way];
            int exits = exits(x, y);
            if (isJunction(x, y, exits) || (x == startX && y == startY)) {
                break;
            }
            way = Integer.numberOfTrailingZeros(exits & ~(1 << ((way + 2) % 4)));
        }
        points.add(new Coordinate(x, y));
        int sideX = startX + Math.min(0, DX[firstWay]);
        int sideY = startY + Math.min(0, DY[firstWay]);
        boolean sweeping = smoothed.test(label(sideX, sideY))
                && smoothed.test(label(sideX - firstWay % 2, sideY - 1 + firstWay % 2));
        arcs.add(smooth(points.toArray(Coordinate[]::new), sweeping ? STRONG_SMOOTHINGS : SMOOTHINGS));
    }

    private LineString smooth(Coordinate[] steps, int passes) {
        Coordinate[] points = steps;
        for (int pass = 0; pass < passes; pass++) {
            Coordinate[] before = points;
            points = before.clone();
            for (int i = 1; i < points.length - 1; i++) {
                points[i] = new Coordinate(
                        (before[i - 1].x + 2 * before[i].x + before[i + 1].x) / 4,
                        (before[i - 1].y + 2 * before[i].y + before[i + 1].y) / 4);
            }
        }
        LineString line = Shapes.FACTORY.createLineString(Arrays.stream(points)
                .map(at -> Shapes.snapped(at.x * cellSize, at.y * cellSize))
                .toArray(Coordinate[]::new));
        return (LineString) DouglasPeuckerSimplifier.simplify(line, tolerance);
    }

    /** Returns a bit mask of the directions in which a border leaves this corner: east 1, south 2, west 4 and north 8. */
    private int exits(int x, int y) {
        int northWest = label(x - 1, y - 1);
        int northEast = label(x, y - 1);
        int southWest = label(x - 1, y);
        int southEast = label(x, y);
        return (northEast != southEast ? 1 : 0)
                | (southWest != southEast ? 2 : 0)
                | (northWest != southWest ? 4 : 0)
                | (northWest != northEast ? 8 : 0);
    }

    private boolean isJunction(int x, int y, int exits) {
        return Integer.bitCount(exits) > 2 || (x % grid.width() == 0 && y % grid.height() == 0);
    }

    private int side(int x, int y, int way) {
        return 2 * ((y + Math.min(0, DY[way])) * (grid.width() + 1) + x + Math.min(0, DX[way])) + way % 2;
    }

    private int label(int x, int y) {
        return x < 0 || y < 0 || x >= grid.width() || y >= grid.height() ? OUTSIDE : grid.get(y * grid.width() + x);
    }

    /** Samples many points to find a face's label, because smoothing moves its outline a little. */
    private int majorityLabel(Polygon face) {
        SortedMap<Integer, Integer> votes = new TreeMap<>();
        votes.put(labelAt(face.getInteriorPoint().getCoordinate()), 1);
        IndexedPointInAreaLocator locator = new IndexedPointInAreaLocator(face);
        Envelope box = face.getEnvelopeInternal();
        for (int row = 0; row < SAMPLES_ACROSS; row++) {
            for (int column = 0; column < SAMPLES_ACROSS; column++) {
                Coordinate at = new Coordinate(
                        box.getMinX() + box.getWidth() * (column + 0.5) / SAMPLES_ACROSS,
                        box.getMinY() + box.getHeight() * (row + 0.5) / SAMPLES_ACROSS);
                if (locator.locate(at) == Location.INTERIOR) {
                    votes.merge(labelAt(at), 1, Integer::sum);
                }
            }
        }
        return Collections.max(votes.entrySet(), Map.Entry.comparingByValue()).getKey();
    }

    private int labelAt(Coordinate at) {
        return grid.get(grid.cell(at.x / cellSize, at.y / cellSize));
    }
}
