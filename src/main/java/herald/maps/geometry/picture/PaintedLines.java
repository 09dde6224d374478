package herald.maps.geometry.picture;

import herald.game.board.Colour;
import herald.game.board.Place;
import herald.maps.geometry.grid.LabelGrid;
import herald.maps.geometry.shapes.KeyColours;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Classifies the lines at which each province's flood fill stopped. A line with another province beyond it is a border. A line with more of
 * the same colour beyond it may be a river or road, and then the ground beyond joins the province.
 */
final class PaintedLines {
    /** The most rivers that a province can extend across, since each round crosses one. */
    private static final int MOST_ROUNDS = 5;

    private static final int DARK = 70;

    /**
     * One row or column of pixels across a line.
     *
     * @param start the last pixel of the province
     * @param end the first pixel beyond the line
     * @param ink the colour in the line that is least like the province's
     */
    private record Crossing(int from, int start, int end, int stride, int ink) {
        int width() {
            return (end - start) / stride - 1;
        }
    }

    private final FlatRegions regions;
    private final LabelGrid labels;
    private final List<Place> places;
    private final int widest;
    private final List<Crossing> borders;
    private final List<Integer> borderInks;

    /** The labels from this one up mark ground that no province has yet. */
    private final int firstSpare;

    private int nextSpare;

    /** Finds the borders. A place's label is its index in {@code places}, and {@code widest} is the widest line in picture pixels. */
    PaintedLines(FlatRegions regions, List<Place> places, int widest) {
        this.regions = regions;
        this.places = places;
        this.widest = widest;
        labels = regions.labels();
        firstSpare = 2 * places.size();
        nextSpare = firstSpare;
        borders = crossings().stream()
                .filter(line -> isProvince(labels.get(line.end())) && labels.get(line.end()) != line.from())
                .toList();
        borderInks = borders.stream()
                .filter(line -> line.width() > 0)
                .collect(Collectors.groupingBy(line -> (line.ink() & 0xf0f0f0) | 0x080808, Collectors.counting()))
                .entrySet()
                .stream()
                .filter(ink -> 50 * ink.getValue() > borders.size())
                .map(Map.Entry::getKey)
                .toList();
    }

    /** Returns the usual border width in pixels, taken as the 60th percentile. */
    int borderWidth() {
        int[] widths = borders.stream().mapToInt(Crossing::width).sorted().toArray();
        return widths.length == 0 ? 0 : widths[widths.length * 3 / 5];
    }

    /** Gives each province the ground that rivers and roads cut off from it, and the rivers themselves. */
    void joinAcrossRivers() {
        boolean joined = true;
        for (int round = 0; joined && round < MOST_ROUNDS; round++) {
            List<Crossing> ashore = crossings().stream()
                    .filter(line -> !places.get(line.from()).terrain().isWater())
                    .toList();
            Map<Integer, Integer> owners = owners(ashore);
            joined = !owners.isEmpty();
            if (joined) {
                regions.relabel(label -> label < firstSpare ? label : owners.getOrDefault(label, label));
            }
            ashore.stream()
                    .filter(line -> labels.get(line.end()) == line.from() && isRiver(line))
                    .forEach(this::bridge);
        }
        regions.relabel(label -> label < firstSpare ? label : LabelGrid.BLANK);
    }

    /** Assigns each piece of unclaimed ground to the province that shares the longest stretch of river with it. */
    private Map<Integer, Integer> owners(List<Crossing> lines) {
        Map<Integer, SortedMap<Integer, Integer>> votes = new HashMap<>();
        Set<Integer> unique = uniquelyColoured();
        for (Crossing line : lines) {
            if (labels.get(line.end()) == LabelGrid.BLANK) {
                regions.fill(line.end(), nextSpare++, regions.colour(line.from()));
            }
            int piece = labels.get(line.end());
            if (piece >= firstSpare && FlatRegions.alike(regions.pixel(line.end()), regions.colour(line.from()))) {
                // A river that crosses a border makes a few pixels of it look like river. The rest of the border
                // outvotes them.
                int vote = unique.contains(line.from()) || isRiver(line) ? 4 : -1;
                votes.computeIfAbsent(piece, first -> new TreeMap<>()).merge(line.from(), vote, Integer::sum);
            }
        }
        Map<Integer, Integer> owners = new HashMap<>();
        votes.forEach((piece, byProvince) -> byProvince.entrySet().stream()
                .filter(vote -> vote.getValue() > 0)
                .max(Map.Entry.comparingByValue())
                .ifPresent(vote -> owners.put(piece, vote.getKey())));
        return owners;
    }

    /** Returns the provinces with a colour of their own, if most have one. Ground in such a colour is theirs across any line. */
    private Set<Integer> uniquelyColoured() {
        List<Integer> filled = borders.stream().map(Crossing::from).distinct().toList();
        Set<Integer> unique = new HashSet<>(filled);
        for (int one : filled) {
            unique.removeIf(other -> other != one && FlatRegions.alike(regions.colour(one), regions.colour(other)));
        }
        return 2 * unique.size() > Math.max(4, filled.size()) ? unique : Set.of();
    }

    private boolean isRiver(Crossing line) {
        boolean likeABorder = FlatRegions.difference(line.ink(), 0) < DARK
                || borderInks.stream().anyMatch(ink -> FlatRegions.alike(ink, line.ink()));
        return KeyColours.isBlue(new Colour(line.ink())) || !(likeABorder || isFadedInk(line));
    }

    /** Whether the ink is the anti-aliased edge of a black line, which darkens red, green and blue by about the same fraction. */
    private boolean isFadedInk(Crossing line) {
        int ground = regions.colour(line.from());
        DoubleSummaryStatistics kept = IntStream.of(0, 8, 16)
                .mapToDouble(shift -> ((line.ink() >> shift & 255) + 20.0) / ((ground >> shift & 255) + 20))
                .summaryStatistics();
        return kept.getMax() - kept.getMin() < 0.15;
    }

    private void bridge(Crossing line) {
        for (int cell = line.start(); cell != line.end(); cell += line.stride()) {
            if (!isProvince(labels.get(cell))) {
                labels.set(cell, line.from());
            }
        }
    }

    private List<Crossing> crossings() {
        List<Crossing> found = new ArrayList<>();
        int width = labels.width();
        for (int cell = 0; cell < labels.size(); cell++) {
            if (isProvince(labels.get(cell))) {
                cross(cell, 1, width - 1 - labels.x(cell), found);
                cross(cell, -1, labels.x(cell), found);
                cross(cell, width, labels.height() - 1 - labels.y(cell), found);
                cross(cell, -width, labels.y(cell), found);
            }
        }
        return found;
    }

    /** Walks out of a province until it meets a region or more of the province's colour. */
    private void cross(int start, int stride, int toEdge, List<Crossing> found) {
        int from = labels.get(start);
        if (toEdge == 0 || labels.get(start + stride) == from) {
            return;
        }
        int ground = regions.colour(from);
        int ink = ground;
        for (int step = 1; step <= Math.min(toEdge, widest + 1); step++) {
            int cell = start + step * stride;
            int pixel = regions.pixel(cell);
            if (labels.get(cell) != LabelGrid.BLANK || FlatRegions.alike(pixel, ground)) {
                found.add(new Crossing(from, start, cell, stride, ink));
                return;
            }
            ink = FlatRegions.difference(pixel, ground) > FlatRegions.difference(ink, ground) ? pixel : ink;
        }
    }

    private boolean isProvince(int label) {
        return label >= 0 && label < places.size();
    }
}
