package herald.maps.paint;

import herald.game.board.Point;
import herald.maps.geometry.shapes.Shapes;
import herald.maps.svg.PathData;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LineSegment;

/** Finds the border line between each pair of shapes. Neighbouring shapes must share their edges vertex for vertex. */
final class BorderLines {
    /** A shape and its region, which is null for water and for neutral land. */
    record Side(@Nullable String region, boolean water, Geometry shape) {}

    private record Border(Side one, Side other, String line) {}

    private static final Side OPEN_WATER = new Side(null, true, Shapes.NOTHING);

    private final List<Border> borders = new ArrayList<>();

    BorderLines(List<Side> sides) {
        Map<LineSegment, Integer> sums = new HashMap<>();
        for (int i = 0; i < sides.size(); i++) {
            for (LineSegment edge : Shapes.segments(sides.get(i).shape())) {
                sums.merge(undirected(edge), i + 1, Integer::sum);
            }
        }
        for (int i = 0; i < sides.size(); i++) {
            Side side = sides.get(i);
            SortedMap<Integer, PathData> lines = new TreeMap<>();
            for (LineSegment edge : Shapes.segments(side.shape())) {
                // Each edge maps to the sum of its two sides' numbers, so subtracting this side's number gives the
                // other.
                int other = sums.getOrDefault(undirected(edge), 0) - (i + 1) - 1;
                if (other < i) {
                    lines.computeIfAbsent(other, first -> new PathData(PathData.GEOGRAPHY))
                            .segment(new Point(edge.p0.x, edge.p0.y), new Point(edge.p1.x, edge.p1.y));
                }
            }
            lines.forEach((other, line) ->
                    borders.add(new Border(side, other < 0 ? OPEN_WATER : sides.get(other), line.toString())));
        }
    }

    String atSea() {
        return where((one, other) -> one.water() && other.water());
    }

    String betweenRegions() {
        return where((one, other) ->
                one.region() != null && other.region() != null && !one.region().equals(other.region()));
    }

    private String where(BiPredicate<Side, Side> wanted) {
        return borders.stream()
                .filter(border -> wanted.test(border.one(), border.other()))
                .map(Border::line)
                .collect(Collectors.joining());
    }

    private static LineSegment undirected(LineSegment edge) {
        return edge.p0.compareTo(edge.p1) <= 0 ? edge : new LineSegment(edge.p1, edge.p0);
    }
}
