package herald.maps;

import herald.game.board.Spot;
import herald.game.scene.Scene;
import java.util.List;

/**
 * One map to be drawn.
 *
 * @param subtitle the turn and the view, such as "Spring 1901: orders"
 * @param scene the scene, already filtered for this map's readers
 * @param focus the spots that a close-up must show; empty for the whole board
 */
public record MapRequest(String title, String subtitle, Scene scene, Colouring colouring, List<Spot> focus) {
    public enum Colouring {
        BY_PLAYER,
        BY_FACTION
    }

    public MapRequest {
        focus = List.copyOf(focus);
    }

    public MapRequest(String title, String subtitle, Scene scene) {
        this(title, subtitle, scene, Colouring.BY_PLAYER, List.of());
    }

    public MapRequest byFaction() {
        return new MapRequest(title, subtitle, scene, Colouring.BY_FACTION, focus);
    }

    /** Asks for a close-up of a battle, a place or a region, with some of its surroundings. */
    public MapRequest closeUp(List<Spot> spots) {
        return new MapRequest(title, subtitle, scene, colouring, spots);
    }
}
