package herald.maps.placement;

import static java.util.Objects.requireNonNull;

import herald.game.board.Point;
import herald.game.scene.Footprint;
import herald.game.scene.Marker;
import herald.game.text.ForceId;
import herald.maps.geometry.shapes.Vectors;
import herald.maps.svg.Box;
import herald.maps.text.Label;
import herald.maps.text.MapFont;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Places the markers on a table. Units lie exactly as measured, and loose counters and names fit around them. */
record TableMarkerLayout(Tabletop table, CollisionIndex occupied) {
    /** The room around a unit for the point that marks its front, in pixels. */
    static final double FRONT_POINT = 7;

    private static final double NAME_SIZE = 22;
    private static final double SMALLER_NAME = 19;
    private static final double WIDEST_NAME = 300;
    private static final double SEARCH_LIMIT = 400;
    /** The furthest that a counter may move to find room, in pixels. A larger shift would misrepresent its position. */
    private static final double FURTHEST_SHIFT = 40;

    List<PlacedMarker> of(List<Marker> markers) {
        List<PlacedMarker> pieces = new ArrayList<>();
        for (Marker marker : markers) {
            Footprint ground = marker.footprint();
            if (ground != null) {
                Box box = table.extent(pixels(marker), ground);
                pieces.add(new PlacedMarker(marker, box, pixels(marker), 1, null));
                occupied.claim(box.grown(FRONT_POINT));
            }
        }
        for (Marker marker : markers) {
            if (marker.footprint() == null) {
                PlacedMarker piece = PlacedMarker.of(marker, 0.9);
                Point at = pixels(marker);
                Box preferred = piece.box().moved(at.x(), at.y());
                Box found = BestPosition.near(preferred, 1, FURTHEST_SHIFT, box -> 0, occupied::cost)
                        .box();
                pieces.add(piece.in(found));
                occupied.claim(found);
            }
        }
        return pieces.stream().map(this::name).toList();
    }

    /** Gives a cost to a name in the margin, which is kept for the grid's numbers. */
    private double overhang(Box name) {
        return SEARCH_LIMIT * Math.max(0, 1 - table.surface().overlap(name) / name.area());
    }

    private Point pixels(Marker marker) {
        return table.pixels(requireNonNull(marker.at().point()));
    }

    /** Puts a unit's name behind it, since the arrows are at its front. */
    PlacedMarker name(PlacedMarker unit) {
        ForceId force = unit.marker().force();
        if (force == null) {
            return unit;
        }
        Footprint ground = unit.marker().footprint();
        String badge = ground == null ? "" : unit.marker().badge();
        Label line = Label.fitted(
                badge.isBlank() ? force.name() : force.name() + " · " + badge, MapFont.BOLD, NAME_SIZE, WIDEST_NAME);
        Label broken = line.broken().orElse(line);
        Point rear = Vectors.ahead(unit.centre(), ground == null ? 180 : ground.facing() + 180, 9);
        ToDoubleFunction<Box> straying =
                box -> Math.abs(box.centre().x() - unit.centre().x()) / 4 + overhang(box);
        Label best = line;
        double least = Double.MAX_VALUE;
        for (Label form : List.of(line, broken, broken.sized(SMALLER_NAME))) {
            BestPosition position =
                    BestPosition.near(form.at(rear).box().grown(1), 1.5, SEARCH_LIMIT, straying, occupied::cost);
            double cost = position.cost() + (line.size() - form.size()) * 6;
            if (cost < least) {
                least = cost;
                best = form.at(position.box().centre());
            }
        }
        occupied.claim(best.box().grown(2));
        return unit.named(best);
    }
}
