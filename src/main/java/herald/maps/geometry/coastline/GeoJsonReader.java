package herald.maps.geometry.coastline;

import herald.game.board.Point;
import herald.game.text.Message;
import herald.maps.geometry.coastline.Coastline.Kind;
import herald.maps.geometry.coastline.Coastline.Outline;
import herald.maps.geometry.shapes.UnusableFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Coordinate;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Reads a coastline from GeoJSON. Polygons are land. Lines are rivers, or the coast itself if there is no polygon. */
public final class GeoJsonReader {
    private static final int MOST_MEGABYTES = 30;
    private static final int MOST_POINTS = 600_000;

    private final String file;
    private final List<Outline> outlines = new ArrayList<>();
    private final List<List<Coordinate>> lines = new ArrayList<>();

    private GeoJsonReader(String file) {
        this.file = file;
    }

    public static Coastline read(Path path, String shownAs) {
        GeoJsonReader reader = new GeoJsonReader(shownAs);
        JsonNode root = reader.parse(UnusableFileException.read(path, shownAs, MOST_MEGABYTES));
        reader.visit(root);
        if (reader.outlines.isEmpty() && reader.lines.isEmpty()) {
            throw new UnusableFileException(shownAs, Message.of("geometry.coastline.empty"));
        }
        Kind kind = reader.outlines.isEmpty() ? Kind.SHORE : Kind.RIVER;
        reader.lines.forEach(line -> reader.outlines.add(new Outline(kind, line)));
        return new Coastline(reader.outlines, text(root.path("attribution")));
    }

    private JsonNode parse(byte[] bytes) {
        // Each point has two commas. Points are counted before parsing, since the parsed tree is many times larger than
        // the text.
        if (IntStream.range(0, bytes.length).filter(i -> bytes[i] == ',').count() > 2L * MOST_POINTS) {
            throw UnusableFileException.overLimit(file, "geometry.coastline.too-many", MOST_POINTS);
        }
        try {
            return JsonMapper.shared().readTree(bytes);
        } catch (JacksonException e) {
            int line = e.getLocation() == null ? 0 : Math.max(0, e.getLocation().getLineNr());
            throw new UnusableFileException(
                    file, Message.of("geometry.coastline.not-json").with("line", line));
        }
    }

    private void visit(JsonNode node) {
        JsonNode coordinates = node.path("coordinates");
        switch (text(node.path("type"))) {
            case "FeatureCollection" -> node.path("features").forEach(this::visit);
            case "GeometryCollection" -> node.path("geometries").forEach(this::visit);
            case "Feature" -> visit(node.path("geometry"));
            case "Polygon" -> polygon(coordinates);
            case "MultiPolygon" -> coordinates.forEach(this::polygon);
            case "LineString" -> line(coordinates);
            case "MultiLineString" -> coordinates.forEach(this::line);
            case "Topology" -> throw new UnusableFileException(file, Message.of("geometry.coastline.topojson"));
            default -> {
                // Points, and features with no geometry, say nothing about the coast.
            }
        }
    }

    private void polygon(JsonNode rings) {
        for (int i = 0; i < rings.size(); i++) {
            List<Coordinate> points = points(rings.path(i));
            if (points.size() > 2) {
                outlines.add(new Outline(i == 0 ? Kind.LAND : Kind.INLAND_SEA, points));
            }
        }
    }

    private void line(JsonNode positions) {
        List<Coordinate> points = points(positions);
        if (points.size() > 1) {
            lines.add(points);
        }
    }

    private List<Coordinate> points(JsonNode positions) {
        List<Coordinate> points = new ArrayList<>();
        for (JsonNode position : positions) {
            double east = position.path(0).asDouble(Double.NaN);
            double north = position.path(1).asDouble(Double.NaN);
            if (!Projection.isInDegrees(new Point(east, north))) {
                Message cause = Message.of("geometry.coastline.not-degrees");
                throw new UnusableFileException(file, cause.with("found", String.format("%.50s", position)));
            }
            points.add(new Coordinate(east, north));
        }
        return points;
    }

    private static String text(JsonNode node) {
        return node.isString() ? node.asString().replaceAll("\\p{Cntrl}", " ") : "";
    }
}
