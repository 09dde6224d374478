package herald.maps.paint;

import herald.game.board.Board;
import herald.game.board.Place;
import herald.game.board.Point;
import herald.game.text.PlaceId;
import herald.maps.geometry.Geography;
import herald.maps.layout.Cells;
import herald.maps.layout.Plan;
import herald.maps.layout.Plot;
import herald.maps.layout.Room;
import herald.maps.livery.Inks;
import herald.maps.svg.Box;
import herald.maps.svg.Tag;
import herald.maps.svg.Trace;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;

/** A point-to-point map. The country around each point takes its holder's tint, so that realms show at a glance. */
final class PointChart implements Chart {
    private static final double REACH = 105;

    private final Map<PlaceId, String> country = new LinkedHashMap<>();
    private final boolean coasted;
    private final double wash;
    private final Layer base;
    private final Layer regions;
    private final Layer above = new Layer();

    PointChart(Geography geography, Board board, Plan plan) {
        Geometry land = geography.ground().land();
        coasted = !land.isEmpty();
        wash = geography.backdrop() == null ? 1 : 0.35;
        base = Scenery.base(geography, false);
        List<PlaceId> inCountry = plan.plots().stream()
                .map(Plot::place)
                .filter(place -> !coasted || !place.terrain().isWater())
                .map(Place::id)
                .toList();
        List<Borders.Side> sides = new ArrayList<>();
        Cells.of(geography, inCountry).forEach((id, cell) -> {
            Place place = board.place(id);
            Point anchor = geography.site(id).orElseThrow().anchor();
            Geometry near = cell.intersection(cell.getFactory()
                    .createPoint(new Coordinate(anchor.x(), anchor.y()))
                    .buffer(REACH * plan.scale(), 6));
            sides.add(new Borders.Side(place, place.terrain().isWater(), cell));
            if (place.terrain().isWater() && geography.backdrop() == null) {
                base.add(Tag.path(Trace.of(near)).fill(Inks.SHALLOWS).stroke(Inks.SHALLOWS, 1));
            } else {
                country.put(id, new Trace(1).add(near).toString());
            }
        });
        regions = Borders.regions(Borders.of(sides), plan.scale() * 0.75);
        if (coasted) {
            base.define(
                    "land",
                    () -> Tag.path(Trace.of(land))
                            .set("id", "land")
                            .set("fill-rule", "evenodd")
                            .set("clip-rule", "evenodd")
                            .alone());
            base.define(
                    "ashore",
                    () -> new Tag("clipPath")
                            .set("id", "ashore")
                            .around(Tag.use("land").alone()));
            base.add(Tag.use("land").fill(Inks.LAND));
            above.add(Tag.use("land").line(Inks.COAST, 1.3));
        }
        if (geography.backdrop() == null) {
            Room dry = new Room(List.of(land));
            above.add(Scenery.waters(geography.ground()))
                    .add(Scenery.terrain(plan, 62 * plan.scale(), sign -> !coasted || dry.share(sign.grown(4)) > 0.99));
        }
        above.add(Ways.routes(board, geography, plan.scale(), route -> true));
    }

    @Override
    public void paint(Layer layer, Control control, Box view) {
        layer.add(base);
        Tag tints = Tag.group().set("fill-opacity", wash);
        layer.within(coasted ? tints.set("clip-path", Fills.url("ashore")) : tints, () -> {
            // One path a paint, or seams would show between a side's own points.
            Map<String, String> byPaint = new LinkedHashMap<>();
            country.forEach((place, outline) ->
                    control.fill(layer, place).ifPresent(paint -> byPaint.merge(paint, outline, String::concat)));
            byPaint.forEach((paint, outline) -> layer.add(Tag.path(outline).set("fill", paint)));
            layer.add(regions);
        });
        layer.add(above);
    }
}
