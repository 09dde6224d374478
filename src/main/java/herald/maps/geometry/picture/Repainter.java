package herald.maps.geometry.picture;

import herald.game.board.Colour;
import herald.maps.geometry.grid.LabelGrid;
import herald.maps.geometry.shapes.KeyColours;
import herald.maps.style.NeutralColours;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Replaces a picture's key colours (see {@link KeyColours}), and keeps the lines, lettering and terrain painted over them. */
final class Repainter {
    /** The greatest width of a line's anti-aliased edge, in pixels. */
    private static final double SOFT_EDGE = 2.3;

    private final FlatRegions regions;
    private final LabelGrid grid;
    private final int[] painted;
    private final BitSet replaced = new BitSet();

    private Repainter(FlatRegions regions) {
        this.regions = regions;
        grid = regions.labels();
        painted = IntStream.range(0, grid.size()).map(regions::pixel).toArray();
    }

    /**
     * Repaints some regions.
     *
     * @param plain the new colour of each, by its label
     * @param labelAt the region that a pixel lies in, even if it is inside a letter
     */
    static Bitmap repaint(FlatRegions regions, NavigableMap<Integer, Colour> plain, IntUnaryOperator labelAt) {
        Repainter picture = new Repainter(regions);
        picture.replaceKeys(plain, labelAt);
        picture.blendEdges();
        int width = picture.grid.width();
        BufferedImage image = new BufferedImage(width, picture.grid.height(), BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, width, image.getHeight(), picture.painted, 0, width);
        return new Bitmap(image);
    }

    /** Replaces each key colour in its region. A highly saturated one is also replaced elsewhere, as on a province's islands. */
    private void replaceKeys(NavigableMap<Integer, Colour> plain, IntUnaryOperator labelAt) {
        List<Integer> glaring = plain.keySet().stream()
                .filter(label -> KeyColours.isGlaring(new Colour(regions.colour(label))))
                .toList();
        Map<Integer, Optional<Integer>> keyOfColour = new HashMap<>();
        for (int cell = 0; cell < painted.length; cell++) {
            int pixel = painted[cell];
            int label = grid.get(cell) == LabelGrid.BLANK ? labelAt.applyAsInt(cell) : grid.get(cell);
            Colour colour = plain.get(label);
            if (colour == null || !FlatRegions.alike(pixel, regions.colour(label))) {
                colour = keyOfColour
                        .computeIfAbsent(
                                pixel & 0xf8f8f8,
                                near -> glaring.stream()
                                        .filter(key -> FlatRegions.alike(near, regions.colour(key)))
                                        .findFirst())
                        .map(plain::get)
                        .orElse(null);
            }
            if (colour != null) {
                painted[cell] = colour.rgb();
                replaced.set(cell);
            }
        }
    }

    /** Recomputes anti-aliased pixels, which mix a key colour with a neighbouring colour, from the new colours. */
    private void blendEdges() {
        int[] flat = painted.clone();
        List<Integer> near = new ArrayList<>();
        for (int cell = replaced.nextClearBit(0); cell < flat.length; cell = replaced.nextClearBit(cell + 1)) {
            near.clear();
            grid.around(grid.x(cell) + 0.5, grid.y(cell) + 0.5, SOFT_EDGE, near::add);
            int pixel = flat[cell];
            Optional<Integer> key = near.stream().filter(replaced::get).min(byDifferenceFrom(pixel));
            if (key.isPresent()) {
                int old = regions.pixel(key.get());
                int beyond = Collections.max(near, byDifferenceFrom(old));
                double share = (double) FlatRegions.difference(pixel, old)
                        / Math.max(1, FlatRegions.difference(regions.pixel(beyond), old));
                int other = share > 0.95 && !replaced.get(beyond) ? pixel : flat[beyond];
                painted[cell] = NeutralColours.mix(new Colour(flat[key.get()]), new Colour(other), share)
                        .rgb();
            }
        }
    }

    private Comparator<Integer> byDifferenceFrom(int colour) {
        return Comparator.comparingInt(cell -> FlatRegions.difference(regions.pixel(cell), colour));
    }
}
