package herald.maps.geometry.layout;

import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** The points of the places while they are being laid out, in units of one ordinary route. */
final class DraftLayout {
    final BoardGraph graph;
    final double[] x;
    final double[] y;

    /** The third coordinate, which is zero except while a board is laid out on a sphere. */
    final double[] z;

    final BitSet pinned = new BitSet();

    DraftLayout(BoardGraph graph) {
        this.graph = graph;
        x = new double[graph.size()];
        y = new double[graph.size()];
        z = new double[graph.size()];
    }

    DraftLayout copy() {
        DraftLayout copy = new DraftLayout(graph);
        copy.take(this, IntStream.range(0, x.length).toArray());
        copy.pinned.or(pinned);
        return copy;
    }

    void take(DraftLayout other, int[] places) {
        for (int place : places) {
            put(place, other.x[place], other.y[place]);
        }
    }

    void put(int place, double newX, double newY) {
        x[place] = newX;
        y[place] = newY;
    }

    static double middle(double[] axis, int[] places) {
        return Arrays.stream(places).mapToDouble(place -> axis[place]).average().orElse(0);
    }

    double distance(int one, int other) {
        return Point2D.distance(x[one], y[one], x[other], y[other]);
    }

    /** Tells whether the line from a to b crosses that from c to d. Lines that share a place do not cross. */
    boolean cross(int a, int b, int c, int d) {
        boolean sharesAnEnd = a == c || a == d || b == c || b == d;
        return !sharesAnEnd && side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0;
    }

    double squaredDistanceToLine(int place, int from, int to) {
        return Line2D.ptSegDistSq(x[from], y[from], x[to], y[to], x[place], y[place]);
    }

    /** Counts the crossings among the routes of one connected part. */
    int crossings(int[] part) {
        List<BoardGraph.Edge> edges = graph.edges(part);
        int count = 0;
        for (int i = 0; i < edges.size(); i++) {
            BoardGraph.Edge edge = edges.get(i);
            for (BoardGraph.Edge other : edges.subList(0, i)) {
                count += cross(edge.from(), edge.to(), other.from(), other.to()) ? 1 : 0;
            }
        }
        return count;
    }

    private double side(int from, int to, int place) {
        return (x[to] - x[from]) * (y[place] - y[from]) - (y[to] - y[from]) * (x[place] - x[from]);
    }
}
