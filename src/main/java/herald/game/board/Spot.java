package herald.game.board;

import herald.game.text.PlaceId;
import org.jspecify.annotations.Nullable;

/**
 * Somewhere on the board: a place, one of its named coasts, or a measured point on a table.
 *
 * @param coast such as {@code nc}, or blank
 */
public record Spot(
        @Nullable PlaceId place, String coast, @Nullable Point point) {
    public static Spot of(PlaceId place) {
        return new Spot(place, "", null);
    }

    public static Spot of(PlaceId place, String coast) {
        return new Spot(place, coast, null);
    }

    public static Spot at(double x, double y) {
        return new Spot(null, "", new Point(x, y));
    }
}
