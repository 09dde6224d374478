package herald.maps.text;

import herald.game.text.Spelling;
import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.Shape;
import java.awt.font.FontRenderContext;
import java.awt.font.TextAttribute;
import java.awt.font.TextLayout;
import java.awt.geom.AffineTransform;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.text.AttributedString;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Lays out names that Alegreya lacks letters for. Arabic must be joined, Hebrew reversed and Devanagari reordered, so
 * they go through Java's text layout with the bundled Noto fonts. All measures are for a size of 1.
 */
final class FallbackFonts {
    /** Text is laid out this large so that the font scaler's rounding does not show. */
    private static final float SIZE = 1000;
    /** Noto's letters are larger than Alegreya's of the same size. */
    private static final float NOTO_SIZE = 880;

    private static final Map<String, Font> FONTS = new HashMap<>();

    private FallbackFonts() {}

    /** Measures a name. In a script that is not bundled, the reader's fonts are used and each character is assumed to be one em wide. */
    static synchronized double width(String text, MapFont face) {
        return layOut(text, face)
                .map(line -> (double) line.getAdvance() / SIZE)
                .orElseGet(() -> text.codePoints()
                        .mapToDouble(c -> face.covers(c) ? 0.55 : 1)
                        .sum());
    }

    static synchronized Optional<Shape> outline(String text, MapFont face) {
        return layOut(text, face).map(line -> line.getOutline(AffineTransform.getScaleInstance(1 / SIZE, 1 / SIZE)));
    }

    private static Optional<TextLayout> layOut(String text, MapFont face) {
        AttributedString runs = new AttributedString(text);
        Font last = null;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            boolean joiner = Character.getType(c) == Character.FORMAT && last != null;
            Font font = joiner ? last : face.covers(c) ? font(face.file(), SIZE) : font(fileFor(c), NOTO_SIZE);
            if (font == null || !font.canDisplay(c)) {
                return Optional.empty();
            }
            runs.addAttribute(TextAttribute.FONT, font, i, i + 1);
            last = font;
        }
        return Optional.of(new TextLayout(runs.getIterator(), new FontRenderContext(null, true, true)));
    }

    private static String fileFor(char c) {
        if (Character.UnicodeBlock.ARABIC.equals(Character.UnicodeBlock.of(c))) {
            // Unicode assigns Arabic vowel signs and punctuation to no single script.
            return "noto-arabic";
        }
        Character.UnicodeScript script = Character.UnicodeScript.of(c);
        return switch (script) {
            case ARMENIAN, DEVANAGARI, GEORGIAN, HANGUL, HEBREW, THAI -> "noto-" + Spelling.slug(script.name());
            default -> "noto-han";
        };
    }

    /** Loads a bundled font. Returns null if Java cannot copy it to a temporary file, and the name then falls back to other fonts. */
    private static @Nullable Font font(String file, float size) {
        return FONTS.computeIfAbsent(file, name -> {
            SystemFonts.prepare();
            try {
                return Font.createFont(Font.TRUETYPE_FONT, new ByteArrayInputStream(MapFont.bytes(name)))
                        .deriveFont(size);
            } catch (IOException e) {
                return null;
            } catch (FontFormatException e) {
                throw new IllegalStateException("Cannot read the bundled font " + name, e);
            }
        });
    }
}
