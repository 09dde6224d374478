package herald.maps.geometry.paint;

import static java.util.Objects.requireNonNull;

import herald.game.board.Place;
import herald.game.board.Point;
import herald.game.text.PlaceId;
import herald.maps.geometry.chart.Canvas;
import herald.maps.geometry.chart.Chart;
import herald.maps.geometry.chart.Plot;
import herald.maps.geometry.chart.Scenery;
import herald.maps.geometry.chart.Shapes;
import herald.maps.geometry.raster.Patches;
import herald.maps.geometry.raster.Raster;
import herald.maps.geometry.raster.Spread;
import herald.maps.geometry.raster.Tracer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.IntConsumer;
import org.locationtech.jts.geom.Geometry;

/** Finds each place's region in a picture, as a paint program's fill tool would from the place's X and Y. */
public final class Regions {
    /** How far a colour may stray in red, green or blue and still be the same paint. */
    private static final int TOLERANCE = 24;

    private static final int LOOK_AROUND = 7;

    private final int[] pixels;
    private final Raster raster;
    private final int[] stack;
    private int top;

    private Regions(Painting painting) {
        pixels = painting.pixels();
        raster = new Raster(painting.width(), painting.height());
        stack = new int[pixels.length];
    }

    /**
     * Traces the regions of some places.
     *
     * @param places each with a point in the picture
     * @param clash hears of two places in one region, of which the second is left out
     */
    public static Chart trace(
            Painting painting, Canvas canvas, List<Place> places, BiConsumer<PlaceId, PlaceId> clash) {
        Regions regions = new Regions(painting);
        for (int number = 0; number < places.size(); number++) {
            int start = regions.clearOfInk(requireNonNull(places.get(number).at()));
            int holder = regions.raster.get(start);
            if (holder == Raster.BLANK) {
                regions.fill(start, number);
            } else {
                clash.accept(places.get(holder).id(), places.get(number).id());
            }
        }
        double cellSize = (double) canvas.width() / painting.width();
        SortedMap<Integer, Geometry> shapes = Tracer.trace(regions.closed(Math.max(2, 4.5 / cellSize)), cellSize, 0.7);
        SortedMap<PlaceId, Plot> plots = new TreeMap<>();
        shapes.forEach((number, shape) -> plots.put(places.get(number).id(), Plot.of(shape, Shapes.NOTHING)));
        return new Chart(canvas.width(), canvas.height(), plots, Scenery.NONE, 0);
    }

    /** A point that falls on a letter or a dot moves to the nearest pixel of the colour that prevails around it. */
    private int clearOfInk(Point at) {
        List<Integer> near = new ArrayList<>();
        raster.around(at.x(), at.y(), LOOK_AROUND, near::add);
        near.sort(Comparator.comparingDouble(cell -> Shapes.distance(at, new Point(raster.x(cell), raster.y(cell)))));
        return near.stream()
                .filter(cell -> 3
                                * near.stream()
                                        .filter(other -> alike(pixels[cell], pixels[other]))
                                        .count()
                        > near.size())
                .findFirst()
                .orElse(near.get(0));
    }

    private void fill(int start, int number) {
        IntConsumer visit = cell -> {
            if (raster.get(cell) == Raster.BLANK && alike(pixels[cell], pixels[start])) {
                raster.set(cell, number);
                stack[top++] = cell;
            }
        };
        for (visit.accept(start); top > 0; ) {
            raster.beside(stack[--top], visit);
        }
    }

    /** Shares out the ink of the borders, and gives each region the lettering and other scraps inside it. */
    private Raster closed(double penWidth) {
        Raster grown = Spread.from(raster, cell -> raster.get(cell) != Raster.BLANK)
                .run(penWidth, Spread.Toll.LEVEL)
                .owners();
        Patches gaps = new Patches(grown);
        Raster filled = gaps.relabel(gap -> gap.label() == Raster.BLANK && gap.size() < raster.size() / 2000
                ? gap.chiefNeighbour(label -> true)
                : gap.label());
        // Where no other region lies beyond the ink, the region draws back to it.
        Spread outside =
                Spread.from(filled, cell -> filled.get(cell) == Raster.BLANK).run(penWidth - 1, Spread.Toll.LEVEL);
        return filled.map(cell -> raster.get(cell) == Raster.BLANK && outside.distance(cell) < penWidth
                ? Raster.BLANK
                : filled.get(cell));
    }

    private static boolean alike(int one, int other) {
        return Math.abs((one >> 16 & 255) - (other >> 16 & 255)) <= TOLERANCE
                && Math.abs((one >> 8 & 255) - (other >> 8 & 255)) <= TOLERANCE
                && Math.abs((one & 255) - (other & 255)) <= TOLERANCE;
    }
}
