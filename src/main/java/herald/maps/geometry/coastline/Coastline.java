package herald.maps.geometry.coastline;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.net.URL;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;

/** Outlines in degrees of longitude and latitude. */
public record Coastline(List<Outline> outlines, String credit) {
    public static final String NATURAL_EARTH = "Made with Natural Earth";

    /** The region where the built-in coastline is most detailed: Europe, the Mediterranean and the Near East. */
    public static final Envelope FINE = new Envelope(-45, 80, 10, 80);

    /** The units per degree in the built-in files, which store thousandths of a degree. */
    public static final double PARTS = 1000;

    public enum Kind {
        LAND,
        /** A hole in the land. */
        INLAND_SEA,
        /** A stretch of coast that does not say on which side the land lies. */
        SHORE,
        LAKE,
        RIVER
    }

    public record Outline(Kind kind, List<Coordinate> points) {}

    /** Reads the detailed built-in coastline if it covers the view, and otherwise that of the world. */
    public static Coastline builtIn(Envelope view) {
        String name = FINE.covers(view) ? "coast-fine.txt" : "coast-world.txt";
        URL file = requireNonNull(Coastline.class.getResource(name));
        Stream<String> lines = Uncheck.get(() -> IOUtils.toString(file, UTF_8)).lines();
        return new Coastline(
                lines.filter(line -> !line.startsWith("#"))
                        .map(Coastline::outline)
                        .toList(),
                NATURAL_EARTH);
    }

    /** Parses a line that holds a kind, followed by the east and north offsets from each point to the next. */
    private static Outline outline(String line) {
        String[] words = line.split(" ", -1);
        List<Coordinate> points = new ArrayList<>();
        int east = 0;
        int north = 0;
        for (int i = 1; i < words.length; i += 2) {
            east += Integer.parseInt(words[i]);
            north += Integer.parseInt(words[i + 1]);
            points.add(new Coordinate(east / PARTS, north / PARTS));
        }
        return new Outline(Kind.valueOf(words[0]), points);
    }
}
