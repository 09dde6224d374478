package herald.maps.placement;

import herald.game.board.Place;
import herald.game.board.Point;
import herald.game.board.Symbol;
import herald.maps.geometry.shapes.PlaceShape;
import herald.maps.geometry.shapes.Vectors;
import herald.maps.svg.Box;
import herald.maps.text.Label;
import herald.maps.text.MapFont;
import org.locationtech.jts.math.MathUtil;

/** Where things go in a hex or a square: its id at the top, its name at the bottom, and its counters between. */
public record GridCell(Place place, Box bounds, double scale) {
    private static final double SMALLEST_NAME = 14;

    static GridCell of(Place place, PlaceShape site, double scale) {
        return new GridCell(place, Box.of(site.shape().getEnvelopeInternal()), scale);
    }

    public static GridCell of(PlaceLayout layout, double scale) {
        return of(layout.place(), layout.site(), scale);
    }

    /** Returns the cell's id, which is blank for a place that stands apart from the grid. */
    public Label id() {
        double size = Math.rint(16 * scale);
        Label id = Label.fitted(place.at() == null ? "" : place.id().code(), MapFont.BOLD, size, bounds.width() / 2);
        return id.at(new Point(bounds.centre().x(), bounds.top() + size * 0.9));
    }

    /** Returns the name, which is blank if it would only repeat the id. */
    Label name() {
        boolean named = place.at() == null || !place.name().equals(place.id().code());
        MapFont font = place.terrain().isWater() ? MapFont.ITALIC : MapFont.BOLD;
        double room = bounds.height() * 0.92;
        Label line = Label.fitted(named ? place.name() : "", font, 19 * scale, 2.2 * room);
        Label name = line.box().width() > room ? line.broken().orElse(line) : line;
        name = name.sized(MathUtil.clamp(
                name.size() * room / Math.max(1, name.box().width()),
                Math.min(SMALLEST_NAME, name.size()),
                name.size()));
        double above = name.lines().size() > 1 ? 0.04 : 0.12;
        return name.at(new Point(
                bounds.centre().x(),
                bounds.bottom() - above * bounds.height() - name.box().height() / 2));
    }

    /** Returns the first counter's position: the middle of the cell, or beside the symbol if there is one. */
    Point counterPoint() {
        double aside = place.symbol() == Symbol.NONE ? 0 : BoardLayout.COUNTER * scale * 0.9;
        return Vectors.shifted(bounds.centre(), aside, -2 * scale);
    }
}
