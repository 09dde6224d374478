package herald.maps.paint;

import herald.game.board.Point;
import herald.game.board.Terrain;
import herald.maps.geometry.Geography;
import herald.maps.geometry.shapes.NaturalFeatures;
import herald.maps.geometry.shapes.Vectors;
import herald.maps.placement.BoardLayout;
import herald.maps.placement.PlaceLayout;
import herald.maps.style.NeutralColours;
import herald.maps.svg.Box;
import herald.maps.svg.PathData;
import herald.maps.svg.SvgTag;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Predicate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.simplify.DouglasPeuckerSimplifier;

/** Draws the sea, lakes, rivers and terrain. */
final class TerrainPainter {
    private static final int MOST_SIGNS_A_PLACE = 16;

    private TerrainPainter() {}

    /** Draws the bottom layer: the moderator's picture, a sea that is paler near its shores, or plain paper. */
    static Layer base(Geography geography, boolean anySea) {
        Layer layer = new Layer();
        Geometry land = geography.land();
        boolean sea = !geography.hasBackdrop() && (anySea || !land.isEmpty());
        layer.add(SvgTag.rect(new Box(0, 0, geography.width(), geography.height()))
                .fill(sea ? NeutralColours.SEA : NeutralColours.paler(NeutralColours.LAND, 0.4)));
        if (geography.hasBackdrop()) {
            layer.within(SvgTag.group().joinsAndCaps("miter", "butt"), () -> layer.addBackdrop(geography.backdrop()));
        } else if (!land.isEmpty()) {
            SvgTag shallows = SvgTag.path(rough(land)).line(NeutralColours.shallowSea(0.55), 13);
            layer.add(shallows.set("stroke-linejoin", "bevel"));
        }
        return layer;
    }

    /** Simplifies an outline to within two pixels, for shading and for edges that are painted over. */
    static String rough(Geometry shape) {
        DouglasPeuckerSimplifier simplifier = new DouglasPeuckerSimplifier(shape);
        simplifier.setDistanceTolerance(2);
        simplifier.setEnsureValid(false);
        Geometry simple = simplifier.getResultGeometry();
        return new PathData(1).add(simple.isEmpty() ? shape : simple).toString();
    }

    static Layer waters(NaturalFeatures ground) {
        Layer layer = new Layer();
        if (!ground.rivers().isEmpty()) {
            layer.add(SvgTag.path(PathData.of(ground.rivers())).line(NeutralColours.RIVER, 1.1, 0.5));
        }
        if (!ground.lakes().isEmpty()) {
            layer.add(SvgTag.path(PathData.of(ground.lakes()))
                    .fill(NeutralColours.shallowSea(0.6))
                    .stroke(NeutralColours.SEA_LINE, 0.7));
        }
        return layer;
    }

    /** Scatters trees, hills or dunes over each place, clear of its name and within a distance of its anchor. */
    static Layer terrain(BoardLayout layout, double reach, Predicate<Box> dry) {
        Map<Terrain, List<Point>> scattered = new EnumMap<>(Terrain.class);
        for (PlaceLayout placeLayout : layout.places()) {
            if (Signs.has(placeLayout.terrain())) {
                scattered
                        .computeIfAbsent(placeLayout.terrain(), first -> new ArrayList<>())
                        .addAll(scatter(placeLayout, layout, reach, dry));
            }
        }
        Layer layer = new Layer();
        scattered.forEach((terrain, points) -> stamp(layer, terrain, points, layout.scale()));
        return layer;
    }

    private static List<Point> scatter(PlaceLayout placeLayout, BoardLayout layout, double reach, Predicate<Box> dry) {
        double gap = layout.scale()
                * switch (placeLayout.terrain()) {
                    case FOREST -> 25;
                    case MOUNTAINS -> 32;
                    case DESERT, RIVER, OASIS -> 44;
                    default -> 38;
                };
        double area = Math.min(placeLayout.room().area(), Math.PI * reach * reach);
        gap = Math.max(gap, Math.sqrt(area / MOST_SIGNS_A_PLACE));
        double signWidth = (placeLayout.terrain() == Terrain.FOREST ? 14 : 23) * layout.scale();
        Random jitter = new Random(placeLayout.id().code().hashCode());
        Box bounds = placeLayout.room().bounds();
        List<Point> points = new ArrayList<>();
        for (int row = 0; row * gap * 0.8 < bounds.height(); row++) {
            for (int column = 0; column * gap < bounds.width(); column++) {
                Point at = new Point(
                        bounds.left() + (column + row % 2 * 0.5 + 0.35 * jitter.nextDouble()) * gap,
                        bounds.top() + (row + 0.35 * jitter.nextDouble()) * gap * 0.8);
                Box sign = Box.around(at, signWidth, 18 * layout.scale());
                if (Vectors.distance(at, placeLayout.anchor()) < reach
                        && placeLayout.room().share(sign) > 0.99
                        && layout.isClear(sign)
                        && dry.test(sign)) {
                    points.add(at);
                }
            }
        }
        return points;
    }

    /** Draws signs as SVG markers on an invisible line, which costs six bytes each where a {@code use} element costs sixty. */
    static void stamp(Layer layer, Terrain terrain, List<Point> points, double scale) {
        layer.show(terrain);
        if (points.isEmpty()) {
            return;
        }
        String id = "strewn-" + Signs.id(terrain);
        SvgTag sign = layer.sign(terrain).joinsAndCaps("round", "round");
        SvgTag marker = new SvgTag("marker").set("id", id).set("viewBox", "-16 -16 32 32");
        marker.set("markerWidth", 32).set("markerHeight", 32).set("overflow", "visible");
        layer.define(id, () -> marker.around(sign.alone()));
        PathData line = new PathData(1).move(Point.ORIGIN);
        points.forEach(line::line);
        layer.add(SvgTag.path(line.line(Point.ORIGIN).toString())
                .set("fill", "none")
                .set("stroke-width", scale)
                .set("marker-mid", Fills.url(id)));
    }
}
