package herald.maps;

import herald.game.board.Board;
import herald.game.board.Point;
import herald.game.board.Roster;
import herald.game.board.Spot;
import herald.game.text.Narrator;
import herald.maps.geometry.Geography;
import herald.maps.paint.ScenePainter;
import herald.maps.style.PlayerStyles;
import java.util.Optional;

/**
 * Draws the maps of one campaign. Creating it lays out the whole board, so callers keep it and share it between
 * threads. The same request always gives the same SVG.
 */
public final class MapRenderer {

    private final ScenePainter painter;
    private final PlayerStyles players;
    private final PlayerStyles factions;

    public MapRenderer(Geography geography, Board board, Roster roster, Narrator narrator) {

        painter = new ScenePainter(geography, board, narrator);
        players = PlayerStyles.byPlayer(roster);
        factions = PlayerStyles.byFaction(roster);
    }

    /** Returns a spot's position on the map of the whole board. */
    public Optional<Point> locate(Spot spot) {
        return painter.locate(spot);
    }

    /** Returns an SVG that needs no other file, and that can also be put into a web page as it is. */
    public String svg(MapRequest request) {
        PlayerStyles styles = request.colouring() == MapRequest.Colouring.BY_FACTION ? factions : players;
        return painter.paint(request.title(), request.subtitle(), request.scene(), styles, request.focus());
    }
}
