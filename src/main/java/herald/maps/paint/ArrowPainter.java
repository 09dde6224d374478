package herald.maps.paint;

import herald.game.board.Colour;
import herald.game.board.Point;
import herald.game.scene.Arrow;
import herald.maps.geometry.shapes.Vectors;
import herald.maps.style.Lab;
import herald.maps.style.NeutralColours;
import herald.maps.svg.Box;
import herald.maps.svg.PathData;
import herald.maps.svg.SvgTag;
import java.util.List;
import java.util.stream.Collectors;

/** Draws arrows. The kinds of order differ in line and head, since the colour shows whose order it is. */
final class ArrowPainter {
    private static final double HEAD = 17;
    private static final double EDGE = 2.6;

    private ArrowPainter() {}

    static boolean helps(Arrow.Kind kind) {
        return kind == Arrow.Kind.SUPPORT || kind == Arrow.Kind.CONVOY;
    }

    /** Returns how far the middle of a shaft must stay from a name. */
    static double margin(Arrow.Kind kind, double scale) {
        return (width(kind) + EDGE) / 2 * scale + 2;
    }

    /** Returns the radius of an arrowhead's bounding circle, at a scale of 1. */
    static double headRadius(Arrow.Kind kind) {
        return helps(kind) ? 8.5 : kind == Arrow.Kind.CHARGE ? 17 : 12;
    }

    static Point headCentre(Arrow.Kind kind, ArrowPath course, double tip, double scale) {
        return course.at(tip - (helps(kind) ? 0 : headRadius(kind) - 1) * scale);
    }

    /** Draws one arrow, which is thinner if its order failed. The shaft skips the gaps. */
    static void draw(
            Layer layer, Arrow.Kind kind, boolean failed, ArrowPath course, List<Box> gaps, Colour side, double scale) {
        Colour colour = failed ? NeutralColours.paler(side, 0.15) : side;
        Colour edge = Lab.of(side).lightness() < 56 ? NeutralColours.WHITE : NeutralColours.INK;
        ArrowPath shaft = course.between(0, course.length() - (helps(kind) ? 5 : HEAD * 0.7) * scale);
        double bearing = Vectors.bearing(shaft.end(), course.end());
        String line = shaft.outside(gaps).stream()
                .map(piece -> PathData.through(piece.points()))
                .collect(Collectors.joining());
        double width = scale * (failed ? Math.min(3.8, width(kind)) : width(kind));
        layer.show(kind);
        String id = layer.definePath(line);
        layer.add(dashed(SvgTag.use(id).line(edge, width + EDGE * scale), kind, scale));
        layer.add(dashed(SvgTag.use(id).line(colour, width), kind, scale));
        if (kind == Arrow.Kind.SAIL) {
            layer.add(
                    SvgTag.use(id).line(NeutralColours.on(colour), 2.2 * scale).dashed(0.1, 7 * scale));
        }
        layer.add(SvgTag.path(head(kind))
                .at(course.end(), scale, bearing)
                .fill(kind == Arrow.Kind.RETREAT ? NeutralColours.WHITE : colour)
                .stroke(kind == Arrow.Kind.RETREAT ? NeutralColours.INK : edge, 1.2));
    }

    static void cross(Layer layer, Point failure, double bearing, double scale) {
        layer.show(Feature.FAILURE);

        String cross = "M-5.5-5.5l11 11m0-11l-11 11";
        Layer both = new Layer()
                .add(SvgTag.path(cross).line(NeutralColours.WHITE, 6))
                .add(SvgTag.path(cross).line(NeutralColours.RED, 3.2));
        layer.add(layer.shared(both).at(failure, scale, bearing));
    }

    private static double width(Arrow.Kind kind) {
        return switch (kind) {
            case MOVE, SAIL -> 5.6;
            case CHARGE -> 7;
            case RETREAT, CONVOY -> 3.8;
            case SUPPORT, FIRE -> 3;
        };
    }

    private static SvgTag dashed(SvgTag line, Arrow.Kind kind, double scale) {
        return switch (kind) {
            case MOVE, SAIL, CHARGE -> line;
            case RETREAT -> line.dashed(4 * scale, 8 * scale);
            case SUPPORT -> line.dashed(8 * scale, 7 * scale);
            case CONVOY -> line.dashed(0.1, 8 * scale);
            case FIRE -> line.dashed(14 * scale, 6 * scale);
        };
    }

    /** Returns an arrowhead that points up, with its tip at the origin. */
    private static String head(Arrow.Kind kind) {
        return switch (kind) {
            case MOVE, SAIL, RETREAT -> "M0 0l9 18-9-4-9 4z";
            case CHARGE -> "M0 0l11 15-6-1 6 12-11-4-11 4 6-12-6 1z";
            case SUPPORT -> "M-6 0a6 6 0 0 0 12 0 6 6 0 0 0-12 0z";
            case CONVOY -> "M0-8l7 8-7 8-7-8z";
            case FIRE -> "M0 0l5 14-5-2-5 2z";
        };
    }
}
