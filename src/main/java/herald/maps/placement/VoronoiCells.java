package herald.maps.placement;

import herald.game.board.Point;
import herald.game.text.PlaceId;
import herald.maps.geometry.Geography;
import herald.maps.geometry.shapes.Shapes;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.triangulate.VoronoiDiagramBuilder;

/** Gives each point of a point-to-point map the area that is nearer to it than to any other. */
public final class VoronoiCells {
    private VoronoiCells() {}

    public static Geometry near(Geometry cell, Point point, double reach) {
        return cell.intersection(Shapes.dot(point).buffer(reach, 10));
    }

    /** Returns each place's cell. Points that coincide share one cell. */
    public static SortedMap<PlaceId, Geometry> of(Geography geography, Collection<PlaceId> places) {

        Envelope map = new Envelope(0, geography.width(), 0, geography.height());
        Map<PlaceId, Coordinate> points = new LinkedHashMap<>();
        for (PlaceId place : places) {
            Point at = geography.anchor(place);
            points.put(place, new Coordinate(Math.rint(at.x()), Math.rint(at.y())));
        }
        Map<Object, Geometry> bySite = new HashMap<>();
        if (new HashSet<>(points.values()).size() > 1) {
            VoronoiDiagramBuilder voronoi = new VoronoiDiagramBuilder();
            voronoi.setSites(points.values());
            voronoi.setClipEnvelope(map);
            Geometry diagram = voronoi.getDiagram(Shapes.FACTORY);
            for (int i = 0; i < diagram.getNumGeometries(); i++) {
                bySite.put(diagram.getGeometryN(i).getUserData(), diagram.getGeometryN(i));
            }
        }
        SortedMap<PlaceId, Geometry> cells = new TreeMap<>();
        points.forEach((place, point) -> cells.put(place, bySite.getOrDefault(point, Shapes.FACTORY.toGeometry(map))));
        return cells;
    }
}
