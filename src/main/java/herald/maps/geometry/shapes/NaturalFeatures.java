package herald.maps.geometry.shapes;

import org.locationtech.jts.geom.Geometry;

/** The neutral land, lakes and rivers of a map, and the credit for their source. */
public record NaturalFeatures(Geometry neutral, Geometry lakes, Geometry rivers, String credit) {
    public static final NaturalFeatures NONE = new NaturalFeatures(Shapes.NOTHING, Shapes.NOTHING, Shapes.NOTHING, "");

    public NaturalFeatures withNeutral(Geometry land) {
        return new NaturalFeatures(land, lakes, rivers, credit);
    }
}
