package herald.maps.placement;

import herald.maps.geometry.shapes.Shapes;
import herald.maps.svg.Box;
import java.util.List;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;

/** A summed-area table of a shape, which gives the fraction of any box that lies inside the shape in four look-ups. */
public final class SummedAreaTable {
    private static final double FINEST = 2;
    private static final double MOST_CELLS_ACROSS = 160;

    private final Box bounds;
    private final double cell;
    private final int columns;
    private final int rows;
    private final int[] sums;

    /** Builds the table for a set of shapes, which must not overlap. */
    public SummedAreaTable(List<Geometry> shapes) {
        this(shapes, MOST_CELLS_ACROSS);
    }

    SummedAreaTable(List<Geometry> shapes, double mostCellsAcross) {
        Envelope all = new Envelope();
        shapes.forEach(shape -> all.expandToInclude(shape.getEnvelopeInternal()));
        bounds = all.isNull() ? new Box(0, 0, 0, 0) : Box.of(all);
        cell = Math.max(FINEST, Math.sqrt(bounds.area()) / mostCellsAcross);
        columns = (int) (bounds.width() / cell) + 1;
        rows = (int) (bounds.height() / cell) + 1;
        boolean[] crossings = new boolean[(columns + 1) * rows];
        shapes.forEach(shape -> Shapes.segments(shape).forEach(edge -> cross(edge.p0, edge.p1, crossings)));
        sums = new int[(columns + 1) * (rows + 1)];
        for (int row = 0; row < rows; row++) {
            sumRow(row, crossings);
        }
    }

    public Box bounds() {
        return bounds;
    }

    public double area() {
        return sums[sums.length - 1] * cell * cell;
    }

    /** Returns a share from 0, for a box that is wholly outside, to 1 for a box that is wholly inside. */
    public double share(Box box) {
        int left = (int) Math.round((box.left() - bounds.left()) / cell);
        int top = (int) Math.round((box.top() - bounds.top()) / cell);
        int right = Math.max(left + 1, (int) Math.round((box.right() - bounds.left()) / cell));
        int bottom = Math.max(top + 1, (int) Math.round((box.bottom() - bounds.top()) / cell));
        int inside = sum(right, bottom) - sum(left, bottom) - sum(right, top) + sum(left, top);
        return inside / ((double) (right - left) * (bottom - top));
    }

    private int sum(int column, int row) {
        return sums[Math.max(0, Math.min(row, rows)) * (columns + 1) + Math.max(0, Math.min(column, columns))];
    }

    /** Marks where an edge crosses the middle of each row. Inside and outside swap at each mark. */
    private void cross(Coordinate from, Coordinate to, boolean[] crossings) {
        int first = (int) Math.round((Math.min(from.y, to.y) - bounds.top()) / cell);
        int last = (int) Math.round((Math.max(from.y, to.y) - bounds.top()) / cell);
        for (int row = first; row < Math.min(last, rows); row++) {
            double x = from.x + (bounds.top() + (row + 0.5) * cell - from.y) / (to.y - from.y) * (to.x - from.x);
            int column = Math.max(0, Math.min(columns, (int) Math.round((x - bounds.left()) / cell)));
            crossings[row * (columns + 1) + column] ^= true;
        }
    }

    private void sumRow(int row, boolean[] crossings) {
        boolean inside = false;
        int soFar = 0;
        for (int at = row * (columns + 1); at < row * (columns + 1) + columns; at++) {
            inside ^= crossings[at];
            soFar += inside ? 1 : 0;
            sums[at + columns + 2] = sums[at + 1] + soFar;
        }
    }
}
