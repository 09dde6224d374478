package herald.maps.geometry.shapes;

import herald.game.board.Board;
import herald.game.board.Colour;
import herald.game.table.Row;
import herald.game.table.Settings;
import herald.game.text.PlaceId;
import herald.game.text.Spelling;
import java.util.Map;
import java.util.Set;

/**
 * The settings for the moderator's own map.
 *
 * @param names whether Herald writes the names of the places
 */
public record ArtworkOptions(boolean names, Colours colours, boolean links, boolean centres) {
    public static final ArtworkOptions USUAL = new ArtworkOptions(true, Colours.AUTOMATIC, true, true);

    /** Whether the provinces' flat colours are kept, replaced, or replaced only if they look like key colours. */
    public enum Colours {
        AUTOMATIC,
        KEEP,
        REPLACE
    }

    public static ArtworkOptions of(Row settings) {
        String colours = settings.has(Settings.MAP_COLOURS) ? settings.text(Settings.MAP_COLOURS) : "";
        return new ArtworkOptions(
                !settings.cell(Settings.MAP_NAMES).saysNo(),
                Spelling.same(colours, "keep")
                        ? Colours.KEEP
                        : Spelling.same(colours, "replace") ? Colours.REPLACE : Colours.AUTOMATIC,
                !settings.cell(Settings.MAP_LINKS).saysNo(),
                !settings.cell(Settings.MAP_CENTRES).saysNo());
    }

    /** Chooses the places to repaint, given the flat colour of each. */
    public Set<PlaceId> toRepaint(Map<PlaceId, Colour> fills, Board board) {
        return switch (colours) {
            case AUTOMATIC -> KeyColours.among(fills, board);
            case KEEP -> Set.of();
            case REPLACE -> fills.keySet();
        };
    }
}
