package herald.maps.image;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.awt.image.DataBufferInt;
import java.awt.image.IndexColorModel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Reduces a picture to a palette. It never dithers, which would blur text and treble the file size. Flat fills are chosen first, so that
 * even a player's only counter keeps its colour. Further colours, for the edges between fills, are chosen for being both common and far
 * from those already in the palette.
 */
public final class Quantiser {
    /** One of a palette's 256 entries is kept for transparency. */
    public static final int MOST_COLOURS = 255;

    private static final int BINS = 1 << 16;
    private static final int MOST_FILLS = 160;
    /** A colour counts as a fill if this many of its pixels end a horizontal run of {@code FILL_RUN} and match the two pixels above. */
    private static final int FILL_PIXELS = 12;

    private static final int FILL_RUN = 5;
    private static final int SAME_TO_THE_EYE = 60;

    /** The pixels whose colours fall into one histogram bin. */
    private static final class Shade {
        final int bin;
        final int rgb;

        final double weight;
        final boolean fill;
        int nearest;
        int distance = Integer.MAX_VALUE;

        Shade(int bin, int rgb, int pixels, boolean fill) {
            this.fill = fill;

            this.bin = bin;
            this.rgb = rgb;
            weight = Math.pow(pixels, 0.7);
        }
    }

    private Quantiser() {}

    /**
     * Reduces a {@link BufferedImage#TYPE_INT_RGB} picture to its fills plus up to {@code blends} other colours. A pixel becomes
     * transparent if it is unchanged from {@code before}, the animation's previous frame.
     */
    public static BufferedImage reduce(BufferedImage picture, int blends, @Nullable BufferedImage before) {
        int[] pixels = pixels(picture);
        List<Shade> shades = shades(pixels, picture.getWidth());
        int[] palette = choose(shades, blends);
        byte[] indexOfBin = new byte[BINS];
        shades.forEach(shade -> indexOfBin[shade.bin] = (byte) shade.nearest);
        int clear = before == null ? -1 : palette.length;
        int size = Math.max(palette.length, clear + 1);
        IndexColorModel model =
                new IndexColorModel(8, size, Arrays.copyOf(palette, size), 0, false, clear, DataBufferByte.TYPE_BYTE);
        BufferedImage reduced =
                new BufferedImage(picture.getWidth(), picture.getHeight(), BufferedImage.TYPE_BYTE_INDEXED, model);
        byte[] indices = ((DataBufferByte) reduced.getRaster().getDataBuffer()).getData();
        int[] old = before == null ? null : pixels(before);
        for (int i = 0; i < pixels.length; i++) {
            indices[i] = old != null && old[i] == pixels[i] ? (byte) clear : indexOfBin[bin(pixels[i])];
        }
        return reduced;
    }

    private static int[] pixels(BufferedImage picture) {
        return ((DataBufferInt) picture.getRaster().getDataBuffer()).getData();
    }

    private static int bin(int rgb) {
        return (rgb >> 8 & 0xf800) | (rgb >> 5 & 0x7e0) | (rgb >> 3 & 0x1f);
    }

    /** Counts the pixels of each bin, and finds its main colour by a majority vote in the same pass. */
    private static List<Shade> shades(int[] pixels, int width) {
        int[] counts = new int[BINS];
        int[] leaders = new int[BINS];
        int[] leads = new int[BINS];
        int[] flat = new int[BINS];
        int run = 0;
        int last = 0;
        for (int i = 0; i < pixels.length; i++) {
            int rgb = pixels[i];
            int bin = bin(rgb);
            run = rgb == last ? run + 1 : 1;
            last = rgb;
            if (run >= FILL_RUN && i >= 2 * width && pixels[i - width] == rgb && pixels[i - 2 * width] == rgb) {
                flat[bin]++;
            }
            counts[bin]++;
            if (leads[bin] == 0) {
                leaders[bin] = rgb;
            }
            leads[bin] += leaders[bin] == rgb ? 1 : -1;
        }
        return IntStream.range(0, BINS)
                .filter(bin -> counts[bin] > 0)
                .mapToObj(bin -> new Shade(bin, leaders[bin], counts[bin], flat[bin] >= FILL_PIXELS))
                .toList();
    }

    private static int[] choose(List<Shade> shades, int blends) {
        List<Integer> palette = new ArrayList<>();
        extend(palette, MOST_FILLS, shades.stream().filter(shade -> shade.fill).toList(), shades);
        extend(palette, Math.min(blends, MOST_COLOURS - palette.size()), shades, shades);
        return palette.stream().mapToInt(Integer::intValue).toArray();
    }

    private static void extend(List<Integer> palette, int most, List<Shade> candidates, List<Shade> shades) {
        Shade[] among = candidates.toArray(Shade[]::new);
        Shade[] all = shades.toArray(Shade[]::new);
        for (int added = 0; added < most; added++) {
            Shade best = null;
            double greatest = 0;
            for (Shade shade : among) {
                if (shade.distance > SAME_TO_THE_EYE && shade.weight * shade.distance > greatest) {
                    best = shade;
                    greatest = shade.weight * shade.distance;
                }
            }
            if (best == null) {
                return;
            }
            for (Shade shade : all) {
                int distance = distance(shade.rgb, best.rgb);
                if (distance < shade.distance) {
                    shade.distance = distance;
                    shade.nearest = palette.size();
                }
            }
            palette.add(best.rgb);
        }
    }

    private static int distance(int one, int other) {
        int red = (one >> 16 & 0xff) - (other >> 16 & 0xff);
        int green = (one >> 8 & 0xff) - (other >> 8 & 0xff);
        int blue = (one & 0xff) - (other & 0xff);
        return 3 * red * red + 4 * green * green + 2 * blue * blue;
    }
}
