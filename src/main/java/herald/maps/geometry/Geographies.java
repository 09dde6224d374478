package herald.maps.geometry;

import static java.nio.charset.StandardCharsets.UTF_8;

import herald.game.board.Board;
import herald.game.board.Layout;
import herald.game.board.Place;
import herald.game.board.Point;
import herald.game.table.Faults;
import herald.game.table.Row;
import herald.game.text.PlaceId;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.triangulate.VoronoiDiagramBuilder;

/** Finds or makes the geography of a board. */
public final class Geographies {
    /** A file to be written into the campaign's folder, so that the map stays as it is. */
    public record Keepsake(String name, String text) {
        public byte[] bytes() {
            return text.getBytes(UTF_8);
        }
    }

    public record Loaded(Geography geography, List<Keepsake> toStore) {}

    private Geographies() {}

    public static Loaded load(Board board, Row settings, Path folder, Faults faults) {
        return new Loaded(of(board), List.of());
    }

    /** The geography of a board that has no settings and no files. */
    public static Geography of(Board board) {
        if (board.layout().style() == Layout.Style.TABLE) {
            return Geography.TABLE;
        }
        List<Place> places = board.places();
        int across = (int) Math.ceil(Math.sqrt(places.size()));
        boolean given = places.stream().allMatch(place -> place.at() != null);
        List<Coordinate> points = new ArrayList<>();
        Envelope box = new Envelope();
        for (int i = 0; i < places.size(); i++) {
            Point at = places.get(i).at();
            int row = i / across;
            points.add(
                    given && at != null
                            ? new Coordinate(at.x(), at.y())
                            : new Coordinate(i % across + row % 2 * 0.5, row));
            box.expandToInclude(points.get(i));
        }
        points.replaceAll(at -> new Coordinate(
                150 + 1300 * (at.x - box.getMinX()) / Math.max(box.getWidth(), 1e-9),
                150 + 900 * (at.y - box.getMinY()) / Math.max(box.getHeight(), 1e-9)));
        GeometryFactory factory = new GeometryFactory();
        VoronoiDiagramBuilder voronoi = new VoronoiDiagramBuilder();
        voronoi.setSites(points);
        voronoi.setClipEnvelope(new Envelope(0, 1600, 0, 1200));
        Geometry cells = voronoi.getDiagram(factory);
        Geometry frame = factory.toGeometry(new Envelope(60, 1540, 60, 1140));
        boolean areas = board.layout().style() == Layout.Style.AREAS;
        SortedMap<PlaceId, Site> sites = new TreeMap<>();
        Geometry land = factory.createPolygon();
        for (int i = 0; i < places.size(); i++) {
            Geometry shape = frame;
            for (int k = 0; k < cells.getNumGeometries(); k++) {
                if (points.get(i).equals(cells.getGeometryN(k).getUserData())) {
                    shape = cells.getGeometryN(k).intersection(frame);
                }
            }
            if (areas && !places.get(i).terrain().isWater()) {
                land = land.union(shape);
            }
            sites.put(
                    places.get(i).id(),
                    new Site(
                            areas ? shape : null,
                            null,
                            new Point(points.get(i).x, points.get(i).y),
                            Collections.emptySortedMap()));
        }
        Geometry none = Ground.NONE.land();
        return new Geography(
                board.layout().style(),
                1600,
                1200,
                sites,
                new Ground(land, none, none, none),
                List.of(),
                List.of(),
                null,
                "",
                points.toString());
    }
}
