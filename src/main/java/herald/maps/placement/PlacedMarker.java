package herald.maps.placement;

import herald.game.board.Point;
import herald.game.scene.Icon;
import herald.game.scene.Marker;
import herald.maps.geometry.shapes.Vectors;
import herald.maps.svg.Box;
import herald.maps.text.Label;
import herald.maps.text.MapFont;
import org.jspecify.annotations.Nullable;

/**
 * A marker that has been given its position.
 *
 * @param box its bounds, without its name
 * @param centre the centre of the counter itself, without its badge
 */
public record PlacedMarker(
        Marker marker,
        Box box,
        Point centre,
        double scale,
        @Nullable Label name) {
    /** How far a badge hangs below its counter, at a scale of 1. */
    public static final double BADGE_DROP = 11;

    private static final double WIDEST_BADGE = 96;

    /** Returns a marker's badge at a scale of 1, centred on the origin. */
    public static Label badge(Marker marker) {
        return Label.fitted(marker.badge(), MapFont.BOLD, marker.badge().length() <= 2 ? 22 : 19, WIDEST_BADGE);
    }

    /** Returns the tag on which a place's value is written, at a scale of 1 and centred on the origin. */
    public static Box valueTag(Marker marker) {
        return Box.around(
                Point.ORIGIN, Math.max(20, Math.rint(badge(marker).box().width() + 10)), 20);
    }

    /** Tells whether the badge is written on the counter's face, in place of a picture. */
    public static boolean hasBadgeOnFace(Marker marker) {
        return (marker.icon() == Icon.GARRISON || marker.icon() == Icon.OUTPOST || marker.icon() == Icon.INCOME)
                && marker.badge().length() <= 2;
    }

    /** Places a marker at the origin. */
    static PlacedMarker of(Marker marker, double scale) {
        double size = scale * prominence(marker.icon());
        if (marker.icon() == Icon.VALUE) {
            Box tag = valueTag(marker);
            return new PlacedMarker(
                    marker,
                    Box.around(Point.ORIGIN, tag.width() * size, tag.height() * size),
                    Point.ORIGIN,
                    size,
                    null);
        }
        boolean hangs = !marker.badge().isBlank() && !hasBadgeOnFace(marker);
        double width = hangs ? Math.max(BoardLayout.COUNTER, badge(marker).box().width() + 8) : BoardLayout.COUNTER;
        double height = BoardLayout.COUNTER + (hangs ? BADGE_DROP : 0);
        Box box = new Box(-width * size / 2, -BoardLayout.COUNTER * size / 2, width * size, height * size);
        return new PlacedMarker(marker, box, Point.ORIGIN, size, null);
    }

    PlacedMarker over(Label label) {
        return named(label.at(new Point(centre.x(), box.bottom() + label.box().height() / 2)));
    }

    PlacedMarker named(Label label) {
        return new PlacedMarker(marker, box, centre, scale, label);
    }

    /** Puts another marker of the same size in this position. */
    PlacedMarker showing(Marker other) {
        return new PlacedMarker(other, box, centre, scale, name);
    }

    /** Moves the top left corner of its extent to that of the box. */
    PlacedMarker in(Box position) {
        double right = position.left() - extent().left();
        double down = position.top() - extent().top();
        Label movedName =
                name == null ? null : name.at(Vectors.shifted(name.box().centre(), right, down));
        return new PlacedMarker(marker, box.moved(right, down), Vectors.shifted(centre, right, down), scale, movedName);
    }

    /** Returns the marker's bounds, including its name. */
    public Box extent() {
        return name == null ? box : box.union(name.box());
    }

    private static double prominence(Icon icon) {
        return switch (icon) {
            case INCOME -> 0.62;
            case GARRISON, MUD, SNOW, SANDSTORM, STORM -> 0.72;
            case OUTPOST, STAND_OFF -> 0.82;
            case BATTLE, CAPITAL, VALUE -> 1.1;
            default -> 1;
        };
    }
}
