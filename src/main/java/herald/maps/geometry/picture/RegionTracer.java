package herald.maps.geometry.picture;

import static java.util.Objects.requireNonNull;

import herald.game.board.Colour;
import herald.game.board.Place;
import herald.game.board.Point;
import herald.game.board.Terrain;
import herald.game.text.PlaceId;
import herald.maps.geometry.grid.LabelGrid;
import herald.maps.geometry.grid.OutlineTracer;
import herald.maps.geometry.grid.Patches;
import herald.maps.geometry.grid.RegionGrower;
import herald.maps.geometry.shapes.CanvasSize;
import herald.maps.geometry.shapes.FacingEdges;
import herald.maps.geometry.shapes.KeyColours;
import herald.maps.geometry.shapes.MapShapes;
import herald.maps.geometry.shapes.NaturalFeatures;
import herald.maps.geometry.shapes.PlaceShape;
import herald.maps.geometry.shapes.Vectors;
import herald.maps.svg.Box;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.math.MathUtil;

/** Finds each place's region in a picture by flood-filling from the place's X and Y. */
public final class RegionTracer {
    /** Half the width of the thickest border in a picture of thin lines, in the map's pixels. */
    private static final double THIN_BORDER = 4.5;

    private static final int LOOK_AROUND = 7;
    private static final double MOST_CELLS = 3e6;

    /** The side of the squares in which writing is detected, in the map's pixels. */
    private static final double SQUARE = 12;

    private static final int INK_CONTRAST = 70;

    private final FlatRegions regions;
    private final LabelGrid labels;
    private final CanvasSize canvas;
    private final List<Place> places;
    private final double pixelSize;
    private final Map<PlaceId, List<PlaceId>> clashes = new LinkedHashMap<>();
    private final Map<PlaceId, Colour> colours = new HashMap<>();

    /** The sampling interval for tracing a large picture. Flood fills still run at full size, so that thin borders stay unbroken. */
    private final int step;

    private final LabelGrid traced;

    /** Fills and traces the regions. Each place must have a point inside the picture. */
    public RegionTracer(Bitmap bitmap, CanvasSize canvas, List<Place> places) {
        this.canvas = canvas;
        this.places = places;
        regions = new FlatRegions(bitmap);
        labels = regions.labels();
        pixelSize = (double) canvas.width() / bitmap.width();
        step = (int) Math.ceil(Math.sqrt(labels.size() / MOST_CELLS));
        int[] starts = places.stream().mapToInt(this::start).toArray();
        IntStream.range(0, starts.length).forEach(label -> fillPlace(starts[label], label));
        PaintedLines lines = new PaintedLines(regions, places, (int) Math.ceil(FacingEdges.WIDEST_GAP / pixelSize));
        double halfBorder = Math.max(THIN_BORDER, 0.75 * lines.borderWidth() * pixelSize);
        lines.joinAcrossRivers();
        IntStream.range(0, starts.length)
                .filter(label -> places.get(label).terrain() == Terrain.ISLAND)
                .forEach(island -> fillWaters(starts[island], starts.length + island, halfBorder));
        traced = closed(coarse(), Math.max(2, halfBorder / (step * pixelSize)));
    }

    /** Lists the groups of places that lie in one region. Only the first of each has a shape. */
    public Collection<List<PlaceId>> clashes() {
        return clashes.values();
    }

    public MapShapes shapes() {
        SortedMap<Integer, Geometry> byLabel = OutlineTracer.trace(traced, step * pixelSize, 0.7, label -> false);
        return new MapShapes(
                canvas.width(), canvas.height(), PlaceShape.byPlace(byLabel, places), NaturalFeatures.NONE, 0);
    }

    /** Returns the flat colour of each place. */
    public Map<PlaceId, Colour> colours() {
        return colours;
    }

    /** Returns the picture with these places in Herald's plain colours. */
    public Bitmap repainted(Set<PlaceId> keyed) {
        NavigableMap<Integer, Colour> plain = new TreeMap<>();
        IntStream.range(0, places.size())
                .filter(label -> keyed.contains(places.get(label).id()))
                .forEach(label -> plain.put(label, KeyColours.plain(places.get(label))));
        return Repainter.repaint(regions, plain, this::tracedAt);
    }

    /** Finds the squares inside provinces that contain dark marks, such as a written name. Rivers are ignored. */
    public List<Box> writing() {
        int side = (int) Math.ceil(SQUARE / pixelSize);
        List<Box> squares = new ArrayList<>();
        for (int top = side; top + 2 * side < labels.height(); top += side) {
            for (int left = side; left + 2 * side < labels.width(); left += side) {
                if (isWrittenOn(labels.cell(left, top), side)) {
                    squares.add(new Box(left * pixelSize, top * pixelSize, side * pixelSize, side * pixelSize));
                }
            }
        }
        return squares;
    }

    private boolean isWrittenOn(int corner, int side) {
        int label = tracedAt(corner);
        int down = side * labels.width();
        boolean inside = IntStream.of(-side - down, 2 * side - down, 2 * down - side, 2 * (side + down))
                .allMatch(offset -> tracedAt(corner + offset) == label);
        if (!inside || label == LabelGrid.BLANK) {
            return false;
        }
        int ground = regions.colour(label);
        return IntStream.range(0, side * side)
                .map(i -> regions.pixel(corner + i / side * labels.width() + i % side))
                .anyMatch(pixel -> FlatRegions.difference(pixel, ground) > INK_CONTRAST
                        && !(KeyColours.isBlue(new Colour(pixel)) && (pixel & 255) > (ground & 255) - INK_CONTRAST));
    }

    private int tracedAt(int cell) {
        return traced.get(traced.cell((double) labels.x(cell) / step, (double) labels.y(cell) / step));
    }

    private void fillPlace(int start, int label) {
        PlaceId place = places.get(label).id();
        if (labels.get(start) == LabelGrid.BLANK) {
            regions.fill(start, label);
            colours.put(place, new Colour(regions.colour(label)));
        } else {
            clashes.computeIfAbsent(places.get(labels.get(start)).id(), first -> new ArrayList<>(List.of(first)))
                    .add(place);
        }
    }

    /** Finds the pixel from which to fill a place. If a province's point is on a river, the nearest bank is used. */
    private int start(Place place) {
        Point at = requireNonNull(place.at());
        int start = clearOfLines(at);
        Predicate<Integer> wet = cell -> KeyColours.isBlue(new Colour(regions.pixel(cell)));
        if (place.terrain().isWater() || !wet.test(start)) {
            return start;
        }
        List<Integer> near = new ArrayList<>();
        labels.around(at.x(), at.y(), 2 * LOOK_AROUND, near::add);
        List<Integer> banks = near.stream()
                .filter(cell -> !FlatRegions.alike(regions.pixel(cell), regions.pixel(start)))
                .sorted(Comparator.comparingDouble(cell -> Vectors.distance(at, labels.corner(cell))))
                .toList();
        return banks.stream()
                .filter(cell -> 2 * countAlike(cell, banks) > near.size())
                .findFirst()
                .orElse(start);
    }

    private long countAlike(int cell, List<Integer> others) {
        return others.stream()
                .filter(other -> FlatRegions.alike(regions.pixel(cell), regions.pixel(other)))
                .count();
    }

    /** Moves a point that falls on a letter or a dot to the nearest pixel of the main colour around it. */
    private int clearOfLines(Point at) {
        List<Integer> near = new ArrayList<>();
        labels.around(at.x(), at.y(), LOOK_AROUND, near::add);
        near.sort(Comparator.comparingDouble(cell -> Vectors.distance(at, labels.corner(cell))));
        return near.stream()
                .filter(cell -> 3 * countAlike(cell, near) > near.size())
                .findFirst()
                .orElse(near.get(0));
    }

    /** Gives an island the region just off its shore, unless that is another place or the open ocean. */
    private void fillWaters(int start, int label, double halfBorder) {
        int row = start - labels.x(start);
        int[] across = IntStream.range(row, row + labels.width())
                .filter(cell -> labels.get(cell) == labels.get(start))
                .toArray();
        double beyondBorder = 1.5 * halfBorder / pixelSize;
        for (double x : new double[] {across[0] - row - beyondBorder, across[across.length - 1] - row + beyondBorder}) {
            int offshore = clearOfLines(new Point(MathUtil.clamp(x, 0, labels.width()), labels.y(start)));
            if (regions.fill(offshore, label) > labels.size() / 8) {
                regions.relabel(old -> old == label ? LabelGrid.BLANK : old);
            }
        }
    }

    private LabelGrid coarse() {
        LabelGrid grid = new LabelGrid(Math.max(1, labels.width() / step), Math.max(1, labels.height() / step));
        return grid.map(cell -> labels.get(labels.cell(step * (grid.x(cell) + 0.5), step * (grid.y(cell) + 0.5))));
    }

    /** Divides the border lines between their regions, and gives each region the lettering and terrain inside it. */
    private LabelGrid closed(LabelGrid found, double borderWidth) {
        LabelGrid grown = RegionGrower.from(found, cell -> found.get(cell) != LabelGrid.BLANK)
                .run(borderWidth)
                .owners();
        LabelGrid filled = withoutHoles(grown);
        // Where no other region lies beyond a border line, the region ends at the line.
        RegionGrower outside = RegionGrower.from(filled, cell -> filled.get(cell) == LabelGrid.BLANK)
                .run(borderWidth - 1);
        return filled.map(cell -> found.get(cell) == LabelGrid.BLANK && outside.distance(cell) < borderWidth
                ? LabelGrid.BLANK
                : filled.get(cell));
    }

    /** Fills the gaps that are letters, and the woods and lakes that lie wholly inside one province. */
    private LabelGrid withoutHoles(LabelGrid grid) {
        Patches patches = new Patches(grid);
        Map<Integer, Integer> sizes = new HashMap<>();
        patches.all().forEach(patch -> sizes.merge(patch.label(), patch.size(), Integer::sum));
        BitSet atEdge = new BitSet();
        IntStream.range(0, grid.size())
                .filter(cell -> grid.fromEdge(cell) == 0)
                .forEach(cell -> atEdge.set(patches.at(cell).number()));
        Predicate<Patches.Patch> enclosed = gap -> gap.rim().size() == 1
                && !atEdge.get(gap.number())
                && isLand(gap.rim().firstKey())
                && gap.size() < sizes.getOrDefault(gap.rim().firstKey(), 0);
        return patches.absorb(
                gap -> gap.label() == LabelGrid.BLANK && (gap.size() < grid.size() / 2000 || enclosed.test(gap)));
    }

    private boolean isLand(int label) {
        return label < places.size() && !places.get(label).terrain().isWater();
    }
}
