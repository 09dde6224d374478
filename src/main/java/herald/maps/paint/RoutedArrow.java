package herald.maps.paint;

import herald.game.board.Colour;
import herald.game.board.Point;
import herald.game.scene.Arrow;
import herald.maps.geometry.shapes.Vectors;
import herald.maps.svg.Box;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** An order and the line that its arrow takes, up to the tip. */
record RoutedArrow(Arrow arrow, ArrowPath course, double scale) {
    private static final double CROSS_RADIUS = 12;
    private static final double STEP = 4;

    /** Covers the arrow with small boxes, for names to keep clear of. */
    Stream<Box> trail() {
        double side = 2 * ArrowPainter.margin(arrow.kind(), scale) + STEP;
        double head = 2 * ArrowPainter.headRadius(arrow.kind()) * scale + STEP;
        return Stream.concat(
                IntStream.rangeClosed(0, (int) (course.length() / (2 * STEP)))
                        .mapToObj(i -> Box.around(course.at(2 * STEP * i), side, side)),
                Stream.of(
                        Box.around(ArrowPainter.headCentre(arrow.kind(), course, course.length(), scale), head, head)));
    }

    /** Draws the arrow, with a gap wherever it could not be routed around a name. */
    void draw(Layer layer, Colour colour, Obstacles all) {
        List<Box> writing = Obstacles.within(all.names(), surroundings(), ArrowPainter.margin(arrow.kind(), scale));
        ArrowPainter.draw(layer, arrow.kind(), arrow.failed(), course, writing, colour, scale);
    }

    void crossOut(Layer layer, Obstacles all) {
        double bearing = Vectors.bearing(course.at(course.length() - 40 * scale), course.end());
        ArrowPainter.cross(layer, crossing(all.within(surroundings(), 0)), bearing, scale);
    }

    private Box surroundings() {
        return Box.holding(course.points()).grown(80 * scale);
    }

    /** Finds where to cross the order out: on the shaft near the head, or else as close beside it as there is room. */
    private Point crossing(Obstacles obstacles) {
        double usual = Math.max(course.length() * 0.6, course.length() - 32 * scale);
        List<Point> onShaft = IntStream.rangeClosed(0, (int) (course.length() / STEP))
                .mapToObj(i -> STEP * i)
                .sorted(Comparator.comparingDouble(along -> Math.abs(along - usual) * (along > usual ? 3 : 1)))
                .map(course::at)
                .toList();
        Point centre = course.at(usual);
        Supplier<Stream<Point>> beside =
                () -> IntStream.range(12, 192).mapToObj(i -> Vectors.ahead(centre, 30 * i, i / 3.0 * scale));
        return Stream.concat(onShaft.stream(), beside.get().limit(60))
                .filter(at -> !obstacles.hasWritingNear(at, CROSS_RADIUS * scale))
                .filter(at -> !obstacles.hasCounterNear(at, 4 * scale))
                .findFirst()
                .or(() -> Stream.concat(onShaft.stream(), beside.get())
                        .filter(at -> !obstacles.hasWritingNear(at, CROSS_RADIUS * scale))
                        .findFirst())
                .orElse(centre);
    }
}
