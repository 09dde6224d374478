package herald.testing;

import herald.game.board.Route;
import herald.game.text.PlaceId;

/** Routes for boards that tests build without a table. */
public final class Routes {
    private Routes() {}

    public static Route between(PlaceId from, PlaceId to) {
        return new Route(from, "", to, "", Route.Style.BORDER);
    }
}
