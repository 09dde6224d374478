package herald.maps.geometry.shapes;

import herald.game.board.Route;
import herald.game.text.PlaceId;

/** An unordered pair of places. */
public record PlacePair(PlaceId one, PlaceId other) implements Comparable<PlacePair> {
    public static PlacePair of(PlaceId one, PlaceId other) {
        return one.compareTo(other) <= 0 ? new PlacePair(one, other) : new PlacePair(other, one);
    }

    public static PlacePair of(Route route) {
        return of(route.from(), route.to());
    }

    @Override
    public int compareTo(PlacePair pair) {
        int first = one.compareTo(pair.one);
        return first != 0 ? first : other.compareTo(pair.other);
    }
}
