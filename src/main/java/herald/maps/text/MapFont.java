package herald.maps.text;

import herald.game.board.Point;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.io.ByteArrayOutputStream;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;
import org.apache.fontbox.ttf.CmapLookup;
import org.apache.fontbox.ttf.GlyphData;
import org.apache.fontbox.ttf.HorizontalMetricsTable;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TTFSubsetter;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;

/** One style of the Alegreya font. FontBox reads it, so measuring a name does not start AWT's font system. */
public final class MapFont {
    public static final MapFont BOLD = new MapFont("hb", "alegreya-bold");
    public static final MapFont ITALIC = new MapFont("hi", "alegreya-italic");
    public static final List<MapFont> ALL = List.of(BOLD, ITALIC);

    private static final double UNITS_PER_EM = 500;
    /** Subsetting a font is slow, and successive maps mostly use the same characters, so this many are cached. */
    private static final int MOST_RULES = 100;
    /** The tables without which a browser refuses a font. */
    private static final List<String> TABLES =
            List.of("head", "hhea", "maxp", "cmap", "hmtx", "loca", "glyf", "name", "OS/2", "post");

    private final String cssClass;
    private final String file;
    private final TrueTypeFont font;
    private final CmapLookup glyphs;
    private final HorizontalMetricsTable metrics;
    private final Map<Integer, Shape> outlines = new ConcurrentHashMap<>();
    private final Map<String, String> rules = new ConcurrentHashMap<>();

    private MapFont(String cssClass, String file) {
        this.cssClass = cssClass;
        this.file = file;
        font = Uncheck.get(() -> new TTFParser().parse(new RandomAccessReadBuffer(bytes(file))));
        glyphs = Uncheck.get(() -> font.getUnicodeCmapLookup());
        metrics = Uncheck.get(font::getHorizontalMetrics);
    }

    static byte[] bytes(String file) {
        return Uncheck.get(() -> IOUtils.resourceToByteArray("/herald/maps/fonts/" + file + ".ttf"));
    }

    String file() {
        return file;
    }

    public String cssClass() {
        return cssClass;
    }

    public boolean covers(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (!covers(text.charAt(i))) {
                return false;
            }
        }
        return true;
    }

    boolean covers(int character) {
        return glyphs.getGlyphId(character) != 0;
    }

    public double width(String text, double size) {
        if (!covers(text)) {
            return FallbackFonts.width(text, this) * size;
        }
        int units = 0;
        for (int i = 0; i < text.length(); i++) {
            units += metrics.getAdvanceWidth(glyphs.getGlyphId(text.charAt(i)));
        }
        return units * size / UNITS_PER_EM;
    }

    public boolean canOutline(String text) {
        return covers(text) || FallbackFonts.outline(text, this).isPresent();
    }

    /** Returns the letters' shapes, centred on a point of their baseline, if the bundled fonts have them all. */
    public Optional<Shape> outline(String text, double size, Point middle) {
        AffineTransform pen = AffineTransform.getTranslateInstance(middle.x() - width(text, size) / 2, middle.y());
        if (!covers(text)) {
            pen.scale(size, size);
            return FallbackFonts.outline(text, this).map(pen::createTransformedShape);
        }
        pen.scale(size / UNITS_PER_EM, -size / UNITS_PER_EM);
        Path2D line = new Path2D.Float();
        for (int i = 0; i < text.length(); i++) {
            int glyph = glyphs.getGlyphId(text.charAt(i));
            line.append(outlines.computeIfAbsent(glyph, this::read).getPathIterator(pen), false);
            pen.translate(metrics.getAdvanceWidth(glyph), 0);
        }
        line.trimToSize();
        return Optional.of(line);
    }

    /** Returns the CSS for this font, embedding only the given characters. The subset is about a tenth of the whole font. */
    public String css(String characters) {
        if (rules.size() > MOST_RULES) {
            rules.clear();
        }
        return rules.computeIfAbsent(characters, this::embed);
    }

    private String embed(String characters) {
        ByteArrayOutputStream subset = new ByteArrayOutputStream();
        synchronized (font) {
            TTFSubsetter subsetter = Uncheck.get(() -> new TTFSubsetter(font, TABLES));
            characters.chars().forEach(subsetter::add);
            Uncheck.run(() -> subsetter.writeToStream(subset));
        }
        return "@font-face{font-family:herald-" + file + ";src:url(\"data:font/ttf;base64,"
                + Base64.getEncoder().encodeToString(subset.toByteArray()) + "\")}." + cssClass + "{font-family:herald-"
                + file + ",Alegreya,Georgia,serif;text-anchor:middle;text-rendering:geometricPrecision}";
    }

    private Shape read(int glyph) {
        synchronized (font) {
            GlyphData data = Uncheck.get(() -> font.getGlyph().getGlyph(glyph));
            return data == null ? new Path2D.Double() : data.getPath();
        }
    }
}
