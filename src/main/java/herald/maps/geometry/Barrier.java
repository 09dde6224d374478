package herald.maps.geometry;

import herald.game.text.PlaceId;
import org.locationtech.jts.geom.Geometry;

/** A border that no route crosses, as one or more lines. */
public record Barrier(PlaceId one, PlaceId other, Geometry line) {}
