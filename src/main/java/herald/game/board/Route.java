package herald.game.board;

import herald.game.text.PlaceId;

/** A two-way route between two places. A coast is blank unless the row names one, as in {@code stp/nc}. */
public record Route(PlaceId from, String fromCoast, PlaceId to, String toCoast, Style style) {
    public enum Style {
        BORDER,
        ROAD,
        TRADE,
        RIVER,
        SEA_LANE
    }

    public Route drawnAs(Style line) {
        return new Route(from, fromCoast, to, toCoast, line);
    }
}
