package herald.maps.geometry;

import herald.game.board.Board;
import herald.game.board.Layout;
import herald.game.board.Place;
import herald.game.board.Point;
import herald.game.board.Terrain;
import herald.game.table.Cell;
import herald.game.table.Faults;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.Spelling;
import herald.maps.geometry.coastline.Coastline;
import herald.maps.geometry.coastline.CoastlineProjector;
import herald.maps.geometry.coastline.GeoJsonReader;
import herald.maps.geometry.coastline.Projection;
import herald.maps.geometry.landforms.InventedLandGrower;
import herald.maps.geometry.landforms.RealLandGrower;
import herald.maps.geometry.layout.BoardGraph;
import herald.maps.geometry.layout.PageFit;
import herald.maps.geometry.layout.PlaceArranger;
import herald.maps.geometry.shapes.MapShapes;
import herald.maps.geometry.shapes.NaturalFeatures;
import herald.maps.geometry.shapes.PlaceShape;
import herald.maps.geometry.shapes.Shapes;
import herald.maps.geometry.shapes.UnusableFileException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Generates shapes from a board's places and routes, and from a coastline if the settings name one. */
record MapGenerator(Board board, Layout.Style style, Cell coastline, Path folder) {
    // The page margins are multiples of the spacing between places. A province's is widest, to leave room for its
    // shore.
    private static final double PROVINCE_MARGIN = 1.05;
    private static final double POINT_MARGIN = 0.7;
    private static final double SEA_MARGIN = 0.4;

    /**
     * Describes the inputs that decide where a place is drawn, so that a change can be noticed. Routes do not count.
     */
    String origin(Place place) {
        Point at = place.at();
        String kind = style == Layout.Style.POINTS
                ? ""
                : place.terrain().isWater() ? "sea" : place.terrain() == Terrain.ISLAND ? "island" : "land";
        return (kind + " " + (at == null ? "" : Math.round(at.x() * 1e6) + "," + Math.round(at.y() * 1e6)) + " "
                        + Spelling.key(coastline.text()))
                .strip();
    }

    /** Reports a coastline that cannot be used as a fault, and then generates the shapes without it. */
    MapShapes generate(Faults faults) {
        BoardGraph graph = new BoardGraph(board);
        SortedMap<Integer, Point> given = new TreeMap<>();
        for (int number = 0; number < graph.size(); number++) {
            Point at = graph.place(number).at();
            if (at != null) {
                given.put(number, at);
            }
        }
        if (!coastline.isBlank() && inDegrees(given, graph, faults)) {
            try {
                return onCoastline(graph, new TreeMap<>(given), faults);
            } catch (UnusableFileException e) {
                e.report(faults);
            }
        }
        PageFit.pullInOutliers(given);
        PageFit page = page(graph, given);
        boolean areas = style == Layout.Style.AREAS;
        return areas ? InventedLandGrower.grow(graph, page) : points(graph, page, NaturalFeatures.NONE);
    }

    private PageFit page(BoardGraph graph, SortedMap<Integer, Point> given) {
        IntToDoubleFunction byTerrain =
                number -> graph.place(number).terrain().isWater() ? SEA_MARGIN : PROVINCE_MARGIN;
        List<Point> points = PlaceArranger.arrange(graph, given);
        return PageFit.around(points, style == Layout.Style.POINTS ? number -> POINT_MARGIN : byTerrain);
    }

    private boolean inDegrees(SortedMap<Integer, Point> given, BoardGraph graph, Faults faults) {
        if (given.isEmpty()) {
            faults.warn(coastline.at(), Message.of("geometry.coastline.no-points"));
            return false;
        }
        List<PlaceId> offGlobe = given.entrySet().stream()
                .filter(entry -> !Projection.isInDegrees(entry.getValue()))
                .map(entry -> graph.place(entry.getKey()).id())
                .toList();
        if (!offGlobe.isEmpty()) {
            Message cause = Message.of("geometry.coastline.off-the-globe").with("place", offGlobe.get(0));
            faults.add(coastline.at(), cause.with("more", offGlobe.size() - 1));
        }
        return offGlobe.isEmpty();
    }

    private MapShapes onCoastline(BoardGraph graph, SortedMap<Integer, Point> given, Faults faults) {
        Projection globe = Projection.around(given.values());
        given.replaceAll((number, at) -> globe.project(at));
        PageFit page = page(graph, given);
        Coastline coast = Spelling.same(coastline.text(), "built-in")
                ? Coastline.builtIn(globe.view(page))
                : GeoJsonReader.read(file(), coastline.text());
        List<Point> ashore = IntStream.range(0, graph.size())
                .filter(number -> !graph.place(number).terrain().isWater())
                .mapToObj(page.points()::get)
                .toList();
        NaturalFeatures features =
                new CoastlineProjector(coast, globe.onto(page), page.width(), page.height()).features(ashore);
        long nearLand = ashore.stream()
                .filter(at -> features.neutral().isWithinDistance(Shapes.dot(at), page.spacing() / 3))
                .count();
        if (2 * nearLand < ashore.size()) {
            faults.warn(coastline.at(), Message.of("geometry.coastline.all-at-sea"));
        }
        return style == Layout.Style.AREAS ? RealLandGrower.grow(graph, page, features) : points(graph, page, features);
    }

    private Path file() {
        Path home = folder.toAbsolutePath().normalize();
        try {
            Path file = home.resolve(coastline.text().replace('\\', '/')).normalize();
            if (file.startsWith(home) && Files.isRegularFile(file)) {
                return file;
            }
        } catch (InvalidPathException e) {
            // An invalid path is reported below like any other missing file.
        }
        Message cause = Message.of("geometry.coastline.missing");
        throw new UnusableFileException(coastline.at(), cause.with("name", coastline.text()));
    }

    private static MapShapes points(BoardGraph graph, PageFit page, NaturalFeatures features) {
        SortedMap<PlaceId, PlaceShape> places = new TreeMap<>();
        for (int number = 0; number < graph.size(); number++) {
            places.put(graph.place(number).id(), PlaceShape.at(page.points().get(number)));
        }
        return new MapShapes(page.width(), page.height(), places, features, 0);
    }
}
