package herald.maps.geometry.picture;

import herald.game.text.Message;
import herald.maps.geometry.shapes.UnusableFileException;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** A PNG or JPEG picture of a size that is safe to hold in memory. */
public record Bitmap(BufferedImage image) {
    private static final int MOST_MEGABYTES = 30;
    private static final int MOST_MEGAPIXELS = 25;
    private static final int LIGHT_ENOUGH = 300_000;

    public static Bitmap read(Path path, String shownAs) {
        return decode(UnusableFileException.read(path, shownAs, MOST_MEGABYTES), shownAs);
    }

    /** Decodes a picture. Its dimensions are checked first, since a small file can hold a huge picture. */
    public static Bitmap decode(byte[] bytes, String shownAs) {
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
            ImageReader reader = ImageIO.getImageReaders(in).next();
            reader.setInput(in, true, true);
            if ((long) reader.getWidth(0) * reader.getHeight(0) > MOST_MEGAPIXELS * 1_000_000L) {
                Message cause = Message.of("geometry.picture.too-large").with("most", MOST_MEGAPIXELS);
                throw new UnusableFileException(
                        shownAs, cause.with("width", reader.getWidth(0)).with("height", reader.getHeight(0)));
            }
            return new Bitmap(reader.read(0));
        } catch (UnusableFileException tooLarge) {
            throw tooLarge;
        } catch (IOException | RuntimeException e) {
            // The JDK's decoders throw many kinds of unchecked exception for a damaged file.
            throw new UnusableFileException(shownAs, Message.of("geometry.picture.unreadable"));
        }
    }

    public int width() {
        return image.getWidth();
    }

    public int height() {
        return image.getHeight();
    }

    /** Returns the colours row by row, with transparency composited onto white. */
    int[] pixels() {
        return resized(image, width(), false).getRGB(0, 0, width(), height(), null, 0, width());
    }

    /** Returns a {@code data:} URL, no wider than the picture is shown, and as JPEG if that halves its size. */
    public String dataUrl(int across) {
        BufferedImage shown = image;
        // Halving repeatedly preserves thin lines, which a single large reduction would skip.
        while (shown.getWidth() > across) {
            shown = resized(shown, Math.max(across, shown.getWidth() / 2), true);
        }
        byte[] png = encode(shown, "png");
        byte[] jpeg = png.length > LIGHT_ENOUGH && isOpaque(shown)
                ? encode(resized(shown, shown.getWidth(), false), "jpeg")
                : png;
        boolean lighter = 2 * jpeg.length < png.length;
        return "data:image/" + (lighter ? "jpeg" : "png") + ";base64,"
                + Base64.getEncoder().encodeToString(lighter ? jpeg : png);
    }

    private static boolean isOpaque(BufferedImage picture) {
        return Arrays.stream(picture.getRGB(0, 0, picture.getWidth(), picture.getHeight(), null, 0, picture.getWidth()))
                .allMatch(pixel -> pixel >>> 24 > 250);
    }

    private static BufferedImage resized(BufferedImage source, int width, boolean seeThrough) {
        int height = (int) Math.max(1, (long) source.getHeight() * width / source.getWidth());
        BufferedImage copy =
                new BufferedImage(width, height, seeThrough ? BufferedImage.TYPE_INT_ARGB : BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = copy.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        pen.drawImage(source, 0, 0, width, height, seeThrough ? null : Color.WHITE, null);
        pen.dispose();
        return copy;
    }

    private static byte[] encode(BufferedImage picture, String format) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (MemoryCacheImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(picture, format, out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }
}
