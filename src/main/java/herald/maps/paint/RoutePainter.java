package herald.maps.paint;

import herald.game.board.Board;
import herald.game.board.Point;
import herald.game.board.Route;
import herald.maps.geometry.Geography;
import herald.maps.style.NeutralColours;
import herald.maps.svg.PathData;
import herald.maps.svg.SvgTag;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Draws routes, links, barriers and the borders of regions. */
final class RoutePainter {
    private RoutePainter() {}

    /** Draws the routes that pass the test, as lines between their places' anchors. */
    static Layer routes(Board board, Geography geography, double scale, Predicate<Route> drawn) {
        Map<Route.Style, PathData> lines = new EnumMap<>(Route.Style.class);
        for (Route route : board.routes()) {
            if (drawn.test(route) && geography.shows(route)) {
                boolean afloat = board.place(route.from()).terrain().isWater()
                        || board.place(route.to()).terrain().isWater();
                Route.Style style =
                        route.style() == Route.Style.BORDER && afloat ? Route.Style.SEA_LANE : route.style();
                lines.computeIfAbsent(style, first -> new PathData(1))
                        .move(geography.anchor(route.from()))
                        .line(geography.anchor(route.to()));
            }
        }
        Layer layer = new Layer();
        lines.forEach((style, line) -> route(layer, style, line.toString(), scale));
        return layer;
    }

    /** Draws a route. The styles differ in line pattern as well as colour, for colour-blind readers. */
    static void route(Layer layer, Route.Style style, String line, double scale) {
        layer.show(style);
        SvgTag path = SvgTag.path(line);
        layer.add(
                switch (style) {
                    case BORDER -> path.line(NeutralColours.FADED, 2 * scale);
                    case ROAD -> path.line(NeutralColours.INK, 2.2 * scale);
                    case TRADE -> path.line(NeutralColours.RED, 3 * scale).dashed(13 * scale, 5 * scale);
                    case RIVER -> path.line(NeutralColours.RIVER, 5 * scale);
                    case SEA_LANE ->
                        path.line(NeutralColours.SEA_INK, 2 * scale).dashed(0.1, 6 * scale);
                });
        if (style == Route.Style.RIVER) {
            layer.add(SvgTag.path(line).line(NeutralColours.SHALLOWS, 1.4 * scale));
        }
    }

    static void link(Layer layer, Point start, Point end, double scale) {
        String line = PathData.through(List.of(start, end));
        layer.show(Feature.LINK);
        layer.add(SvgTag.path(line).line(NeutralColours.PAPER, 4.5 * scale, 0.7));
        layer.add(SvgTag.path(line).line(NeutralColours.REGION, 2 * scale).dashed(3 * scale, 4.5 * scale));
        for (Point tip : List.of(start, end)) {
            layer.add(SvgTag.circle(tip, 3 * scale).fill(NeutralColours.REGION).stroke(NeutralColours.PAPER, 1));
        }
    }

    static void regionBorder(Layer layer, String line, double scale) {
        if (!line.isEmpty()) {
            SvgTag border = SvgTag.path(line).line(NeutralColours.REGION, 2.4 * scale, 0.6);
            layer.add(border.dashed(9 * scale, 5 * scale).joinsAndCaps("bevel", "butt"));
            layer.show(Feature.REGION);
        }
    }

    static void barrier(Layer layer, String line, double scale) {
        layer.show(Feature.BARRIER);
        SvgTag ticks = SvgTag.path(line).line(NeutralColours.INK, 9 * scale).dashed(1.8 * scale, 3.2 * scale);
        layer.add(ticks.set("stroke-linecap", "butt").set("stroke-opacity", 0.75));
        layer.add(SvgTag.path(line).line(NeutralColours.INK, 2.6 * scale));
    }
}
