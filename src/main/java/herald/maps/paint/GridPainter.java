package herald.maps.paint;

import static java.util.Objects.requireNonNull;

import herald.game.board.Board;
import herald.game.board.Colour;
import herald.game.board.Point;
import herald.game.board.Route;
import herald.game.board.Terrain;
import herald.game.text.PlaceId;
import herald.maps.geometry.Geography;
import herald.maps.geometry.shapes.Shapes;
import herald.maps.geometry.shapes.Vectors;
import herald.maps.placement.BoardLayout;
import herald.maps.placement.GridCell;
import herald.maps.placement.PlaceLayout;
import herald.maps.style.Lab;
import herald.maps.style.NeutralColours;
import herald.maps.style.PlayerStyle;
import herald.maps.svg.Box;
import herald.maps.svg.PathData;
import herald.maps.svg.SvgTag;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.operation.buffer.BufferOp;
import org.locationtech.jts.operation.buffer.BufferParameters;

/** Paints a map of hexes or squares. A holding is a translucent tint inside a coloured frontier, so its terrain still shows. */
final class GridPainter implements BoardPainter {
    private static final double WASH = 0.5;
    private static final double FRONTIER = 6;

    /** The positions of a cell's terrain signs, as offsets from its centre in units of half its height. */
    private static final List<Point> STREWN = List.of(
            new Point(-0.5, -0.28),
            new Point(0.5, -0.28),
            new Point(0.34, 0.46),
            new Point(-0.34, 0.46),
            new Point(0, -0.02));

    /** Extra positions for forest cells, which need more signs than other terrain. */
    private static final List<Point> MORE_TREES = List.of(
            new Point(-0.7, 0.14),
            new Point(0.7, 0.14),
            new Point(0, 0.62),
            new Point(-0.24, -0.34),
            new Point(0.24, -0.34));

    private static final List<Point> SPARSE = List.of(new Point(-0.4, -0.1), new Point(0.3, 0.42));

    private record GroundCell(PlaceLayout layout, GridGround ground, String outline, Layer details) {}

    private final BoardLayout layout;
    private final double scale;
    private final List<GroundCell> cells = new ArrayList<>();
    private final Layer base = new Layer();
    private final Layer lines = new Layer();

    GridPainter(Geography geography, Board board, BoardLayout layout) {
        this.layout = layout;
        scale = layout.scale();
        Map<PlaceId, GridGround> grounds = GridGround.of(board.places());
        for (PlaceLayout place : layout.places()) {
            GridGround ground = requireNonNull(grounds.get(place.id()));
            cells.add(new GroundCell(place, ground, PathData.of(place.site().shape()), details(place, ground)));
        }
        base.add(SvgTag.rect(layout.bounds()).fill(NeutralColours.PAPER));
        GridRuler.write(base, layout);
        grounds.values().forEach(base::show);
        lines.add(SvgTag.path(PathData.of(joined(cell -> true))).line(NeutralColours.FRONTIER, 1.8));
        lines.add(SvgTag.path(PathData.of(joined(cell -> !cell.terrain().isWater())))
                .line(NeutralColours.COAST, 2.2));
        drawRoutes(geography, board);
    }

    @Override
    public void paint(Layer layer, HoldingPainter holdings, Box view) {
        List<GroundCell> seen = cells.stream()
                .filter(cell -> cell.layout().room().bounds().touches(view))
                .toList();
        layer.add(base);
        SvgTag edged = SvgTag.group().stroke(NeutralColours.FADED, 0.9).set("stroke-opacity", 0.7);
        layer.within(
                edged,
                () -> seen.forEach(cell -> layer.add(holdings.identify(
                        SvgTag.path(cell.outline()).fill(cell.ground().colour()),
                        cell.layout().place()))));
        layer.within(SvgTag.group().ignorePointer(), () -> {
            paintHoldings(layer, holdings, seen);
            seen.forEach(cell -> layer.add(cell.details()));
            layer.add(lines);
            seen.stream()
                    .filter(cell -> holdings.isOutlined(cell.layout().id()))
                    .forEach(cell -> holdings.outline(
                            layer, cell.layout().id(), scale * 0.8, () -> SvgTag.path(cell.outline())));
        });
    }

    private void paintHoldings(Layer layer, HoldingPainter holdings, List<GroundCell> seen) {
        Map<String, StringBuilder> washes = new LinkedHashMap<>();
        for (GroundCell cell : seen) {
            holdings.fill(layer, cell.layout().id())
                    .ifPresent(paint -> washes.computeIfAbsent(paint, first -> new StringBuilder())
                            .append(cell.outline()));
        }
        washes.forEach((paint, outlines) ->
                layer.add(SvgTag.path(outlines.toString()).set("fill", paint).set("fill-opacity", WASH)));
        Map<List<PlayerStyle>, List<Geometry>> lands = layout.places().stream()
                .collect(Collectors.groupingBy(
                        place -> holdings.sides(place.id()),
                        LinkedHashMap::new,
                        Collectors.mapping(place -> place.site().shape(), Collectors.toList())));
        lands.forEach((sides, shapes) -> {
            if (sides.size() == 1) {
                BufferParameters mitred = new BufferParameters();
                mitred.setJoinStyle(BufferParameters.JOIN_MITRE);
                Geometry inside = BufferOp.bufferOp(Shapes.dissolve(shapes), -FRONTIER * scale / 2, mitred);
                layer.add(SvgTag.path(new PathData(0.5).add(inside).toString())
                        .line(frontierColour(sides.get(0)), FRONTIER * scale, 0.85)
                        .set("stroke-linejoin", "miter"));
            }
        });
    }

    /** Returns a side's frontier colour. A pale one is darkened, since it would not show against the pale terrain. */
    private static Colour frontierColour(PlayerStyle side) {
        return Lab.of(side.colour()).lightness() > 70 ? NeutralColours.darker(side.colour(), 0.25) : side.colour();
    }

    /** Draws a cell's terrain clear of its name and symbol, and then its id. Most cells of a kind share one drawing. */
    private Layer details(PlaceLayout place, GridGround ground) {
        GridCell cell = GridCell.of(place, scale);
        double half = cell.bounds().height() / 2;
        double size = Math.max(scale * 1.15, half / 48);
        List<Point> points = pattern(ground.terrain()).stream()
                .map(point -> new Point(Math.rint(point.x() * half), Math.rint(point.y() * half)))
                .filter(point -> layout.isClear(
                        Box.around(Vectors.shifted(place.anchor(), point.x(), point.y()), 12 * size, 10 * size)))
                .toList();
        Layer details = new Layer();
        if (Signs.has(ground.terrain()) || !ground.mark().isEmpty()) {
            Layer signs = new Layer();
            ground.strew(signs, points, size);
            details.add(details.shared(signs).at(place.anchor(), 1));
        }
        details.write(cell.id(), NeutralColours.darker(ground.colour(), 0.68));
        return details;
    }

    private static List<Point> pattern(Terrain terrain) {
        return switch (terrain) {
            case FOREST -> Stream.concat(STREWN.stream(), MORE_TREES.stream()).toList();
            case SEA, COASTAL_WATER -> SPARSE;
            default -> STREWN;
        };
    }

    private void drawRoutes(Geography geography, Board board) {
        List<BorderLines.Side> sides = layout.places().stream()
                .map(place -> new BorderLines.Side(
                        place.terrain().isWater() ? null : place.place().region(),
                        false,
                        place.site().shape()))
                .toList();
        RoutePainter.regionBorder(lines, new BorderLines(sides).betweenRegions(), scale);
        lines.add(RoutePainter.routes(board, geography, scale, route -> route.style() != Route.Style.BORDER));
        geography.links().forEach(link -> RoutePainter.link(lines, link.start(), link.end(), scale));
    }

    private Geometry joined(Predicate<PlaceLayout> wanted) {
        return Shapes.dissolve(layout.places().stream()
                .filter(wanted)
                .map(place -> place.site().shape())
                .toList());
    }
}
