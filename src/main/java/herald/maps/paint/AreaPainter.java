package herald.maps.paint;

import herald.game.board.Board;
import herald.game.board.Colour;
import herald.game.board.Place;
import herald.game.board.Route;
import herald.game.board.Terrain;
import herald.game.text.PlaceId;
import herald.maps.geometry.Geography;
import herald.maps.geometry.shapes.PlaceShape;
import herald.maps.placement.BoardLayout;
import herald.maps.placement.PlaceLayout;
import herald.maps.style.NeutralColours;
import herald.maps.style.PlayerStyle;
import herald.maps.svg.Box;
import herald.maps.svg.PathData;
import herald.maps.svg.SvgTag;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Geometry;

/** Paints a map of provinces and seas. */
final class AreaPainter implements BoardPainter {
    /** The land or the water of a place. An island has one of each. */
    private record Area(Place place, Box bounds, boolean water, String outline) {
        boolean isThePlaceItself() {
            return water == place.terrain().isWater();
        }
    }

    /** The key by which places are grouped and painted as one. Places that nobody holds have no paint. */
    private record Group(List<PlayerStyle> sides, Optional<String> paint) {}

    private static final double OVER_THE_SEA = 0.75;

    /** The opacity of a tint over the moderator's own map, low enough to keep more than half of its terrain's contrast. */
    private static final double OVER_A_PICTURE = 0.42;

    private static final double FRONTIER = 3.2;
    private static final double COAST = 2.2;

    private final List<Area> areas = new ArrayList<>();
    private final boolean hasBackdrop;
    private final double scale;
    private final Layer base;
    private final Layer shores = new Layer();
    private final Layer above = new Layer();

    AreaPainter(Geography geography, Board board, BoardLayout layout) {
        hasBackdrop = geography.hasBackdrop();
        scale = layout.scale();
        boolean anySea = board.places().stream().map(Place::terrain).anyMatch(Terrain::isWater);
        base = TerrainPainter.base(geography, anySea);
        Geometry neutral = geography.features().neutral();
        List<BorderLines.Side> sides = new ArrayList<>(List.of(new BorderLines.Side(null, false, neutral)));
        for (PlaceLayout placeLayout : layout.places()) {
            PlaceShape site = placeLayout.site();
            sides.add(outline(placeLayout.place(), placeLayout.terrain().isWater(), site.shape()));
            if (!site.waters().isEmpty()) {
                sides.add(outline(placeLayout.place(), true, site.waters()));
            }
        }
        BorderLines borders = new BorderLines(sides);
        if (!hasBackdrop) {
            shores.add(SvgTag.path(borders.atSea())
                    .line(NeutralColours.SEA_LINE, 1.3)
                    .ignorePointer());
            above.add(TerrainPainter.waters(geography.features()))
                    .add(TerrainPainter.terrain(layout, Double.MAX_VALUE, sign -> true));
        }
        if (!neutral.isEmpty()) {
            shores.add(SvgTag.path(PathData.of(neutral))
                    .fill(NeutralColours.WASTE)
                    .stroke(NeutralColours.COAST, COAST / 2));
        }
        RoutePainter.regionBorder(above, borders.betweenRegions(), scale);
        above.add(RoutePainter.routes(board, geography, scale * 0.8, route -> route.style() != Route.Style.BORDER));
        if (!geography.barriers().isEmpty()) {
            Stream<String> lines = geography.barriers().stream().map(barrier -> PathData.of(barrier.line()));
            RoutePainter.barrier(above, lines.collect(Collectors.joining()), scale);
        }
        geography.links().stream()
                .filter(link -> link.route().style() == Route.Style.BORDER)
                .forEach(link -> RoutePainter.link(above, link.start(), link.end(), scale));
    }

    private BorderLines.Side outline(Place place, boolean water, Geometry shape) {

        // The land is painted over a sea's shores, so a sea's outline need not be exact.
        String outline = water && !hasBackdrop ? TerrainPainter.rough(shape) : PathData.of(shape);
        areas.add(new Area(place, Box.of(shape.getEnvelopeInternal()), water, outline));
        return new BorderLines.Side(water ? null : place.region(), water, shape);
    }

    @Override
    public void paint(Layer layer, HoldingPainter holdings, Box view) {
        List<Area> seen =
                areas.stream().filter(area -> area.bounds().touches(view)).toList();
        layer.add(base);
        SvgTag shapes = SvgTag.group().set("fill-rule", "evenodd").set("stroke-linejoin", "bevel");
        layer.within(shapes.set("pointer-events", "fill"), () -> paintAreas(layer, holdings, seen));
        layer.within(SvgTag.group().ignorePointer(), () -> {
            layer.add(above);
            for (Area area : seen) {
                if (area.isThePlaceItself() && holdings.isOutlined(area.place().id())) {
                    Layer outline = new Layer().add(SvgTag.path(area.outline()));
                    holdings.outline(layer, area.place().id(), scale, () -> layer.shared(outline));
                }
            }
        });
    }

    private void paintAreas(Layer layer, HoldingPainter holdings, List<Area> seen) {
        List<Area> tinted =
                seen.stream().filter(area -> area.water() || hasBackdrop).toList();
        SvgTag translucent =
                SvgTag.group().set("fill", "none").set("fill-opacity", hasBackdrop ? OVER_A_PICTURE : OVER_THE_SEA);
        layer.within(translucent, () -> tinted.forEach(area -> tint(layer, holdings, area)));
        layer.add(shores);
        Map<Group, List<Area>> groups = new LinkedHashMap<>();
        groups.put(new Group(List.of(), Optional.empty()), new ArrayList<>());
        for (Area area : seen) {
            if (!area.water() && !hasBackdrop) {
                PlaceId place = area.place().id();
                Group group = new Group(holdings.sides(place), holdings.fill(layer, place));
                groups.computeIfAbsent(group, first -> new ArrayList<>()).add(area);
            }
        }
        // Land held by a single side is painted last, so that its frontier lies on top of that of shared land.
        groups.entrySet().stream()
                .sorted(Comparator.comparing(group -> group.getKey().sides().size() == 1))
                .forEach(group -> fill(layer, holdings, group.getKey(), group.getValue()));
    }

    /**
     * Strokes the provinces with a wide line and then fills them. The part of the stroke that stays visible forms the side's coast and
     * frontier, which therefore need no path of their own.
     */
    private static void fill(Layer layer, HoldingPainter holdings, Group group, List<Area> provinces) {
        if (provinces.isEmpty()) {
            return;
        }
        Stream<String> codes = provinces.stream().map(area -> area.place().id().code());
        String id = Layer.idOf(codes.toList().toString());
        boolean held = group.paint().isPresent();
        boolean oneSide = group.sides().size() == 1;
        layer.add(SvgTag.use(id)
                .line(
                        oneSide ? NeutralColours.FRONTIER : NeutralColours.COAST,
                        oneSide ? FRONTIER : held ? COAST / 2 : COAST)
                .ignorePointer());
        Layer shapes = new Layer();
        for (Area area : provinces) {
            SvgTag shape = SvgTag.path(area.outline());
            Colour ground = NeutralColours.ground(area.place().terrain());
            shapes.add(holdings.identify(held ? shape : shape.fill(ground), area.place()));
        }
        SvgTag paint = SvgTag.group().set("fill", group.paint().orElse("none")).stroke(NeutralColours.FADED, 0.8);
        layer.within(paint, () -> layer.within(SvgTag.group().set("id", id), () -> layer.add(shapes)));
    }

    /** Tints a held sea, or a held place over a picture, and redraws the border that the tint dims. */
    private void tint(Layer layer, HoldingPainter holdings, Area area) {
        SvgTag shape = SvgTag.path(area.outline());
        if (area.isThePlaceItself()) {
            PlaceId place = area.place().id();
            (hasBackdrop ? holdings.wash(layer, place) : holdings.fill(layer, place))
                    .ifPresent(paint -> shape.set("fill", paint).stroke(NeutralColours.FRONTIER, 1.4));
        }
        layer.add(holdings.identify(shape, area.place()));
    }
}
