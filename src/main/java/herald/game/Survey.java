package herald.game;

import herald.game.report.Figure;
import herald.game.report.Report;
import herald.game.report.Viewer;
import herald.game.scene.Scene;
import java.util.List;

/**
 * A position as it is presented to readers: the standings, a description and the map.
 *
 * @param figures the standings, which are ranked by each player's first figure and then by his second
 * @param records the position in words and tables, so that it can be followed without the map
 */
public record Survey(List<Figure> figures, Report records, Scene scene) {
    public Survey seenBy(Viewer viewer) {
        return new Survey(viewer.filter(figures), records.seenBy(viewer), scene.seenBy(viewer));
    }
}
