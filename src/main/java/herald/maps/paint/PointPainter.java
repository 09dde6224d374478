package herald.maps.paint;

import herald.game.board.Board;
import herald.game.board.Place;
import herald.game.board.Point;
import herald.game.text.PlaceId;
import herald.maps.geometry.Geography;
import herald.maps.geometry.shapes.Shapes;
import herald.maps.placement.BoardLayout;
import herald.maps.placement.PlaceLayout;
import herald.maps.placement.VoronoiCells;
import herald.maps.style.NeutralColours;
import herald.maps.svg.Box;
import herald.maps.svg.PathData;
import herald.maps.svg.SvgTag;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;

/** Paints a point-to-point map. The area around each point is tinted in its holder's colour. */
final class PointPainter implements BoardPainter {
    /** A point's Voronoi cell, and the part of it that is tinted. */
    private record Country(Place place, Geometry cell, Geometry own, String outline) {}

    private static final double REACH_ON_PARCHMENT = 105;
    private static final double REACH_ON_LAND = 200;
    private static final double TERRAIN_REACH = 62;
    private static final double OVER_A_PICTURE = 0.4;
    private static final double OVER_PARCHMENT = 0.7;

    private final List<Country> countries = new ArrayList<>();
    private final double tintOpacity;
    private final Layer base;
    private final Layer above = new Layer();

    PointPainter(Geography geography, Board board, BoardLayout layout) {
        Geometry land = geography.land();
        boolean hasBackdrop = geography.hasBackdrop();
        tintOpacity = hasBackdrop ? OVER_A_PICTURE : land.isEmpty() ? OVER_PARCHMENT : 1;
        base = TerrainPainter.base(geography, false);
        List<PlaceId> tinted = layout.places().stream()
                .map(PlaceLayout::place)
                .filter(place -> land.isEmpty() || !place.terrain().isWater())
                .map(Place::id)
                .toList();
        PathData seas = new PathData(PathData.GEOGRAPHY);
        VoronoiCells.of(geography, tinted).forEach((id, cell) -> {
            Geometry own = own(cell, geography.anchor(id), land, layout.scale());
            if (!board.place(id).terrain().isWater()) {
                countries.add(new Country(board.place(id), cell, own, PathData.of(own)));
            } else if (!hasBackdrop) {
                seas.add(own);
            }
        });
        base.add(SvgTag.path(seas.toString()).fill(NeutralColours.SEA));
        if (!land.isEmpty()) {
            Layer shore = new Layer().add(SvgTag.path(PathData.of(land)).set("fill-rule", "evenodd"));
            base.add(base.shared(shore).fill(NeutralColours.LAND));
            above.add(above.shared(shore).line(NeutralColours.COAST, 1.4));
        }
        if (!hasBackdrop) {
            above.add(TerrainPainter.waters(geography.features()));
            Predicate<Box> dry = sign -> layout.landIn(sign.grown(4)) > 0.99;
            above.add(TerrainPainter.terrain(layout, TERRAIN_REACH * layout.scale(), dry));
        }
        RoutePainter.regionBorder(above, regionBorders(), layout.scale() * 0.75);
        above.add(RoutePainter.routes(board, geography, layout.scale(), route -> true));
    }

    /** Returns the part of a cell to tint: the land that the point stands on, and not a nearby shore across a strait. */
    private static Geometry own(Geometry cell, Point anchor, Geometry land, double scale) {
        Geometry point = Shapes.dot(anchor);
        Geometry near = VoronoiCells.near(cell, anchor, scale * (land.isEmpty() ? REACH_ON_PARCHMENT : REACH_ON_LAND));
        Geometry pieces = land.isEmpty() ? near : common(near, land);
        return Shapes.polygons(pieces).stream()
                .min(Comparator.comparingDouble(point::distance))
                .orElse(Shapes.FACTORY.createPolygon());
    }

    private String regionBorders() {
        PathData lines = new PathData(PathData.GEOGRAPHY);
        for (Country one : countries) {
            for (Country other : countries) {
                if (one.place().region().compareTo(other.place().region()) > 0
                        && Shapes.mayOverlap(one.cell(), other.cell())) {
                    Geometry edge = common(one.cell(), other.cell());
                    if (edge.getDimension() == 1 && !edge.isEmpty()) {
                        lines.add(common(edge, one.own().buffer(0.5, 1)));
                    }
                }
            }
        }
        return lines.toString();
    }

    private static Geometry common(Geometry one, Geometry other) {
        return OverlayNGRobust.overlay(one, other, OverlayNG.INTERSECTION);
    }

    @Override
    public void paint(Layer layer, HoldingPainter holdings, Box view) {
        layer.add(base);
        // All areas with the same paint form one path, since seams would otherwise show between them.
        Map<String, String> byPaint = new LinkedHashMap<>();
        countries.forEach(country -> holdings.fill(layer, country.place().id())
                .ifPresent(paint -> byPaint.merge(paint, country.outline(), String::concat)));
        Layer tints = new Layer();
        byPaint.forEach((paint, outline) -> tints.add(SvgTag.path(outline).set("fill", paint)));
        layer.within(SvgTag.group().set("fill-opacity", tintOpacity), () -> layer.add(tints));
        layer.add(above);
    }
}
