package herald.maps.geometry.shapes;

import herald.game.board.Board;
import herald.game.board.Place;
import herald.game.text.PlaceId;
import herald.maps.svg.Box;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * The rules for placing names, counters and supply centres on the moderator's own map.
 *
 * @param wording the text that Herald writes instead of a place's name; blank to write nothing
 * @param own the bounds of the map's own writing, which counters and arrows avoid
 * @param pinned the places whose counters stand exactly on their anchors
 * @param centres whether Herald marks the supply centres
 */
public record Lettering(SortedMap<PlaceId, String> wording, List<Box> own, Set<PlaceId> pinned, boolean centres) {
    public static final Lettering USUAL = new Lettering(Collections.emptySortedMap(), List.of());

    public Lettering(SortedMap<PlaceId, String> wording, List<Box> own) {
        this(wording, own, Set.of(), true);
    }

    /** Returns a lettering in which Herald writes no names, leaving them to the map's own writing. */
    public static Lettering onlyOwn(Board board, List<Box> own) {
        SortedMap<PlaceId, String> none = new TreeMap<>();
        board.places().forEach(place -> none.put(place.id(), ""));
        return new Lettering(none, own);
    }

    public Lettering with(Set<PlaceId> pinnedPlaces, ArtworkOptions options) {
        return new Lettering(wording, own, pinnedPlaces, options.centres());
    }

    public String of(Place place) {
        return wording.getOrDefault(place.id(), place.name());
    }
}
