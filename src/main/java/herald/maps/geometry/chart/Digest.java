package herald.maps.geometry.chart;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;

/** A short fingerprint of words and shapes. */
public final class Digest {
    private final MessageDigest sha;

    public Digest() {
        try {
            sha = MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JDK has SHA-256", e);
        }
    }

    public Digest add(String text) {
        sha.update(text.getBytes(UTF_8));
        sha.update((byte) 0);
        return this;
    }

    public Digest add(Geometry shape) {
        Coordinate[] points = shape.getCoordinates();
        ByteBuffer bytes = ByteBuffer.allocate(4 + 8 * points.length).putInt(points.length);
        for (Coordinate point : points) {
            bytes.putInt((int) Math.round(point.x * 10)).putInt((int) Math.round(point.y * 10));
        }
        sha.update(bytes.array());
        return this;
    }

    public String hex() {
        return HexFormat.of().formatHex(sha.digest(), 0, 12);
    }
}
