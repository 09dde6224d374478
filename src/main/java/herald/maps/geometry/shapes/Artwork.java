package herald.maps.geometry.shapes;

import herald.game.text.PlaceId;
import herald.maps.style.NeutralColours;
import herald.maps.svg.PathData;
import herald.maps.svg.SvgTag;
import java.util.Set;

/**
 * The moderator's own map, as it is shown under the holdings and counters.
 *
 * @param markup SVG elements that are safe to embed
 * @param repainted the places whose key colours were replaced, which may have left them with no visible border
 */
public record Artwork(String markup, Lettering lettering, Set<PlaceId> repainted) {
    public static final Artwork NONE = new Artwork("", Lettering.USUAL, Set.of());

    /** Returns the markup with a border round each repainted place. */
    public String backdrop(MapShapes shapes) {
        PathData borders = new PathData(PathData.GEOGRAPHY);
        shapes.places().forEach((id, place) -> borders.add(repainted.contains(id) ? place.shape() : Shapes.NOTHING));
        return repainted.isEmpty()
                ? markup
                : markup
                        + SvgTag.path(borders.toString())
                                .line(NeutralColours.FADED, 1.2)
                                .alone();
    }
}
