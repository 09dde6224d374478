package herald.maps.geometry.grid;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/** Splits a grid into connected patches of one label each. */
public final class Patches {
    /**
     * Connected cells of one label.
     *
     * @param rim for each neighbouring label, the number of cell sides shared with it
     */
    public record Patch(int number, int label, int size, SortedMap<Integer, Integer> rim) {
        /** Returns the eligible label that shares the longest border with this patch, or the patch's own label if there is none. */
        public int mainNeighbour(IntPredicate eligible) {
            return rim.entrySet().stream()
                    .filter(side -> eligible.test(side.getKey()))
                    .max(Map.Entry.comparingByValue())
                    .map(Map.Entry::getKey)
                    .orElse(label);
        }
    }

    private final LabelGrid numbers;
    private final List<Patch> patches = new ArrayList<>();
    private final Map<Integer, Integer> largest = new HashMap<>();
    private final int[] stack;
    private int top;

    public Patches(LabelGrid grid) {
        numbers = new LabelGrid(grid.width(), grid.height());
        stack = new int[grid.size()];
        for (int cell = 0; cell < grid.size(); cell++) {
            if (numbers.get(cell) == LabelGrid.BLANK) {
                patches.add(flood(grid, cell));
            }
        }
    }

    public List<Patch> all() {
        return Collections.unmodifiableList(patches);
    }

    public Patch at(int cell) {
        return patches.get(numbers.get(cell));
    }

    /** Returns a grid in which each patch has the label that the function gives it. */
    public LabelGrid relabel(ToIntFunction<Patch> label) {
        int[] labels = patches.stream().mapToInt(label).toArray();
        return numbers.map(cell -> labels[numbers.get(cell)]);
    }

    /** Returns a grid in which each patch that passes the test has joined its main neighbour. */
    public LabelGrid absorb(Predicate<Patch> unwanted) {
        return relabel(patch -> unwanted.test(patch) ? patch.mainNeighbour(label -> true) : patch.label());
    }

    /** Tells whether another patch of the same label is larger. */
    public boolean isOutlying(Patch patch) {
        return patch.size() < largest.getOrDefault(patch.label(), 0);
    }

    private Patch flood(LabelGrid grid, int start) {
        int number = patches.size();
        int label = grid.get(start);
        SortedMap<Integer, Integer> rim = new TreeMap<>();
        IntConsumer visit = cell -> {
            if (grid.get(cell) != label) {
                rim.merge(grid.get(cell), 1, Integer::sum);
            } else if (numbers.get(cell) == LabelGrid.BLANK) {
                numbers.set(cell, number);
                stack[top++] = cell;
            }
        };
        int size = 0;
        for (visit.accept(start); top > 0; size++) {
            grid.beside(stack[--top], visit);
        }
        largest.merge(label, size, Math::max);
        return new Patch(number, label, size, rim);
    }
}
