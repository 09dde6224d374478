package herald.maps.geometry;

import static java.nio.charset.StandardCharsets.UTF_8;

import herald.game.board.Board;
import herald.game.board.Layout;
import herald.game.table.Common;
import herald.game.table.Faults;
import herald.game.table.Location;
import herald.game.table.Row;
import herald.game.table.Settings;
import herald.game.table.Table;
import herald.game.table.TableWriter;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.Spelling;
import herald.maps.geometry.drawing.StoredMap;
import herald.maps.geometry.drawing.StoredMapWriter;
import herald.maps.geometry.drawing.SvgFile;
import herald.maps.geometry.shapes.Artwork;
import herald.maps.geometry.shapes.ArtworkOptions;
import herald.maps.geometry.shapes.MapShapes;
import herald.maps.geometry.shapes.PlaceShape;
import herald.maps.geometry.shapes.UnusableFileException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;
import org.locationtech.jts.geom.Geometry;

/**
 * Finds or generates the geography of a board. It prefers the moderator's own drawing, then a built-in map, then a
 * stored one, and generates a new one only when there is none of these.
 */
public final class GeographyLoader {
    /** A file that the caller writes into the campaign's folder, so that later runs draw the same map. */
    public record GeneratedFile(String name, String text) {
        public byte[] bytes() {
            return text.getBytes(UTF_8);
        }
    }

    public record Loaded(Geography geography, List<GeneratedFile> toStore) {}

    private GeographyLoader() {}

    /** Loads the geography. If a fault is reported, the result is only a placeholder. */
    public static Loaded load(Board board, Row settings, Path folder, Faults faults) {
        if (hasNoMap(board)) {
            return new Loaded(Geography.TABLE, List.of());
        }
        Layout.Style style = style(board, settings);
        try {
            Optional<OwnMap> own = OwnMap.in(folder, board, faults);
            if (own.isPresent()) {
                return new Loaded(own.get().geography(style, ArtworkOptions.of(settings)), List.of());
            }
            if (board.layout().style().isGrid()) {
                return new Loaded(new GridGeography(board).build(), List.of());
            }
            MapGenerator generator = new MapGenerator(board, style, settings.cell(Settings.COASTLINE), folder);
            Optional<MapShapes> atlas = atlas(board);
            Optional<MapShapes> ready = atlas.or(() -> stored(generator, faults));
            if (ready.isEmpty()) {
                return generate(generator, faults);
            }
            Geography geography = new GeographyBuilder(board, ready.get()).build(style, Artwork.NONE);
            if (atlas.isEmpty()) {
                remarkOnMismatches(geography, faults);
            }
            return new Loaded(geography, List.of());
        } catch (UnusableFileException e) {
            e.report(faults);
            return new Loaded(Geography.TABLE, List.of());
        }
    }

    /** Makes a Routes table with a row for each border in the moderator's own drawing, or reports a fault. */
    public static Optional<Table> proposeRoutes(Board board, Path folder, Faults faults) {
        try {
            OwnMap own = OwnMap.in(folder, board, faults)
                    .filter(found -> !hasNoMap(board))
                    .orElseThrow(() -> new UnusableFileException("map.svg", Message.of("geometry.own.none")));
            TableWriter routes = new TableWriter(Common.ROUTES);
            own.borders()
                    .forEach(pair -> routes.row().set(Common.FROM, pair.one()).set(Common.TO, pair.other()));
            return Optional.of(routes.table());
        } catch (UnusableFileException e) {
            e.report(faults);
            return Optional.empty();
        }
    }

    private static boolean hasNoMap(Board board) {
        return board.layout().style() == Layout.Style.TABLE || board.places().isEmpty();
    }

    private static Layout.Style style(Board board, Row settings) {
        if (!settings.has(Settings.MAP_STYLE)) {
            return board.layout().style().isGrid()
                    ? Layout.Style.AREAS
                    : board.layout().style();
        }
        return Spelling.same(settings.text(Settings.MAP_STYLE), "points") ? Layout.Style.POINTS : Layout.Style.AREAS;
    }

    private static Optional<MapShapes> atlas(Board board) {
        URL atlas = GeographyLoader.class.getResource("atlas-" + board.layout().atlas() + ".svg");
        return Optional.ofNullable(atlas)
                .map(found -> shapesIn(Uncheck.get(() -> IOUtils.toByteArray(found)), board))
                .filter(shapes -> shapes.hasMostOf(board));
    }

    /** Reads the stored map. It is dropped when a place has moved, unless the moderator has edited the file. */
    private static Optional<MapShapes> stored(MapGenerator generator, Faults faults) {
        String name = MapFiles.stored(generator.style());
        Path path = generator.folder().resolve(name);
        if (!Files.exists(path)) {
            return Optional.empty();
        }
        Board board = generator.board();
        StoredMap file = StoredMap.read(SvgFile.read(path, name), board);
        MapShapes shapes = file.shapes();
        List<PlaceId> moved = file.origins().entrySet().stream()
                .filter(origin -> !origin.getValue().equals(generator.origin(board.place(origin.getKey()))))
                .map(Map.Entry::getKey)
                .toList();
        Location at = Location.ofFile(name);
        if (file.untouched() && !(moved.isEmpty() && shapes.hasMostOf(board))) {
            faults.remark(at, Message.of("geometry.stored.redrawn"));
            return Optional.empty();
        }
        boolean anyShapeless =
                shapes.places().values().stream().map(PlaceShape::shape).anyMatch(Geometry::isEmpty);
        if (!shapes.hasMostOf(board) || (generator.style() == Layout.Style.AREAS && anyShapeless)) {
            throw new UnusableFileException(name, Message.of("geometry.stored.unsuited"));
        }
        if (!moved.isEmpty()) {
            Message warning = Message.of("geometry.stored.moved").with("place", moved.get(0));
            faults.warn(at, warning.with("more", moved.size() - 1));
        }
        List<PlaceId> added = shapes.missingPlaces(board);
        if (!added.isEmpty()) {
            faults.remark(at, Message.of("geometry.stored.added").with("places", Listing.and(added)));
        }
        return Optional.of(shapes);
    }

    private static void remarkOnMismatches(Geography stored, Faults faults) {
        int links = stored.missingBorders().size();
        int barriers = stored.barriers().size();
        if (links + barriers > 0) {
            Message misfits = Message.of("geometry.stored.misfits").with("links", links);
            faults.remark(Location.ofFile(MapFiles.stored(stored.style())), misfits.with("barriers", barriers));
        }
    }

    /** Generates a map and reads it back from its own file, so that this run draws exactly what later runs will. */
    private static Loaded generate(MapGenerator generator, Faults faults) {
        Board board = generator.board();
        String svg = StoredMapWriter.write(generator.generate(faults), board, generator::origin);
        GeneratedFile file = new GeneratedFile(MapFiles.stored(generator.style()), svg);
        Geography geography =
                new GeographyBuilder(board, shapesIn(file.bytes(), board)).build(generator.style(), Artwork.NONE);
        // A map generated without its faulty coastline is not stored, or it would still be used after the fault is
        // fixed.
        return new Loaded(geography, faults.any() ? List.of() : List.of(file));
    }

    private static MapShapes shapesIn(byte[] svg, Board board) {
        return StoredMap.read(SvgFile.parse(svg, ""), board).shapes();
    }
}
