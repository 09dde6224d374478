package herald.maps.geometry.chart;

import herald.game.board.Board;
import herald.game.board.Place;
import herald.game.text.PlaceId;
import java.util.List;
import java.util.SortedMap;

/**
 * Shapes in pixels, before they have been compared with the routes.
 *
 * @param slack how far apart two outlines may run and still be one border; zero if neighbours share their vertices
 */
public record Chart(int width, int height, SortedMap<PlaceId, Plot> plots, Scenery scenery, double slack) {
    /** The slack of shapes that somebody drew or altered. */
    public static final double FREEHAND = 3;

    public boolean seamless() {
        return slack == 0;
    }

    /** The places of the board that are not here. */
    public List<Place> lacks(Board board) {
        return board.places().stream()
                .filter(place -> !plots.containsKey(place.id()))
                .toList();
    }

    /** Whether most of the board is here, so that the rest is better added than everything drawn anew. */
    public boolean suits(Board board) {
        return 2 * lacks(board).size() < board.places().size();
    }
}
