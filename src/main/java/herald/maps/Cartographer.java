package herald.maps;

import herald.game.board.Board;
import herald.game.board.Roster;
import herald.game.board.Spot;
import herald.game.text.Narrator;
import herald.game.text.Spelling;
import herald.maps.geometry.Geography;
import java.util.List;

/** Draws the maps of one campaign. It may be shared between threads. */
public final class Cartographer {
    private final Geography geography;
    private final Board board;
    private final Roster roster;
    private final Narrator narrator;

    public Cartographer(Geography geography, Board board, Roster roster, Narrator narrator) {
        this.geography = geography;
        this.board = board;
        this.roster = roster;
        this.narrator = narrator;
    }

    /** Whether the view by faction would show anything that the usual one does not. */
    public boolean hasFactions() {
        return roster.players().stream().anyMatch(player -> !player.faction().isBlank());
    }

    /** The places of a region, for a close-up. */
    public List<Spot> region(String name) {
        return board.places().stream()
                .filter(place -> Spelling.same(place.region(), name))
                .map(place -> Spot.of(place.id()))
                .toList();
    }

    public String svg(MapRequest request) {
        StringBuilder svg = new StringBuilder(
                "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"1600\" height=\"1200\" viewBox=\"0 0 1600 1200\"><title>"
                        + escape(request.title()) + "</title>");
        geography
                .sites()
                .forEach((id, site) -> svg.append("<circle r=\"20\" cx=\""
                        + site.anchor().x() + "\" cy=\"" + site.anchor().y() + "\" data-place=\"" + escape(id.code())
                        + "\"><title>" + escape(narrator.text(id)) + "</title></circle>"));
        return svg + "</svg>";
    }

    private static String escape(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace("\"", "&quot;");
    }
}
