package herald.maps.geometry.shapes;

import herald.game.text.PlaceId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LineSegment;
import org.locationtech.jts.index.hprtree.HPRtree;
import org.locationtech.jts.simplify.DouglasPeuckerSimplifier;

/** Finds, for each short piece of a place's outline, the other place that lies straight across from it. */
public final class FacingEdges {
    /** No border is drawn wider than this, in the map's pixels. A wider gap is water or waste land. */
    public static final double WIDEST_GAP = 28;

    /** The cosine of the smallest angle at which a piece counts as facing a neighbour, rather than just ending near it. */
    private static final double ASKEW = 0.6;

    private static final double SURVEY_STEP = 16;

    record Edge(PlaceId owner, LineSegment line) {}

    record Facing(Edge piece, PlaceId beyond, double gap) {}

    private FacingEdges() {}

    /** Returns the usual gap between neighbouring shapes, taken as the 60th percentile. It is zero if the shapes meet. */
    public static double usualGap(Map<PlaceId, Geometry> shapes) {
        List<Edge> edges = new ArrayList<>();
        shapes.forEach((id, shape) -> Shapes.segments(DouglasPeuckerSimplifier.simplify(shape, 0.5))
                .forEach(line -> edges.add(new Edge(id, line))));
        double[] gaps = within(edges, WIDEST_GAP, SURVEY_STEP).stream()
                .filter(facing -> facing.piece().line().getLength() > SURVEY_STEP / 4)
                .mapToDouble(Facing::gap)
                .sorted()
                .toArray();
        return gaps.length == 0 ? 0 : gaps[gaps.length * 3 / 5];
    }

    /** Finds the place that each piece faces. Only the nearest counts, so two places never face each other across a narrow third. */
    static List<Facing> within(List<Edge> edges, double reach, double step) {
        HPRtree index = new HPRtree();
        edges.forEach(edge -> index.insert(new Envelope(edge.line().p0, edge.line().p1), edge));
        List<Facing> found = new ArrayList<>();
        for (Edge edge : edges) {
            Envelope around = new Envelope(edge.line().p0, edge.line().p1);
            around.expandBy(reach);
            List<Edge> others = new ArrayList<>();
            index.query(around, item -> others.add((Edge) item));
            others.removeIf(other -> other.owner().equals(edge.owner()));
            int pieces = others.isEmpty() ? 0 : (int) Math.ceil(edge.line().getLength() / step);
            for (int i = 0; i < pieces; i++) {
                Coordinate from = edge.line().pointAlong((double) i / pieces);
                Coordinate to = edge.line().pointAlong((i + 1.0) / pieces);
                LineSegment piece = new LineSegment(Shapes.snapped(from.x, from.y), Shapes.snapped(to.x, to.y));
                facing(new Edge(edge.owner(), piece), others, reach).ifPresent(found::add);
            }
        }
        return found;
    }

    private static Optional<Facing> facing(Edge piece, List<Edge> others, double reach) {
        LineSegment line = piece.line();
        Coordinate middle = line.midPoint();
        Edge nearest = Collections.min(
                others, Comparator.comparingDouble(other -> other.line().distance(middle)));
        Coordinate across = nearest.line().closestPoint(middle);
        double gap = across.distance(middle);
        double along = line.project(across).distance(middle);
        return gap <= reach && along <= Math.max(0.5, ASKEW * gap)
                ? Optional.of(new Facing(piece, nearest.owner(), gap))
                : Optional.empty();
    }
}
