package herald.maps.geometry.landforms;

import herald.game.board.Place;
import herald.game.board.Point;
import herald.game.board.Symbol;
import herald.game.board.Terrain;
import herald.maps.geometry.grid.LabelGrid;
import herald.maps.geometry.grid.OutlineTracer;
import herald.maps.geometry.grid.Patches;
import herald.maps.geometry.layout.BoardGraph;
import herald.maps.geometry.layout.PageFit;
import herald.maps.geometry.shapes.MapShapes;
import herald.maps.geometry.shapes.NaturalFeatures;
import herald.maps.geometry.shapes.PlaceShape;
import herald.maps.geometry.shapes.Shapes;
import java.util.BitSet;
import java.util.List;
import java.util.SortedMap;
import org.locationtech.jts.geom.Geometry;

/**
 * The places that are to be grown, measured in cells. A grid labels each place's area with the place's number, and an
 * island's waters with that number plus the count of places.
 */
final class GrowthPlan {
    private final BoardGraph graph;
    private final PageFit page;
    private final double cellSize;
    private final Terrain[] terrains;
    private final List<BoardGraph.Edge> borders;
    private final BitSet bordering = new BitSet();

    GrowthPlan(BoardGraph graph, PageFit page, double cellSize) {
        this.graph = graph;
        this.page = page;
        this.cellSize = cellSize;
        terrains = graph.places().stream().map(Place::terrain).toArray(Terrain[]::new);
        borders = graph.edges().stream()
                .filter(edge -> !edge.seaLane() || isWet(edge.from()) || isWet(edge.to()))
                .toList();
        for (BoardGraph.Edge edge : borders) {
            bordering.set(edge.from() * size() + edge.to());
            bordering.set(edge.to() * size() + edge.from());
        }
    }

    LabelGrid blank() {
        return new LabelGrid((int) Math.round(page.width() / cellSize), (int) Math.round(page.height() / cellSize));
    }

    int size() {
        return terrains.length;
    }

    double spacing() {
        return page.spacing() / cellSize;
    }

    List<Point> points() {
        return page.points().stream()
                .map(point -> new Point(point.x() / cellSize, point.y() / cellSize))
                .toList();
    }

    /** Lists the routes that should become borders: all except the sea lanes between two mainland provinces. */
    List<BoardGraph.Edge> borders() {
        return borders;
    }

    boolean isIsland(int place) {
        return terrains[place] == Terrain.ISLAND;
    }

    boolean isSea(int place) {
        return terrains[place].isWater();
    }

    /** Tells whether a place has a city or another symbol, which makes it likely to hold forces. */
    boolean hasSymbol(int place) {
        return graph.place(place).symbol() != Symbol.NONE;
    }

    boolean isWet(int place) {
        return isSea(place) || isIsland(place);
    }

    /** Returns the label of a sea's or an island's water. */
    int watersOf(int place) {
        return isIsland(place) ? place + size() : place;
    }

    boolean isWater(int label) {
        return label == LabelGrid.BLANK || label >= size() || (label >= 0 && isSea(label));
    }

    boolean joins(int one, int other) {
        return graph.joins(one, other);
    }

    /** Tells whether a border between two labels would agree with the routes. */
    boolean mayTouch(int label, int otherLabel) {
        if (label < 0 || otherLabel < 0) {
            return true;
        }
        int one = label % size();
        int other = otherLabel % size();
        return one == other
                || terrains[one] == Terrain.IMPASSABLE
                || terrains[other] == Terrain.IMPASSABLE
                || bordering.get(one * size() + other);
    }

    /** Merges the tiny patches that warping and cutting leave into their neighbours, and traces the result. */
    MapShapes trace(LabelGrid grid, NaturalFeatures features) {
        Patches patches = new Patches(grid);
        double tiny = 40 / (cellSize * cellSize);
        LabelGrid swept =
                patches.absorb(patch -> patch.size() < tiny && (patch.label() < 0 || patches.isOutlying(patch)));
        SortedMap<Integer, Geometry> shapes =
                OutlineTracer.trace(swept, cellSize, size() > 200 ? 0.9 : 0.6, label -> label >= 0 && isWater(label));
        NaturalFeatures rest = features.withNeutral(shapes.getOrDefault(LabelGrid.NEUTRAL, Shapes.NOTHING));
        return new MapShapes(page.width(), page.height(), PlaceShape.byPlace(shapes, graph.places()), rest, 0);
    }
}
