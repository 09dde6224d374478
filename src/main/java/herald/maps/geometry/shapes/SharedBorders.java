package herald.maps.geometry.shapes;

import herald.game.text.PlaceId;
import herald.maps.geometry.shapes.FacingEdges.Edge;
import herald.maps.geometry.shapes.FacingEdges.Facing;
import java.util.ArrayList;
import java.util.Collection;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LineSegment;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.operation.linemerge.LineMerger;

/** Finds which shapes run side by side. Shapes that meet only at a corner have no border. */
public final class SharedBorders {
    private static final double SHORTEST = 6;

    private static final double STEP = 2;

    private final SortedMap<PlacePair, List<LineSegment>> shared = new TreeMap<>();

    /** How far apart the two sides of each border run, where they do not share their vertices. */
    private final Map<PlacePair, DoubleSummaryStatistics> gaps = new HashMap<>();

    public SharedBorders(MapShapes shapes) {
        List<Edge> edges = new ArrayList<>();
        shapes.places().forEach((id, place) -> {
            for (Geometry area : List.of(place.shape(), place.waters())) {
                Shapes.segments(area).forEach(line -> edges.add(new Edge(id, line)));
            }
        });
        edges.forEach(edge -> edge.line().normalize());
        if (shapes.seamless()) {
            matchExactly(edges);
        } else {
            matchLoosely(edges, shapes.tolerance());
        }
    }

    public List<PlacePair> all() {
        return shared.keySet().stream().filter(this::has).toList();
    }

    /** Whether two places share a border. A gap between them shortens the measured border, so the minimum length is reduced by it. */
    public boolean has(PlacePair pair) {
        double gap = gaps.getOrDefault(pair, new DoubleSummaryStatistics()).getAverage();
        return length(shared.getOrDefault(pair, List.of())) >= Math.max(SHORTEST / 2, SHORTEST - gap);
    }

    private static double length(List<LineSegment> pieces) {
        return pieces.stream().mapToDouble(LineSegment::getLength).sum();
    }

    /** Returns the border between two places, which is empty if they have none. */
    public Geometry between(PlacePair pair) {
        LineMerger merger = new LineMerger();
        shared.getOrDefault(pair, List.of()).forEach(line -> merger.add(line.toGeometry(Shapes.FACTORY)));
        Collection<?> merged = merger.getMergedLineStrings();
        return Shapes.gatherLines(merged.stream().map(LineString.class::cast).toList())
                .norm();
    }

    private void matchExactly(List<Edge> edges) {
        Map<LineSegment, PlaceId> seen = new HashMap<>();
        for (Edge edge : edges) {
            PlaceId other = seen.putIfAbsent(edge.line(), edge.owner());
            if (other != null && !other.equals(edge.owner())) {
                add(PlacePair.of(other, edge.owner()), edge.line());
            }
        }
    }

    /** Matches edges within a tolerance. The shorter side of a border is used, since a long shore may face just another place's tip. */
    private void matchLoosely(List<Edge> edges, double tolerance) {
        Map<PlacePair, List<LineSegment>> farSides = new HashMap<>();
        for (Facing facing : FacingEdges.within(edges, tolerance, STEP)) {
            PlacePair pair = PlacePair.of(facing.piece().owner(), facing.beyond());
            gaps.computeIfAbsent(pair, first -> new DoubleSummaryStatistics()).accept(facing.gap());
            (facing.beyond().equals(pair.other()) ? shared : farSides)
                    .computeIfAbsent(pair, first -> new ArrayList<>())
                    .add(facing.piece().line());
        }
        shared.replaceAll((pair, near) -> {
            List<LineSegment> far = farSides.getOrDefault(pair, List.of());
            return length(far) < length(near) ? far : near;
        });
    }

    private void add(PlacePair pair, LineSegment line) {
        shared.computeIfAbsent(pair, key -> new ArrayList<>()).add(line);
    }
}
