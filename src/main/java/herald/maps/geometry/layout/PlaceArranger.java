package herald.maps.geometry.layout;

import herald.game.board.Point;
import herald.maps.geometry.shapes.Vectors;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Gives every place a point, keeping those that it is given. The same board always gets the same points. */
public final class PlaceArranger {
    private static final double STRAIT = 1.9;
    private static final int MOVES = 40_000;

    private final DraftLayout draft;
    private final Random random = new Random(1099);

    private PlaceArranger(BoardGraph graph) {
        draft = new DraftLayout(graph);
    }

    /**
     * Lays out the places that have no point.
     *
     * @param given the points of some places, by their numbers; of several at one point only the first stays there
     * @return a point for each place, in the same units
     */
    public static List<Point> arrange(BoardGraph graph, SortedMap<Integer, Point> given) {
        SortedMap<Integer, Point> pins = new TreeMap<>(given);
        Set<Point> taken = new HashSet<>();
        pins.values().removeIf(point -> !taken.add(new Point(point.x() + 0.0, point.y() + 0.0)));
        if (pins.size() == graph.size()) {
            return List.copyOf(pins.values());
        }
        double unit = unit(graph, pins);
        double midX = pins.values().stream().mapToDouble(Point::x).average().orElse(0);
        double midY = pins.values().stream().mapToDouble(Point::y).average().orElse(0);
        PlaceArranger arranger = new PlaceArranger(graph);
        DraftLayout draft = arranger.draft;
        pins.forEach((place, at) -> {
            draft.put(place, (at.x() - midX) / unit, (at.y() - midY) / unit);
            draft.pinned.set(place);
        });
        arranger.arrangeParts();
        return IntStream.range(0, graph.size())
                .mapToObj(place ->
                        pins.getOrDefault(place, new Point(midX + unit * draft.x[place], midY + unit * draft.y[place])))
                .toList();
    }

    /** Estimates the usual length of a route, in the units of the given points. */
    private static double unit(BoardGraph graph, SortedMap<Integer, Point> pins) {
        List<Double> lengths = new ArrayList<>();
        pins.forEach((place, at) -> {
            double[] way = graph.distances(place);
            pins.entrySet().stream()
                    .filter(other -> way[other.getKey()] > 0 && Double.isFinite(way[other.getKey()]))
                    .min(Comparator.comparingDouble(other -> way[other.getKey()]))
                    .ifPresent(other -> lengths.add(Vectors.distance(at, other.getValue()) / way[other.getKey()]));
        });
        Collections.sort(lengths);
        return lengths.isEmpty() ? PageFit.spacing(List.copyOf(pins.values())) : lengths.get(lengths.size() / 2);
    }

    private void arrangeParts() {
        List<Integer> settled = new ArrayList<>();
        List<int[]> unpinned = new ArrayList<>();
        for (int[] part : draft.graph.parts()) {
            if (!Arrays.stream(part).allMatch(draft.pinned::get)) {
                shape(part);
            }
            if (Arrays.stream(part).anyMatch(draft.pinned::get)) {
                Arrays.stream(part).forEach(settled::add);
            } else {
                unpinned.add(part);
            }
        }
        for (int[] part : unpinned) {
            alignWithPage(part);
            moveClear(part, settled);
            Arrays.stream(part).forEach(settled::add);
        }
    }

    private void shape(int[] part) {
        int routes = draft.graph.edges(part).size();
        // A board with far more routes than a planar graph can have cannot be untangled, and is slow to try.
        int sweeps = routes > 4 * part.length ? 0 : Math.max(30, Math.min(300, MOVES / draft.graph.size()));
        boolean free = Arrays.stream(part).noneMatch(draft.pinned::get);
        int attempts = sweeps == 0 ? 1 : part.length > 200 ? 2 : 4;
        int fewest = Integer.MAX_VALUE;
        for (int attempt = 0; attempt < attempts && fewest > part.length / 100; attempt++) {
            DraftLayout trial = draft.copy();
            boolean folded = free && attempt > 0 && fewest > routes / 40;
            if (folded) {
                WrapAroundLayout.unwrap(trial, part, random);
            } else {
                StressLayout.relax(trial, part, false, random);
            }
            new Annealing(trial, part).run(sweeps, trial.crossings(part) == 0 ? 0.02 : folded ? 0.2 : 0.8, random);
            int crossings = trial.crossings(part);
            if (crossings < fewest) {
                fewest = crossings;
                draft.take(trial, part);
            }
        }
    }

    /** Centres a part and turns it to lie along the page. */
    private void alignWithPage(int[] part) {
        double midX = DraftLayout.middle(draft.x, part);
        double midY = DraftLayout.middle(draft.y, part);
        double skew = 0;
        double excess = 0;
        for (int place : part) {
            draft.put(place, draft.x[place] - midX, draft.y[place] - midY);
            skew += 2 * draft.x[place] * draft.y[place];
            excess += draft.x[place] * draft.x[place] - draft.y[place] * draft.y[place];
        }
        double angle = StrictMath.atan2(skew, excess) / 2;
        double cos = StrictMath.cos(angle);
        double sin = StrictMath.sin(angle);
        for (int place : part) {
            double x = draft.x[place];
            double y = draft.y[place];
            draft.put(place, x * cos + y * sin, y * cos - x * sin);
        }
    }

    /** Moves a part outwards along a spiral until it is a strait's width from the parts that are already placed. */
    private void moveClear(int[] part, List<Integer> settled) {
        DraftLayout centred = draft.copy();
        for (int step = 1; !isClear(part, settled); step++) {
            double radius = 0.4 * Math.sqrt(step);
            double dx = 1.3 * radius * StrictMath.cos(2.4 * step);
            double dy = radius * StrictMath.sin(2.4 * step);
            for (int place : part) {
                draft.put(place, centred.x[place] + dx, centred.y[place] + dy);
            }
        }
    }

    private boolean isClear(int[] part, List<Integer> settled) {
        return settled.stream()
                .allMatch(other -> Arrays.stream(part).noneMatch(place -> draft.distance(place, other) < STRAIT));
    }
}
