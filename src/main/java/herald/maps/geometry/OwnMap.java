package herald.maps.geometry;

import herald.game.board.Board;
import herald.game.board.Layout;
import herald.game.board.Place;
import herald.game.board.Point;
import herald.game.board.Route;
import herald.game.board.Terrain;
import herald.game.table.Faults;
import herald.game.table.Location;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.maps.geometry.drawing.OwnDrawing;
import herald.maps.geometry.drawing.SvgFile;
import herald.maps.geometry.picture.Bitmap;
import herald.maps.geometry.picture.RegionTracer;
import herald.maps.geometry.shapes.Artwork;
import herald.maps.geometry.shapes.ArtworkOptions;
import herald.maps.geometry.shapes.CanvasSize;
import herald.maps.geometry.shapes.Lettering;
import herald.maps.geometry.shapes.MapShapes;
import herald.maps.geometry.shapes.PlacePair;
import herald.maps.geometry.shapes.UnusableFileException;
import herald.maps.svg.SvgTag;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** The moderator's own drawing or picture in the campaign's folder. */
record OwnMap(Path path, Board board, Faults faults) {
    private record Contents(MapShapes shapes, Layout.Style style, Artwork artwork) {}

    static Optional<OwnMap> in(Path folder, Board board, Faults faults) {
        ToIntFunction<Path> rank = file -> MapFiles.OWN.indexOf(MapFiles.nameOf(file));
        List<OwnMap> maps = MapFiles.in(folder).stream()
                .filter(file -> rank.applyAsInt(file) >= 0)
                .sorted(Comparator.comparingInt(rank))
                .map(file -> new OwnMap(file, board, faults))
                .toList();
        for (OwnMap spare : maps.stream().skip(1).toList()) {
            Message warning = Message.of("geometry.own.spare");
            faults.warn(spare.at(), warning.with("used", maps.get(0).name()));
        }
        return maps.stream().findFirst();
    }

    private String name() {
        return String.valueOf(path.getFileName());
    }

    private Location at() {
        return Location.ofFile(name());
    }

    /** Reads the map, and warns where the borders that the moderator drew and the routes that he listed disagree. */
    Geography geography(Layout.Style style, ArtworkOptions options) {
        Contents map = read(style, options);
        Geography geography =
                new GeographyBuilder(board, map.shapes()).build(map.style(), map.artwork(), options.links());
        Stream<Route> unbordered = geography.missingBorders().stream();
        warnOfPairs("geometry.own.no-border", unbordered.map(PlacePair::of));
        warnOfPairs("geometry.own.no-route", geography.barriers().stream().map(Geography.Barrier::places));
        return geography;
    }

    List<PlacePair> borders() {
        Contents map = read(Layout.Style.AREAS, ArtworkOptions.USUAL);
        if (map.style() != Layout.Style.AREAS) {
            throw new UnusableFileException(name(), Message.of("geometry.own.no-regions"));
        }
        // Places without a drawn shape are left out, since the borders of an inserted shape say nothing about the real
        // routes.
        Set<PlaceId> drawn = map.shapes().places().keySet();
        Board shown = new Board(board.layout(), drawn.stream().map(board::place).toList(), List.of());
        return new GeographyBuilder(shown, map.shapes()).passableBorders();
    }

    private Contents read(Layout.Style style, ArtworkOptions options) {
        return MapFiles.nameOf(path).endsWith(".svg") ? drawing(style, options) : picture(style, options);
    }

    private Contents drawing(Layout.Style style, ArtworkOptions options) {
        OwnDrawing drawing = new OwnDrawing(SvgFile.read(path, name()), board);
        MapShapes named = drawing.shapes();
        MapShapes points = drawing.points();
        boolean morePoints = points.places().size() >= named.places().size();
        boolean byPoints =
                named.places().isEmpty() || (morePoints && (style == Layout.Style.POINTS || !named.hasMostOf(board)));
        MapShapes shapes = byPoints ? points : named;
        if (shapes.places().isEmpty()) {
            Message cause = Message.of("geometry.svg.no-places");
            throw new UnusableFileException(
                    name(), cause.with("example", board.places().get(0).name()));
        }
        // If the map is shown without added links, an impassable place needs no shape.
        warnOfPlaces(
                byPoints ? "geometry.own.no-point" : "geometry.svg.no-shape",
                shapes.missingPlaces(board).stream()
                        .filter(place -> options.links() || board.place(place).terrain() != Terrain.IMPASSABLE)
                        .toList());
        return new Contents(shapes, byPoints ? Layout.Style.POINTS : style, drawing.artwork(shapes, options, faults));
    }

    private Contents picture(Layout.Style style, ArtworkOptions options) {
        Bitmap bitmap = Bitmap.read(path, name());
        CanvasSize canvas = CanvasSize.shaped(bitmap.width(), bitmap.height(), board);
        double scale = (double) canvas.width() / bitmap.width();
        MapShapes shapes = canvas.points(board, at -> new Point(at.x() * scale, at.y() * scale));
        List<PlaceId> unplaced = shapes.missingPlaces(board);
        if (shapes.places().isEmpty()) {
            Message cause = Message.of("geometry.picture.no-points").with("width", bitmap.width());
            throw new UnusableFileException(name(), cause.with("height", bitmap.height()));
        }
        warnOfPlaces("geometry.own.no-point", unplaced);
        if (style != Layout.Style.AREAS) {
            Lettering lettering = options.names() ? Lettering.USUAL : Lettering.onlyOwn(board, List.of());
            return new Contents(shapes, style, new Artwork(image(bitmap, canvas), lettering, Set.of()));
        }
        List<Place> placed = board.places().stream()
                .filter(place -> !unplaced.contains(place.id()))
                .toList();
        return traced(bitmap, canvas, placed, options);
    }

    private Contents traced(Bitmap bitmap, CanvasSize canvas, List<Place> placed, ArtworkOptions options) {
        RegionTracer regions = new RegionTracer(bitmap, canvas, placed);
        Message oneRegion = Message.of("geometry.picture.one-region");
        regions.clashes().forEach(clash -> faults.add(at(), oneRegion.with("places", Listing.and(clash))));
        MapShapes shapes = regions.shapes();
        if (shapes.places().isEmpty()) {
            throw new UnusableFileException(name(), Message.of("geometry.picture.no-regions"));
        }
        Set<PlaceId> keyed = options.toRepaint(regions.colours(), board);
        Bitmap shown = keyed.isEmpty() ? bitmap : regions.repainted(keyed);
        Lettering lettering = options.names() ? Lettering.USUAL : Lettering.onlyOwn(board, regions.writing());
        return new Contents(
                shapes,
                Layout.Style.AREAS,
                new Artwork(image(shown, canvas), lettering.with(Set.of(), options), keyed));
    }

    private static String image(Bitmap bitmap, CanvasSize canvas) {
        return new SvgTag("image")
                .size(canvas.width(), canvas.height())
                .set("preserveAspectRatio", "none")
                .set("xlink:href", bitmap.dataUrl(canvas.width()))
                .alone();
    }

    private void warnOfPlaces(String key, List<PlaceId> places) {
        if (!places.isEmpty()) {
            faults.warn(at(), Message.of(key).with("places", Listing.and(places)));
        }
    }

    private void warnOfPairs(String key, Stream<PlacePair> pairs) {
        List<Listing> named = pairs.map(pair -> Listing.and(List.of(pair.one(), pair.other())))
                .toList();
        if (!named.isEmpty()) {
            faults.warn(at(), Message.of(key).with("pairs", Listing.of(Listing.Joint.SEMICOLON, named)));
        }
    }
}
