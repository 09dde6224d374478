package herald.maps;

import herald.maps.image.GifWriter;
import herald.maps.image.PngWriter;
import herald.maps.image.Quantiser;
import herald.maps.image.SvgRasteriser;
import herald.maps.style.Hatch;
import java.awt.image.BufferedImage;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.function.DoubleFunction;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Turns SVG maps into PNG and GIF files that a forum accepts. Any thread may call it. */
public final class MapImages {

    /** The number of palette colours for anti-aliased edges, besides the fills. More would add bytes with no visible gain. */
    private static final int BLENDS = 32;
    /** Matches a map with a picture or gradient, which has few flat fills and needs a full palette. */
    private static final Pattern SHADED = Pattern.compile("<(image|linearGradient|radialGradient) ");

    /** The best compression that any map reaches. It avoids painting a huge map at a size that cannot fit the limit. */
    private static final double PIXELS_A_BYTE = 12;

    /** A full-size PNG has about {@code BYTES_OF_DETAIL * sqrt(pixels * svgLength)} bytes. */
    private static final double BYTES_OF_DETAIL = 0.46;

    /** A PNG's size grows with the scale raised to this power. It is less than 2 because most bytes are in lines and text. */
    private static final double GROWTH = 1.15;

    /** A PNG below this fraction of the limit was painted too small, as happens when the SVG embeds a scan, and is repainted. */
    private static final double WELL_FILLED = 0.58;

    /** A map wider than this many pixels is scaled down, which is faster and still leaves all of it legible. */
    private static final double TWICE_A_FORUM = 1400;

    private static final double FINE_ENOUGH = 10 / 12.0;

    private static final double USUAL_PIXELS = 3_200_000;
    private static final double WIDEST = 4000;
    private static final double NARROWEST = 64;

    /** A hatching tile narrower than this many pixels is always blurred, so the scale is not rounded to fit it. */
    private static final int FINEST_TILE = 3;

    /** Batik needs hundreds of bytes for each character of an SVG, so huge maps are painted one at a time. */
    private static final int CHARACTERS_AT_ONCE = 1_000_000;

    private static final Semaphore MEMORY = new Semaphore(CHARACTERS_AT_ONCE, true);

    private MapImages() {}

    /** Paints a map at about its own size, or as large as fits the limit. Even a thumbnail may exceed a tiny limit. */
    public static byte[] png(String svg, int maxBytes) {
        int share = Math.min(svg.length(), CHARACTERS_AT_ONCE);
        MEMORY.acquireUninterruptibly(share);
        try {
            return pngWithin(svg, maxBytes);
        } finally {
            MEMORY.release(share);
        }
    }

    private static byte[] pngWithin(String svg, int maxBytes) {
        SvgRasteriser map = new SvgRasteriser(svg);
        int blends = SHADED.matcher(svg).find() ? Quantiser.MOST_COLOURS : BLENDS;
        DoubleFunction<byte[]> paint = scale -> PngWriter.of(Quantiser.reduce(map.paint(scale), blends, null));
        double pixels = (double) map.width() * map.height();
        double affordable = Math.max(USUAL_PIXELS, maxBytes * PIXELS_A_BYTE) / pixels;
        double needed = Math.min(1, Math.max(FINE_ENOUGH, TWICE_A_FORUM / map.width()));
        double largest = sharp(Math.min(Math.min(needed, Math.sqrt(affordable)), WIDEST / map.width()));
        // Painting and compressing are slow, so the first attempt is made at the scale that is likely to fit.
        double fullBytes = BYTES_OF_DETAIL * Math.sqrt(svg.length() * pixels);
        double likely = sharp(Math.max(largest / 3, StrictMath.pow(maxBytes / fullBytes, 1 / GROWTH)));
        double scale = Math.min(likely, largest);
        byte[] png = paint.apply(scale);
        if (scale < largest && png.length <= maxBytes * WELL_FILLED) {
            scale = largest;
            png = paint.apply(scale);
        }
        while (png.length > maxBytes && scale * map.width() > NARROWEST) {
            scale = smaller(scale, png, maxBytes);
            png = paint.apply(scale);
        }
        return png;
    }

    /** Estimates the next scale to try. It aims a little high where {@link #sharp} will round it down. */
    private static double smaller(double scale, byte[] png, int maxBytes) {
        double estimate = scale * Math.min(0.97, StrictMath.pow(1.1 * maxBytes / png.length, 0.72));
        return estimate * Hatch.TILE < FINEST_TILE
                ? scale * StrictMath.pow(0.93 * maxBytes / png.length, 0.72)
                : sharp(estimate);
    }

    /** Makes a looping animation. The frames are painted one at a time, so there may be any number. */
    public static byte[] gif(List<Supplier<String>> svgs, int width, Duration eachFrame) {
        // A legend grows and shrinks with what the map shows, and every frame must fit.
        int height = svgs.stream()
                .mapToInt(svg -> SvgRasteriser.heightOf(svg.get(), width))
                .max()
                .orElseThrow(() -> new IllegalArgumentException("An animation needs a map"));
        Stream<BufferedImage> frames = svgs.stream().map(svg -> new SvgRasteriser(svg.get()).paint(width, height));
        return GifWriter.of(frames.iterator(), eachFrame);
    }

    /** Rounds a scale down until hatching repeats on whole pixels, without which it blurs and compresses badly. */
    private static double sharp(double scale) {
        return scale * Hatch.TILE < FINEST_TILE ? scale : Math.floor(scale * Hatch.TILE + 1e-9) / Hatch.TILE;
    }
}
