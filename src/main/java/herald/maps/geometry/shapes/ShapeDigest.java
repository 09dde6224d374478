package herald.maps.geometry.shapes;

import herald.game.text.Digest;
import java.nio.ByteBuffer;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;

/** A short digest of text and shapes. Stored maps contain it, so the algorithm must never change. */
public final class ShapeDigest {
    private static final int DIGITS = 24;

    private final Digest digest = new Digest();

    public ShapeDigest add(String text) {
        digest.add(text);
        return this;
    }

    public ShapeDigest add(Geometry shape) {
        Coordinate[] points = shape.getCoordinates();
        ByteBuffer bytes = ByteBuffer.allocate(4 + 8 * points.length).putInt(points.length);
        for (Coordinate point : points) {
            bytes.putInt((int) Math.round(point.x * 10)).putInt((int) Math.round(point.y * 10));
        }
        digest.append(bytes.array());
        return this;
    }

    public String hex() {
        return digest.hex().substring(0, DIGITS);
    }
}
