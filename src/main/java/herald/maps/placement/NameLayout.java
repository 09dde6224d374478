package herald.maps.placement;

import herald.game.board.Place;
import herald.game.board.Point;
import herald.game.board.Symbol;
import herald.maps.geometry.Geography;
import herald.maps.svg.Box;
import herald.maps.text.Label;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Geometry;

/** Places the names of places and regions, and the dots of supply centres, in the room that symbols and counters have left. */
final class NameLayout {
    private static final double BESIDE_A_NAME = 50;
    private static final double DOT_AT_SEA = 120;
    private static final double NEAR_A_COUNTER = 30;

    private final BoardLayout layout;
    private final Geography geography;
    private final double scale;
    private final CollisionIndex fixed;
    private final CollisionIndex reserved;

    /**
     * Creates a layout that records everything it places in both indexes.
     *
     * @param fixed the boxes that counters must avoid
     * @param reserved the boxes that names must avoid, including the room reserved for counters
     */
    NameLayout(BoardLayout layout, Geography geography, CollisionIndex fixed, CollisionIndex reserved) {
        this.layout = layout;
        this.geography = geography;
        this.scale = layout.scale();
        this.fixed = fixed;
        this.reserved = reserved;
    }

    PlaceLayout place(Place place, @Nullable Box symbol, Point counterPoint) {
        return geography.style().isGrid() ? cell(place, symbol, counterPoint) : name(place, symbol, counterPoint);
    }

    /** Places a name, and then the dot of a supply centre, which goes above it. */
    private PlaceLayout name(Place place, @Nullable Box symbol, Point counterPoint) {
        PlaceBounds own = layout.boundsOf(place.id());
        Box subject = symbol == null ? layout.counterAt(counterPoint) : symbol;
        Label name = new LabelPlacer(own, reserved, scale, layout.smallestName())
                .name(place, geography.lettering().of(place), subject, layout.isPointToPoint());
        name = name.at(layout.nudged(name.box(), place.nudges().label()));
        Box box = name.box();
        if (!name.isBlank()) {
            claim(box.grown(scale));
            // Extra width is reserved, since two names side by side would read as one.
            reserved.claim(Box.around(box.centre(), box.width() + name.size() * 1.2, box.height()), BESIDE_A_NAME);
        }
        boolean dotted = symbol == null
                && place.symbol() == Symbol.SUPPLY_CENTRE
                && geography.lettering().centres();
        Box sign = dotted ? reserveSupplyCentre(own, box) : symbol;
        return new PlaceLayout(place, layout.site(place), own.room(), counterPoint, sign, name);
    }

    /** Lays out a grid cell without searching, since all cells are alike. Crowded counters may cover an id, but never a name. */
    private PlaceLayout cell(Place place, @Nullable Box symbol, Point counterPoint) {
        GridCell cell = GridCell.of(place, layout.site(place), scale);
        Label name = cell.name();
        name = name.at(layout.nudged(name.box(), place.nudges().label()));
        claim(name.box());
        fixed.claim(cell.id().box(), BoardLayout.OVER_A_ROUTE);
        return new PlaceLayout(
                place, layout.site(place), layout.boundsOf(place.id()).room(), counterPoint, symbol, name);
    }

    private Box reserveSupplyCentre(PlaceBounds own, Box name) {
        double side = 17 * scale;
        Box preferred = Box.around(new Point(name.centre().x(), name.top() - side / 2 - 2 * scale), side, side);
        ToDoubleFunction<Box> straying = box -> own.cost(box) + DOT_AT_SEA * (1 - layout.landIn(box));
        Box dot = BestPosition.near(preferred, scale, BoardLayout.SEARCH_LIMIT, straying, reserved::cost)
                .box();
        claim(dot);
        return dot;
    }

    /** Names each region of several places, where there is room. */
    List<Label> nameRegions(List<PlaceLayout> layouts) {
        List<Label> names = new ArrayList<>();
        // A region's name should leave room for the counters that will gather in each place.
        for (PlaceLayout place : layouts) {
            reserved.claim(
                    layout.counterAt(place.counterPoint()).grown(BoardLayout.COUNTER * scale * 0.8), NEAR_A_COUNTER);
        }
        Map<String, List<Place>> regions = layouts.stream()
                .map(PlaceLayout::place)
                .filter(place -> !place.region().isBlank() && !place.terrain().isWater())
                .filter(place -> !geography.lettering().of(place).isEmpty())
                .collect(Collectors.groupingBy(Place::region, LinkedHashMap::new, Collectors.toList()));
        regions.forEach((region, parts) -> {
            if (parts.size() > 1) {
                SummedAreaTable room =
                        new SummedAreaTable(parts.stream().map(this::nearbyArea).toList());
                LabelPlacer placer =
                        new LabelPlacer(new PlaceBounds(room, null, 1), reserved, scale, layout.smallestName());
                placer.region(region, box -> 1 - layout.landIn(box)).ifPresent(name -> {
                    names.add(name);
                    claim(name.box());
                });
            }
        });
        return names;
    }

    /** Trims a point's cell, which for an outlying point reaches over seas and deserts to the edge of the map. */
    private Geometry nearbyArea(Place place) {
        Geometry shape = layout.area(place);
        return layout.isPointToPoint()
                ? VoronoiCells.near(shape, layout.site(place).anchor(), BoardLayout.USUAL_SPAN * scale)
                : shape;
    }

    private void claim(Box box) {
        fixed.claim(box);
        reserved.claim(box);
    }
}
