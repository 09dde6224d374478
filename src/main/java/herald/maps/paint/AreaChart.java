package herald.maps.paint;

import static java.util.Objects.requireNonNull;

import herald.game.board.Board;
import herald.game.board.Place;
import herald.game.board.Route;
import herald.maps.geometry.Geography;
import herald.maps.layout.Plan;
import herald.maps.layout.Plot;
import herald.maps.livery.Inks;
import herald.maps.livery.Livery;
import herald.maps.svg.Box;
import herald.maps.svg.Tag;
import herald.maps.svg.Trace;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;

/** A map of provinces and seas. Each outline is written once, and used for the coast, the fill and any ring. */
final class AreaChart implements Chart {
    private record Area(Place place, Box bounds, boolean water, String id, String definition) {}

    private static final double OVER_A_PICTURE = 0.5;

    private final List<Area> areas = new ArrayList<>();
    private final List<Borders.Border> frontiers = new ArrayList<>();
    private final boolean pictured;
    private final double scale;
    private final Layer base;
    private final Layer seaBorders = new Layer();
    private final Layer wilderness = new Layer();
    private final Layer scenery = new Layer();
    private final Layer ways = new Layer();

    AreaChart(Geography geography, Board board, Plan plan) {
        pictured = geography.backdrop() != null;
        scale = plan.scale();
        base = Scenery.base(
                geography,
                board.places().stream().anyMatch(place -> place.terrain().isWater()));
        Geometry neutral = geography.ground().neutral();
        List<Borders.Side> sides = new ArrayList<>(List.of(new Borders.Side(null, false, neutral)));
        for (Plot plot : plan.plots()) {
            Geometry shape = plot.site().shape();
            Geometry waters = plot.site().waters();
            if (shape != null) {
                sides.add(new Borders.Side(plot.place(), plot.place().terrain().isWater(), shape));
            }
            if (waters != null) {
                sides.add(new Borders.Side(plot.place(), true, waters));
            }
        }
        sides.forEach(this::outline);
        List<Borders.Border> borders = Borders.of(sides);
        sort(borders);
        if (!neutral.isEmpty()) {
            wilderness.define(
                    "wild", () -> Tag.path(Trace.of(neutral)).set("id", "wild").alone());
            wilderness
                    .add(Tag.use("wild").line(Inks.COAST, 2.2))
                    .add(Tag.use("wild").fill(Inks.WASTE));
        }
        if (!pictured) {
            scenery.add(Scenery.terrain(plan, Double.MAX_VALUE, sign -> true)).add(Scenery.waters(geography.ground()));
        }
        ways.add(Borders.regions(borders, scale))
                .add(Ways.routes(board, geography, scale * 0.8, route -> route.style() != Route.Style.BORDER));
        if (!geography.barriers().isEmpty()) {
            Ways.barrier(
                    ways,
                    geography.barriers().stream()
                            .map(barrier -> Trace.of(barrier.line()))
                            .collect(Collectors.joining()),
                    scale);
        }
        geography.links().stream()
                .filter(link -> link.route().style() == Route.Style.BORDER)
                .forEach(link -> Ways.link(ways, link.start(), link.end(), scale));
    }

    private void outline(Borders.Side side) {
        Place place = side.place();
        if (place != null) {
            Envelope all = side.shape().getEnvelopeInternal();
            // The land is painted over a sea's shores, so they need not be written twice.
            String outline = side.water() && !pictured ? Scenery.rough(side.shape()) : Trace.of(side.shape());
            String id = "p" + areas.size();
            areas.add(new Area(
                    place,
                    new Box(all.getMinX(), all.getMinY(), all.getWidth(), all.getHeight()),
                    side.water(),
                    id,
                    Tag.path(outline).set("id", id).alone()));
        }
    }

    private void sort(List<Borders.Border> borders) {
        StringBuilder atSea = new StringBuilder();
        for (Borders.Border border : borders) {
            Borders.Side other = border.other();
            if (border.one().water() && (other == null || other.water())) {
                atSea.append(border.line());
            } else if (other != null && !other.water() && !border.one().water() && !Borders.partsRegions(border)) {
                frontiers.add(border);
            }
        }
        if (!pictured && !atSea.isEmpty()) {
            seaBorders.add(Tag.path(atSea.toString()).line(Inks.SEA_LINE, 1.2).inert());
        }
    }

    @Override
    public void paint(Layer layer, Control control, Box view) {
        List<Area> seen =
                areas.stream().filter(area -> area.bounds().touches(view)).toList();
        List<Area> land = seen.stream().filter(area -> !area.water()).toList();
        seen.forEach(area -> layer.define(area.id(), area::definition));
        layer.add(base);
        layer.within(Tag.group().set("fill-rule", "evenodd").set("pointer-events", "fill"), () -> {
            seen.stream().filter(Area::water).forEach(area -> wash(layer, control, area));
            layer.add(seaBorders).add(wilderness);
            if (pictured) {
                land.forEach(area -> wash(layer, control, area));
            } else {
                // Half of this line is painted over, and between two provinces all of it: what is left is the coast.
                layer.within(
                        Tag.group().line(Inks.COAST, 2.4).inert(),
                        () -> land.forEach(area -> layer.add(Tag.use(area.id()))));
                layer.within(
                        Tag.group().stroke(Inks.FADED, 0.8), () -> land.forEach(area -> fill(layer, control, area)));
            }
        });
        layer.within(Tag.group().inert(), () -> {
            layer.add(scenery);
            drawFrontiers(layer, control);
            layer.add(ways);
            seen.stream()
                    .filter(area -> area.water() == area.place().terrain().isWater())
                    .forEach(area -> control.stress(layer, area.place().id(), scale, () -> Tag.use(area.id())));
        });
    }

    private static void fill(Layer layer, Control control, Area area) {
        String paint = control.fill(layer, area.place().id())
                .orElseGet(() -> Scenery.ground(area.place().terrain()).hex());
        layer.add(control.identify(Tag.use(area.id()).set("fill", paint), area.place()));
    }

    /** Tints a held place and leaves any other as it is. An island's waters stay blue. */
    private static void wash(Layer layer, Control control, Area area) {
        Tag shape = Tag.use(area.id());
        Optional<String> paint = area.water() == area.place().terrain().isWater()
                ? control.fill(layer, area.place().id())
                : Optional.empty();
        paint.ifPresentOrElse(
                held -> shape.set("fill", held).set("fill-opacity", OVER_A_PICTURE), () -> shape.set("fill", "none"));
        layer.add(control.identify(shape, area.place()));
    }

    /** A heavier line wherever one side's land ends. */
    private void drawFrontiers(Layer layer, Control control) {
        StringBuilder lines = new StringBuilder();
        for (Borders.Border border : frontiers) {
            if (!holders(border.one(), control).equals(holders(requireNonNull(border.other()), control))) {
                lines.append(border.line());
            }
        }
        if (!lines.isEmpty()) {
            layer.add(Tag.path(lines.toString()).line(Inks.mix(Inks.INK, Inks.FADED, 0.4), 1.9));
        }
    }

    private static List<Livery> holders(Borders.Side side, Control control) {
        return side.place() == null ? List.of() : control.sides(side.place().id());
    }
}
