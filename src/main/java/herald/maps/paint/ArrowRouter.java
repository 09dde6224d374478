package herald.maps.paint;

import static java.util.Objects.requireNonNull;

import herald.game.board.Point;
import herald.game.board.Spot;
import herald.game.board.Symbol;
import herald.game.scene.Arrow;
import herald.game.text.ForceId;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.Value;
import herald.maps.geometry.shapes.Vectors;
import herald.maps.paint.CourseSearch.Aim;
import herald.maps.paint.CourseSearch.Course;
import herald.maps.placement.BoardLayout;
import herald.maps.placement.PlaceLayout;
import herald.maps.placement.PlacedMarker;
import herald.maps.placement.SummedAreaTable;
import herald.maps.placement.Tabletop;
import herald.maps.svg.Box;
import herald.maps.text.Label;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Routes each arrow from the counter that was given the order to its target. */
final class ArrowRouter {
    /** The points where a support arrow may join a move, as fractions of the move's length, best first. */
    private static final List<Double> JOINTS = List.of(0.55, 0.4, 0.7);

    private static final double BESIDE_THE_NAME = 26;
    private static final double ROUNDABOUT = 20;

    private final BoardLayout layout;
    private final @Nullable Tabletop table;
    private final Obstacles obstacles;
    private final double scale;
    /** The counters by place. Units on a wargames table have no place and are under the empty key. */
    private final Map<Optional<PlaceId>, List<PlacedMarker>> markers;

    private final Set<List<Spot>> wanted = new HashSet<>();

    /** The bends in use between two places, so that no arrow hides another. */
    private final Map<List<Spot>, Set<Double>> bowsTaken = new HashMap<>();

    private final Map<Spot, Integer> arrivals = new HashMap<>();
    /** The moves by their start and end, for the supports and convoys that join them. */
    private final Map<List<Spot>, ArrowPath> moves = new HashMap<>();

    ArrowRouter(BoardLayout layout, @Nullable Tabletop table, List<PlacedMarker> pieces, double scale) {
        this.scale = scale;
        this.layout = layout;
        this.table = table;
        markers = pieces.stream()
                .collect(Collectors.groupingBy(
                        piece -> Optional.ofNullable(piece.marker().at().place())));
        List<Box> counters = Stream.concat(
                        pieces.stream().map(PlacedMarker::box),
                        layout.places().stream()
                                .filter(place -> place.place().symbol() != Symbol.SUPPLY_CENTRE)
                                .flatMap(place -> Stream.ofNullable(place.symbol())))
                .toList();
        List<Box> forceNames = pieces.stream()
                .flatMap(piece -> Stream.ofNullable(piece.name()))
                .map(Label::box)
                .toList();
        // On a wargames table an arrow shows a measured move, so it is not routed around names. The names move instead.
        obstacles = table == null
                ? new Obstacles(layout.writing(), forceNames, counters)
                : new Obstacles(List.of(), List.of(), counters);
    }

    /** Returns the arrows in the order in which they are to be drawn. */
    List<RoutedArrow> route(List<Arrow> arrows) {
        List<Arrow> drawable = arrows.stream()
                .filter(arrow -> arrow.path().size() > 1
                        && arrow.path().stream().allMatch(spot -> locate(spot).isPresent()))
                .toList();
        List<Arrow> marches = drawable.stream()
                .filter(arrow -> !helps(arrow))
                .sorted(Comparator.comparing(arrow -> !arrow.failed()))
                .toList();
        for (Arrow arrow : marches) {
            arrivals.merge(last(arrow), 1, Integer::sum);
            wanted.add(ends(arrow.path().get(0), last(arrow)));
        }
        List<RoutedArrow> routed = new ArrayList<>();
        marches.forEach(arrow -> routed.add(new RoutedArrow(arrow, march(arrow), scale)));
        drawable.stream()
                .filter(ArrowRouter::helps)
                .forEach(arrow -> routed.add(new RoutedArrow(arrow, help(arrow), scale)));
        routed.removeIf(arrow -> arrow.course().length() <= 1);
        return routed;
    }

    /** Returns a spot's position on the map, or empty if its place is no longer on the board. */
    Optional<Point> locate(Spot spot) {
        if (spot.point() != null) {
            return Optional.ofNullable(table).map(surface -> surface.pixels(requireNonNull(spot.point())));
        }
        return layout.at(spot.place())
                .map(placeLayout -> layout.isPointToPoint()
                        ? placeLayout.anchor()
                        : placeLayout.site().coasts().getOrDefault(spot.coast(), placeLayout.counterPoint()));
    }

    private ArrowPath march(Arrow arrow) {
        List<Point> stages = new ArrayList<>(
                arrow.path().stream().map(spot -> locate(spot).orElseThrow()).toList());
        stages.set(0, start(arrow));
        List<Spot> ends = ends(arrow.path().get(0), last(arrow));
        List<SummedAreaTable> rooms = arrow.path().stream()
                .flatMap(spot -> layout.at(spot.place()).stream())
                .map(PlaceLayout::room)
                .toList();
        double gap = table == null && arrivals.getOrDefault(last(arrow), 0) > 1 ? 9 * scale : 0;
        Aim aim = new Aim(arrow.kind(), gap, layout.isPointToPoint() ? 0.6 : 0.2, rooms);
        CourseSearch search = new CourseSearch(aim, obstacles, stages, scale);
        if (table != null) {
            search.offer(new ArrowPath(stages), 0, 0);
        } else {
            List<Double> bows = freeBows(ends, stages.size());
            search.bend(stages, bows, stages.size() > 2 ? ROUNDABOUT : 0);
            if (stages.size() > 2) {
                straighten(stages, rooms);
                search.bend(stages, bows, 0);
            }
            for (Point aside : besideTheName(last(arrow))) {
                stages.set(stages.size() - 1, aside);
                search.bend(stages, bows, BESIDE_THE_NAME);
            }
        }
        Course course = search.best();
        bowsTaken.computeIfAbsent(ends, first -> new HashSet<>()).add(course.bow());
        moves.put(ends, course.line());
        return course.line();
    }

    /** Pulls each intermediate stage of a march towards the straight line, as far as it stays well inside its province. */
    private void straighten(List<Point> stages, List<SummedAreaTable> rooms) {
        for (int i = 1; i + 1 < rooms.size() && !layout.isPointToPoint(); i++) {
            Point usual = stages.get(i);
            Point direct = Vectors.between(stages.get(i - 1), stages.get(i + 1), 0.5);
            for (int tenth = 1; tenth <= 10; tenth++) {
                Point nearer = Vectors.between(usual, direct, tenth / 10.0);
                if (rooms.get(i).share(Box.around(nearer, 24 * scale, 24 * scale)) > 0.99) {
                    stages.set(i, nearer);
                }
            }
        }
    }

    /** Returns alternative targets in a province, for a move that its name obstructs. A named coast has no alternatives. */
    private List<Point> besideTheName(Spot end) {
        PlaceLayout place = layout.at(end.place()).orElse(null);
        if (place == null || layout.isPointToPoint() || !end.coast().isEmpty()) {
            return List.of();
        }
        Box name = place.name().box().grown(14 * scale);
        return Stream.of(name.left(), name.right())
                .flatMap(x -> Stream.of(new Point(x, name.centre().y()), new Point(x, name.bottom())))
                .filter(at -> place.room().share(Box.around(at, 12 * scale, 12 * scale)) > 0.9)
                .toList();
    }

    /**
     * Returns the bends still available to a move. Opposing moves each bend to their right, and a march through several points of a
     * point-to-point map bends only slightly.
     */
    private List<Double> freeBows(List<Spot> ends, int stages) {
        boolean opposed = wanted.contains(List.of(ends.get(1), ends.get(0)));
        Set<Double> taken = bowsTaken.getOrDefault(ends, Set.of());
        List<Double> free = CourseSearch.BOWS.stream()
                .filter(bow -> !taken.contains(bow) && (bow > 0 || !opposed))
                .filter(bow -> stages == 2 || !layout.isPointToPoint() || Math.abs(bow) < 0.5)
                .toList();
        return free.isEmpty() ? CourseSearch.BOWS : free;
    }

    private ArrowPath help(Arrow arrow) {
        List<Spot> path = arrow.path();
        Point start = start(arrow);
        Point helped = locate(path.get(1)).orElseThrow();
        Aim aim = new Aim(arrow.kind(), 0, 1.5, List.of());
        if (path.size() == 2) {
            List<PlacedMarker> there = markersAt(path.get(1));
            List<Point> stages =
                    List.of(start, there.isEmpty() ? helped : there.get(0).centre());
            return new CourseSearch(aim, obstacles, stages, scale)
                    .bend(stages, CourseSearch.BOWS, 0)
                    .best()
                    .line();
        }
        ArrowPath straight = new ArrowPath(List.of(helped, locate(last(arrow)).orElseThrow()));
        ArrowPath joined = moves.getOrDefault(ends(path.get(1), last(arrow)), straight);
        List<Point> joints =
                arrow.kind() == Arrow.Kind.CONVOY && joined.points().size() > 2
                        ? List.of(Collections.min(
                                joined.points().subList(1, joined.points().size() - 1),
                                Comparator.comparingDouble(point -> Vectors.distance(point, start))))
                        : JOINTS.stream()
                                .map(share -> joined.at(joined.length() * share))
                                .toList();
        CourseSearch search =
                new CourseSearch(aim, obstacles, List.of(start, helped, joined.end(), joints.get(0)), scale);
        // If the army's arrow passes through the convoying fleet, a ring is drawn around the fleet instead of an arrow.
        double ring = 27 * scale;
        if (arrow.kind() == Arrow.Kind.CONVOY && Vectors.distance(start, joints.get(0)) < ring) {
            List<Point> round = IntStream.rangeClosed(0, 24)
                    .mapToObj(i -> Vectors.ahead(start, 180 + 15 * i, ring))
                    .toList();
            return search.offer(new ArrowPath(round), 0, 0).best().line();
        }
        for (int i = 0; i < joints.size(); i++) {
            search.bend(List.of(start, joints.get(i)), CourseSearch.BOWS, 4 * i);
        }
        return search.best().line();
    }

    /** Starts an arrow at the counter that the order names, or else at its player's first counter in that place. */
    private Point start(Arrow arrow) {
        Spot from = arrow.path().get(0);
        return markersAt(from).stream()
                .filter(piece -> arrow.player().equals(piece.marker().player()) && from.point() == null)
                .min(Comparator.comparing(
                        piece -> !mentions(arrow.title(), piece.marker().force())))
                .filter(piece -> !layout.isPointToPoint() || piece.marker().force() != null)
                .map(PlacedMarker::centre)
                .orElseGet(() -> locate(from).orElseThrow());
    }

    private static boolean mentions(Value title, @Nullable ForceId force) {
        return title.equals(force)
                || (title instanceof Message message
                        && message.parts().values().stream().anyMatch(part -> mentions(part, force)));
    }

    private List<PlacedMarker> markersAt(Spot spot) {
        return markers.getOrDefault(Optional.ofNullable(spot.place()), List.of());
    }

    /** Identifies a move without its coasts, because a support need not name them. */
    private static List<Spot> ends(Spot from, Spot to) {
        return Stream.of(from, to)
                .map(spot -> spot.place() == null ? spot : Spot.of(spot.place()))
                .toList();
    }

    private static Spot last(Arrow arrow) {
        return arrow.path().get(arrow.path().size() - 1);
    }

    private static boolean helps(Arrow arrow) {
        return ArrowPainter.helps(arrow.kind());
    }
}
