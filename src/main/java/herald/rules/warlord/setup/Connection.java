package herald.rules.warlord.setup;

import herald.game.text.PlaceId;

/**
 * A route, as seen from one of its ends.
 *
 * @param cost the route's own movement cost, which replaces the cost of the point entered, or 0 if it has none
 */
public record Connection(PlaceId to, By by, int cost) {
    public enum By {
        ROAD,
        TRADE,
        RIVER,
        SEA
    }
}
