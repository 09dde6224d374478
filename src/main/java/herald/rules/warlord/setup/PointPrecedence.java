package herald.rules.warlord.setup;

import herald.game.board.Board;
import herald.game.board.Point;
import herald.game.text.PlaceId;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;

/**
 * Ranks the points by their properties on the map, so that a tie between two points does not depend on their names or
 * the order of the rows (W38). The richer point comes first, then the one with more routes, and then their neighbours
 * are compared in the same way.
 */
final class PointPrecedence {
    /**
     * The greatest distance at which surroundings are compared. Points that still tie are ranked by their X and Y or,
     * if they have none, by their rows.
     */
    private static final int FURTHEST_COMPARED = 6;

    private PointPrecedence() {}

    static Comparator<PlaceId> of(
            Collection<MapPoint> points, Function<PlaceId, List<Connection>> routes, Board board) {
        Map<PlaceId, Integer> ranks = ranks(
                points,
                Comparator.comparingDouble((MapPoint point) -> -point.income())
                        .thenComparingInt(point -> -routes.apply(point.id()).size())
                        .thenComparing(MapPoint::kind)
                        .thenComparing(MapPoint::feature));
        for (int distance = 1; distance <= FURTHEST_COMPARED; distance++) {
            Map<PlaceId, Integer> last = ranks;
            Map<PlaceId, int[]> around = new HashMap<>();
            points.forEach(point -> around.put(
                    point.id(),
                    routes.apply(point.id()).stream()
                            .mapToInt(route -> last.getOrDefault(route.to(), 0))
                            .sorted()
                            .toArray()));
            ranks = ranks(
                    points,
                    Comparator.comparing((MapPoint point) -> last.get(point.id()))
                            .thenComparing(point -> around.get(point.id()), Arrays::compare));
        }
        Map<PlaceId, Integer> bySurroundings = ranks;
        Map<PlaceId, Point> drawnAt = new HashMap<>();
        board.places().forEach(place -> Optional.ofNullable(place.at()).ifPresent(at -> drawnAt.put(place.id(), at)));
        Map<PlaceId, Integer> settled = ranks(
                points,
                Comparator.comparing((MapPoint point) -> bySurroundings.get(point.id()))
                        .thenComparing(
                                point -> drawnAt.get(point.id()),
                                Comparator.nullsLast(
                                        Comparator.comparingDouble(Point::x).thenComparingDouble(Point::y))));
        return Comparator.comparingInt(place -> settled.getOrDefault(place, 0));
    }

    private static Map<PlaceId, Integer> ranks(Collection<MapPoint> points, Comparator<MapPoint> order) {
        Map<MapPoint, Integer> firstOfItsKind = new TreeMap<>(order);
        Map<PlaceId, Integer> ranks = new HashMap<>();
        points.stream()
                .sorted(order)
                .forEach(point -> ranks.put(point.id(), firstOfItsKind.computeIfAbsent(point, any -> ranks.size())));
        return ranks;
    }
}
