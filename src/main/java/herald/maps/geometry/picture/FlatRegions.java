package herald.maps.geometry.picture;

import static java.util.Objects.requireNonNull;

import herald.maps.geometry.grid.LabelGrid;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.function.IntUnaryOperator;

/** A picture's pixels, and the regions of one flat colour that have been found in it so far. */
final class FlatRegions {
    /** A pixel may differ by this much in red, green or blue and still count as the same colour. */
    private static final int TOLERANCE = 24;

    private final int[] pixels;
    private final LabelGrid labels;
    private final Map<Integer, Integer> colours = new HashMap<>();

    FlatRegions(Bitmap bitmap) {
        pixels = bitmap.pixels();
        labels = new LabelGrid(bitmap.width(), bitmap.height());
    }

    LabelGrid labels() {
        return labels;
    }

    int pixel(int cell) {
        return pixels[cell] & 0xffffff;
    }

    int colour(int label) {
        return requireNonNull(colours.get(label));
    }

    /** Flood-fills from a pixel with a label, and returns the number of pixels filled. */
    int fill(int start, int label) {
        return fill(start, label, pixel(start));
    }

    /** Flood-fills the pixels that match a given colour, since a start pixel on an anti-aliased edge has a misleading colour. */
    int fill(int start, int label, int colour) {
        colours.putIfAbsent(label, colour);
        Deque<Integer> front = new ArrayDeque<>();
        IntConsumer visit = cell -> {
            if (labels.get(cell) == LabelGrid.BLANK && alike(pixels[cell], colour)) {
                labels.set(cell, label);
                front.add(cell);
            }
        };
        int size = 0;
        for (visit.accept(start); !front.isEmpty(); size++) {
            labels.beside(front.remove(), visit);
        }
        return size;
    }

    void relabel(IntUnaryOperator newLabel) {
        for (int cell = 0; cell < labels.size(); cell++) {
            labels.set(cell, newLabel.applyAsInt(labels.get(cell)));
        }
    }

    static boolean alike(int one, int other) {
        return difference(one, other) <= TOLERANCE;
    }

    /** Returns the greatest difference in red, green or blue. */
    static int difference(int one, int other) {
        int red = Math.abs((one >> 16 & 255) - (other >> 16 & 255));
        int green = Math.abs((one >> 8 & 255) - (other >> 8 & 255));
        return Math.max(Math.max(red, green), Math.abs((one & 255) - (other & 255)));
    }
}
