package herald.maps;

import herald.maps.raster.Easel;
import herald.maps.raster.Encoders;
import herald.maps.raster.Quantiser;
import java.awt.image.BufferedImage;
import java.time.Duration;
import java.util.List;

/** Turns maps into pictures that a forum accepts. Any thread may call it. */
public final class Pictures {
    /** What phpBB allows an attachment unless its administrator says otherwise. */
    public static final int PHPBB_LIMIT = 256 * 1024;

    /** Colours go before pixels do: a flat map loses less by it. */
    private static final List<Integer> PALETTE_SIZES = List.of(96, 56);

    private static final int WIDEST = 2400;
    private static final int NARROWEST = 64;

    private Pictures() {}

    /** The map at its own size, or as large as fits the limit. A limit that not even a thumbnail fits is exceeded. */
    public static byte[] png(String svg, int maxBytes) {
        Easel easel = new Easel(svg);
        int width = Math.min(easel.width(), WIDEST);
        while (true) {
            BufferedImage picture = easel.paint(width);
            byte[] png = {};
            for (int colours : PALETTE_SIZES) {
                png = Encoders.png(Quantiser.reduce(picture, colours));
                if (png.length <= maxBytes) {
                    return png;
                }
            }
            if (width <= NARROWEST) {
                return png;
            }
            // The bytes are mostly in lines, so they fall little faster than the width.
            width = Math.max(NARROWEST, (int) (width * 0.97 * Math.pow((double) maxBytes / png.length, 0.75)));
        }
    }

    /** The maps in a loop that rests on the last. They are painted one at a time, so there may be any number. */
    public static byte[] gif(List<String> svgs, int width, Duration eachFrame) {
        if (svgs.isEmpty()) {
            throw new IllegalArgumentException("An animation needs a map");
        }
        // A legend grows and shrinks with what the map shows, and every frame must fit.
        int height =
                svgs.stream().mapToInt(svg -> Easel.heightOf(svg, width)).max().orElseThrow();
        return Encoders.gif(
                svgs.stream().map(svg -> new Easel(svg).paint(width, height)).iterator(), eachFrame);
    }
}
