package herald.maps;

import java.awt.image.BufferedImage;
import java.util.stream.IntStream;

/** Compares two renderings of a map. */
final class Likeness {
    private static final int BLOCK = 3;

    private Likeness() {}

    /** The share of small blocks that differ plainly in brightness. Blocks forgive smoothing, and not a wrong font. */
    static double unlike(BufferedImage one, BufferedImage other) {
        int across = one.getWidth() / BLOCK;
        int blocks = across * (one.getHeight() / BLOCK);
        return IntStream.range(0, blocks)
                        .filter(i -> Math.abs(brightness(one, i % across, i / across)
                                        - brightness(other, i % across, i / across))
                                > 60)
                        .count()
                / (double) blocks;
    }

    private static double brightness(BufferedImage picture, int column, int row) {
        return IntStream.of(picture.getRGB(column * BLOCK, row * BLOCK, BLOCK, BLOCK, null, 0, BLOCK))
                .map(rgb -> rgb >> 8 & 0xff)
                .average()
                .orElseThrow();
    }
}
