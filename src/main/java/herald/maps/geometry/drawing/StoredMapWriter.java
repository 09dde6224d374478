package herald.maps.geometry.drawing;

import herald.game.board.Board;
import herald.game.board.Place;
import herald.game.board.Point;
import herald.game.board.Terrain;
import herald.game.table.Column;
import herald.maps.geometry.drawing.StoredMap.Layer;
import herald.maps.geometry.shapes.MapShapes;
import herald.maps.geometry.shapes.NaturalFeatures;
import herald.maps.geometry.shapes.PlaceShape;
import herald.maps.geometry.shapes.ShapeDigest;
import herald.maps.geometry.shapes.Shapes;
import herald.maps.svg.PathData;
import herald.maps.svg.SvgTag;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.locationtech.jts.geom.Geometry;

/** Writes a {@link StoredMap}, in plain colours and layers so that it can be edited in Inkscape. */
public final class StoredMapWriter {
    private static final String WATER = "#c4dbe6";
    private static final String SHORE = "#6d93a8";
    private static final String BORDER = "#5c5240";

    private final ShapeDigest digest = new ShapeDigest();
    private final MapShapes map;
    private final Board board;
    private final Function<Place, String> origin;

    private StoredMapWriter(MapShapes map, Board board, Function<Place, String> origin) {
        this.map = map;
        this.board = board;
        this.origin = origin;
    }

    /** Returns the map as SVG. {@code origin} describes each place's inputs, so that a later change to them can be detected. */
    public static String write(MapShapes map, Board board, Function<Place, String> origin) {
        return new StoredMapWriter(map, board, origin).document();
    }

    private String document() {
        NaturalFeatures features = map.features();
        String layers = layer(Layer.SEAS, WATER, SHORE, places(Terrain::isWater, PlaceShape::shape))
                + layer(Layer.ISLAND_WATERS, WATER, SHORE, places(terrain -> true, PlaceShape::waters))
                + layer(Layer.NEUTRAL_LAND, "#d3cdbf", BORDER, path("", features.neutral()))
                + layer(Layer.PROVINCES, "#efe4c6", BORDER, places(terrain -> !terrain.isWater(), PlaceShape::shape))
                + layer(Layer.RIVERS, "none", "#8fb4c9", path("", features.rivers()))
                + layer(Layer.LAKES, WATER, SHORE, path("", features.lakes()))
                + layer(Layer.ANCHORS, "#b03a2e", "none", anchors());
        SvgTag sea = new SvgTag("rect").size(map.width(), map.height()).set("fill", WATER);
        SvgTag root = new SvgTag("svg")
                .set("xmlns", SvgFile.SVG)
                .set("xmlns:inkscape", SvgFile.INKSCAPE)
                .size(map.width(), map.height())
                .set("viewBox", "0 0 " + map.width() + " " + map.height())
                .set(StoredMap.WIDTH, map.width())
                .set(StoredMap.CREDIT, features.credit())
                .set(StoredMap.FINGERPRINT, digest.hex());
        return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n" + root.around("\n" + sea.alone() + "\n" + layers) + "\n";
    }

    private static String layer(Layer layer, String fill, String stroke, String contents) {
        SvgTag group = SvgTag.group()
                .set("id", layer.id())
                .set("inkscape:groupmode", "layer")
                .set("inkscape:label", Column.spell(layer))
                .set("fill", fill)
                .set("fill-rule", "evenodd")
                .set("stroke", stroke);
        return group.around("\n" + contents) + "\n";
    }

    private String places(Predicate<Terrain> wanted, Function<PlaceShape, Geometry> part) {
        return map.places().entrySet().stream()
                .filter(place -> wanted.test(board.place(place.getKey()).terrain()))
                .map(place -> path(place.getKey().code(), part.apply(place.getValue())))
                .collect(Collectors.joining());
    }

    private String path(String label, Geometry shape) {
        if (shape.isEmpty()) {
            return "";
        }
        digest.add(shape);
        SvgTag path = new SvgTag("path").set(label.isEmpty() ? Map.of() : Map.of("inkscape:label", label));
        return path.set("d", PathData.absolute(Shapes.outline(shape), 1)).alone() + "\n";
    }

    private String anchors() {
        StringBuilder circles = new StringBuilder();
        map.places().forEach((id, place) -> {
            Point centre = Shapes.point(place.anchor().x(), place.anchor().y());
            digest.add(Shapes.dot(centre));
            SvgTag circle = new SvgTag("circle")
                    .set("inkscape:label", id.code())
                    .setPrecise("cx", centre.x())
                    .setPrecise("cy", centre.y())
                    .set("r", 4)
                    .set(StoredMap.ORIGIN, origin.apply(board.place(id)));
            circles.append(circle.alone()).append('\n');
        });
        return circles.toString();
    }
}
