package herald.maps.geometry.drawing;

import herald.maps.geometry.shapes.Shapes;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.operation.buffer.BufferOp;
import org.locationtech.jts.operation.buffer.BufferParameters;

/** Decides which place gets the area where drawn shapes overlap, as when a sea is a rough patch behind the land. */
final class Overlaps {
    private static final double SLIVER = 2;
    private static final double NEARLY_ALL = 0.9;

    /** A shape that loses more than this fraction of its area is treated as a background to the others, not a slight overlap. */
    private static final double MUCH = 0.05;

    private Overlaps() {}

    /**
     * Gives each overlap to the later shape, unless that would hide the earlier one. Shapes left empty are dropped.
     *
     * @param shapes the shapes, in painting order
     * @param gap the width of the drawing's borders, through which a background shape shows
     */
    static <K> Map<K, Geometry> settle(Map<K, Geometry> shapes, double gap) {
        List<Geometry> drawn = List.copyOf(shapes.values());
        List<Geometry> left = new ArrayList<>(drawn);
        for (int upper = 0; upper < drawn.size(); upper++) {
            for (int lower = 0; lower < upper; lower++) {
                Geometry below = drawn.get(lower);
                double common = Shapes.within(below, drawn.get(upper)).getArea();
                if (common > NEARLY_ALL * below.getArea()) {
                    left.set(upper, Shapes.minus(left.get(upper), below));
                } else if (common > 0) {
                    left.set(lower, Shapes.minus(left.get(lower), drawn.get(upper)));
                }
            }
        }
        Map<K, Geometry> settled = new LinkedHashMap<>();
        int index = 0;
        for (K key : shapes.keySet()) {
            Geometry shape = left.get(index);
            double lost = drawn.get(index++).getArea() - shape.getArea();
            settled.put(key, lost > 0 ? withoutSlivers(shape, lost > MUCH * shape.getArea() ? gap : 0) : shape);
        }
        settled.values().removeIf(Geometry::isEmpty);
        return settled;
    }

    /** Removes thin slivers. A sea behind the land shows through every crack between provinces, and would border them all. */
    private static Geometry withoutSlivers(Geometry shape, double gap) {
        double sliver = Math.max(SLIVER, 0.75 * gap);
        BufferParameters square = new BufferParameters(2, BufferParameters.CAP_FLAT, BufferParameters.JOIN_MITRE, 3);
        Geometry opened = BufferOp.bufferOp(BufferOp.bufferOp(shape, -sliver, square), sliver + 0.3, square);
        return Shapes.within(shape, Shapes.repaired(opened));
    }
}
