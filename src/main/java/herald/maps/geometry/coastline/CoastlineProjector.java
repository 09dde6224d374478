package herald.maps.geometry.coastline;

import herald.game.board.Point;
import herald.maps.geometry.coastline.Coastline.Kind;
import herald.maps.geometry.grid.LabelGrid;
import herald.maps.geometry.grid.OutlineTracer;
import herald.maps.geometry.grid.Patches;
import herald.maps.geometry.grid.RegionGrower;
import herald.maps.geometry.shapes.NaturalFeatures;
import herald.maps.geometry.shapes.Rings;
import herald.maps.geometry.shapes.Shapes;
import java.awt.BasicStroke;
import java.awt.geom.Path2D;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.locationtech.jts.algorithm.Area;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.CoordinateArrays;
import org.locationtech.jts.geom.CoordinateList;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.RingClipper;
import org.locationtech.jts.simplify.DouglasPeuckerSimplifier;

/**
 * Puts a coastline on a page. The land is rasterised and traced again, which repairs overlapping and twisted outlines
 * and drops the detail that is too fine to see.
 */
public record CoastlineProjector(Coastline coastline, UnaryOperator<Coordinate> projection, int width, int height) {
    private static final double CELL = 1.25;
    private static final int SPECK = 16;
    private static final double ROUNDING = 14;

    /**
     * Projects the coastline, with all its land neutral.
     *
     * @param ashore points that should be on land; they identify the land side when the coast is given only as lines
     */
    public NaturalFeatures features(List<Point> ashore) {
        LabelGrid grid = new LabelGrid((int) Math.round(width / CELL), (int) Math.round(height / CELL));
        BitSet dry = grid.covered(land(), CELL);
        LabelGrid ground = lines(Kind.SHORE).isEmpty()
                ? grid.map(cell -> dry.get(cell) ? LabelGrid.NEUTRAL : LabelGrid.BLANK)
                : betweenShores(grid, ashore);
        LabelGrid swept = new Patches(ground).absorb(patch -> patch.size() < SPECK);
        Geometry land =
                OutlineTracer.trace(swept, CELL, 0.6, label -> false).getOrDefault(LabelGrid.NEUTRAL, Shapes.NOTHING);
        Geometry lakes = Shapes.union(rings(Kind.LAKE).stream()
                .map(ring -> Shapes.repaired(simplified(Shapes.FACTORY.createPolygon(ring))))
                .filter(lake -> lake.getArea() > 2 * SPECK)
                .toList());
        Geometry rivers = OverlayNG.overlay(
                simplified(Shapes.gatherLines(lines(Kind.RIVER))), land, OverlayNG.INTERSECTION, Shapes.GRID);
        Geometry riverLines = Shapes.gatherLines(Shapes.lines(rivers)).norm();
        return new NaturalFeatures(land, Shapes.within(lakes, land), riverLines, coastline.credit());
    }

    /** Builds the land as one path. Holes wind opposite to shells, so that overlapping countries do not cancel out. */
    private Path2D land() {
        Path2D land = new Path2D.Double(Path2D.WIND_NON_ZERO);
        for (Kind kind : List.of(Kind.LAND, Kind.INLAND_SEA)) {
            for (Coordinate[] ring : rings(kind)) {
                if ((Area.ofRingSigned(ring) > 0) != (kind == Kind.LAND)) {
                    CoordinateArrays.reverse(ring);
                }
                land.append(Shapes.outline(Shapes.FACTORY.createLineString(ring)), false);
            }
        }
        return land;
    }

    /** Labels land and sea between shore lines. The region with the most places is land, and crossing a shore swaps the two. */
    private LabelGrid betweenShores(LabelGrid grid, List<Point> ashore) {
        BasicStroke pen = new BasicStroke(3, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND);
        Path2D lines = Shapes.outline(Shapes.gatherLines(lines(Kind.SHORE)));
        BitSet shores = grid.covered(pen.createStrokedShape(lines), CELL);
        LabelGrid numbered = new Patches(grid.map(cell -> shores.get(cell) ? 1 : 0)).relabel(Patches.Patch::number);
        RegionGrower grower = RegionGrower.from(numbered, cell -> !shores.get(cell));
        Patches sides = new Patches(grower.run(Double.MAX_VALUE).owners());
        List<Integer> homes = ashore.stream()
                .map(at -> sides.at(grid.cell(at.x() / CELL, at.y() / CELL)).label())
                .toList();
        Map<Integer, Boolean> isLand = new HashMap<>();
        homes.stream()
                .max(Comparator.comparingInt(side -> Collections.frequency(homes, side)))
                .ifPresent(side -> isLand.put(side, true));
        for (int known = 0; known < isLand.size(); ) {
            known = isLand.size();
            for (Patches.Patch side : sides.all()) {
                Boolean dry = isLand.get(side.label());
                if (dry != null) {
                    side.rim().keySet().forEach(across -> isLand.putIfAbsent(across, !dry));
                }
            }
        }
        return sides.relabel(side -> isLand.getOrDefault(side.label(), false) ? LabelGrid.NEUTRAL : LabelGrid.BLANK);
    }

    private List<Coordinate[]> rings(Kind kind) {
        RingClipper clipper = new RingClipper(surround());
        return projected(kind)
                .map(points -> clipper.clip(Rings.closed(points)))
                .filter(ring -> ring.length > 3)
                .map(ring -> rounded(rounded(ring)))
                .toList();
    }

    private List<LineString> lines(Kind kind) {
        return projected(kind)
                .map(line -> Shapes.FACTORY.createLineString(rounded(rounded(line))))
                .toList();
    }

    /** Each outline is tried a full turn east and west too, for pages that span the date line. */
    private Stream<Coordinate[]> projected(Kind kind) {
        return coastline.outlines().stream()
                .filter(outline -> outline.kind() == kind)
                .flatMap(outline -> Stream.of(0, -360, 360)
                        .map(turn -> outline.points().stream()
                                .map(at -> projection.apply(new Coordinate(at.x + turn, at.y)))
                                .toArray(Coordinate[]::new)))
                .filter(points -> CoordinateArrays.envelope(points).intersects(surround()));
    }

    /** Rounds off the corners, which would be visible where the page is at a larger scale than the data. */
    private static Coordinate[] rounded(Coordinate[] points) {
        CoordinateList cut = new CoordinateList();
        cut.add(points[0], false);
        for (int i = 1; i < points.length; i++) {
            Coordinate from = points[i - 1];
            Coordinate to = points[i];
            double share = Math.min(0.25, ROUNDING / from.distance(to));
            cut.add(new Coordinate(from.x + share * (to.x - from.x), from.y + share * (to.y - from.y)), false);
            cut.add(new Coordinate(to.x + share * (from.x - to.x), to.y + share * (from.y - to.y)), false);
        }
        cut.add(points[points.length - 1], true);
        return cut.toCoordinateArray();
    }

    private Envelope surround() {
        return new Envelope(-50, width + 50, -50, height + 50);
    }

    private static Geometry simplified(Geometry geometry) {
        return DouglasPeuckerSimplifier.simplify(geometry, 0.5);
    }
}
