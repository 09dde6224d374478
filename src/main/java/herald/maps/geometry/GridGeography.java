package herald.maps.geometry;

import static java.util.Objects.requireNonNull;

import herald.game.board.Board;
import herald.game.board.Layout;
import herald.game.board.Place;
import herald.game.board.Point;
import herald.game.board.Route;
import herald.game.text.PlaceId;
import herald.maps.geometry.shapes.Lettering;
import herald.maps.geometry.shapes.NaturalFeatures;
import herald.maps.geometry.shapes.PlaceShape;
import herald.maps.geometry.shapes.ShapeDigest;
import herald.maps.geometry.shapes.Shapes;
import herald.maps.geometry.shapes.Vectors;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.math.MathUtil;

/** Gives each place of a grid its hex or square. Every corner is a whole pixel, so that neighbours share their edges. */
final class GridGeography {
    /** Cells are sized so that the grid's longer side is about this many pixels, within the two limits below. */
    private static final double USUAL_SIDE = 1500;

    private static final int SMALLEST_HEIGHT = 84;
    private static final int LARGEST_HEIGHT = 200;

    /** The room around the grid for the letters of its columns and the numbers of its rows. */
    private static final int MARGIN = 60;

    private record Slot(int column, int row) {}

    private final Board board;
    private final boolean hexes;
    private final Map<PlaceId, Slot> slots = new LinkedHashMap<>();
    private final IntSummaryStatistics columns;
    private final IntSummaryStatistics rows;
    private final int height;

    /** A quarter of a cell's width, which is how far a hex's point reaches into the next column. */
    private final int quarter;

    GridGeography(Board board) {
        this.board = board;
        hexes = board.layout().style() == Layout.Style.HEXES;
        assignSlots();
        columns = slots.values().stream().mapToInt(Slot::column).summaryStatistics();
        rows = slots.values().stream().mapToInt(Slot::row).summaryStatistics();
        double fitting = USUAL_SIDE / Math.max(span(columns) * (hexes ? Math.sqrt(3) / 2 : 1), span(rows));
        height = 4 * (int) Math.round(MathUtil.clamp(fitting, SMALLEST_HEIGHT, LARGEST_HEIGHT) / 4);
        quarter = (int) Math.round(hexes ? height / Math.sqrt(12) : height / 4.0);
    }

    Geography build() {
        SortedMap<PlaceId, PlaceShape> sites = new TreeMap<>();
        slots.forEach((place, slot) -> sites.put(place, cell(centre(slot))));
        int across = (span(columns) - 1) * pitch() + 4 * quarter + 2 * MARGIN;
        int down = span(rows) * height + (hexes ? height / 2 : 0) + 2 * MARGIN;
        List<Geography.Link> links = board.routes().stream()
                .filter(route -> route.style() == Route.Style.BORDER)
                .flatMap(route -> link(route).stream())
                .toList();
        Layout.Style style = board.layout().style();
        String digest = new ShapeDigest().add(style + " " + slots + links).hex();
        return new Geography(
                style,
                across,
                down,
                sites,
                Shapes.NOTHING,
                NaturalFeatures.NONE,
                links,
                List.of(),
                "",
                Lettering.USUAL,
                digest);
    }

    /** Assigns the places to cells. A place without a cell of its own, such as a distant homeland, goes below the grid. */
    private void assignSlots() {
        Set<Slot> taken = new HashSet<>();
        List<PlaceId> apart = new ArrayList<>();
        for (Place place : board.places()) {
            Point at = place.at();
            Slot slot = at == null ? null : new Slot((int) at.x(), (int) at.y());
            if (slot != null && taken.add(slot)) {
                slots.put(place.id(), slot);
            } else {
                apart.add(place.id());
            }
        }
        int left = taken.stream().mapToInt(Slot::column).min().orElse(0);
        int inARow = (taken.stream().mapToInt(Slot::column).max().orElse(left + 8) - left) / 2 + 1;
        int top = taken.stream().mapToInt(Slot::row).max().orElse(0) + 2;
        for (int i = 0; i < apart.size(); i++) {
            slots.put(apart.get(i), new Slot(left + i % inARow * 2, top + i / inARow * 2));
        }
    }

    private Optional<Geography.Link> link(Route route) {
        Point from = centre(requireNonNull(slots.get(route.from())));
        Point to = centre(requireNonNull(slots.get(route.to())));
        double inset = 0.35 * height / Vectors.distance(from, to);
        return Vectors.distance(from, to) < 1.1 * height
                ? Optional.empty()
                : Optional.of(
                        new Geography.Link(route, Vectors.between(from, to, inset), Vectors.between(to, from, inset)));
    }

    private Point centre(Slot slot) {
        int halves = 2 * (slot.row() - rows.getMin()) + (hexes && slot.column() % 2 != 0 ? 2 : 1);
        return new Point(
                MARGIN + 2 * quarter + (slot.column() - columns.getMin()) * pitch(), MARGIN + halves * height / 2.0);
    }

    private PlaceShape cell(Point centre) {
        int side = 2 * quarter;
        int half = height / 2;
        int[][] corners = hexes
                ? new int[][] {
                    {-side, 0}, {-quarter, -half}, {quarter, -half}, {side, 0}, {quarter, half}, {-quarter, half}
                }
                : new int[][] {{-side, -half}, {side, -half}, {side, half}, {-side, half}};
        Coordinate[] ring = IntStream.rangeClosed(0, corners.length)
                .mapToObj(i -> corners[i % corners.length])
                .map(corner -> new Coordinate(centre.x() + corner[0], centre.y() + corner[1]))
                .toArray(Coordinate[]::new);
        return new PlaceShape(Shapes.FACTORY.createPolygon(ring), Shapes.NOTHING, centre);
    }

    private int pitch() {
        return (hexes ? 3 : 4) * quarter;
    }

    private static int span(IntSummaryStatistics range) {
        return range.getMax() - range.getMin() + 1;
    }
}
