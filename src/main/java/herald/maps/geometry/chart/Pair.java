package herald.maps.geometry.chart;

import herald.game.board.Route;
import herald.game.text.PlaceId;

/** Two places, in no particular direction. */
public record Pair(PlaceId one, PlaceId other) implements Comparable<Pair> {
    public static Pair of(PlaceId one, PlaceId other) {
        return one.compareTo(other) <= 0 ? new Pair(one, other) : new Pair(other, one);
    }

    public static Pair of(Route route) {
        return of(route.from(), route.to());
    }

    @Override
    public int compareTo(Pair pair) {
        int first = one.compareTo(pair.one);
        return first != 0 ? first : other.compareTo(pair.other);
    }
}
