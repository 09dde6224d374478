package herald.maps.raster;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Iterator;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Writes picture files with ImageIO, which is several times quicker than Batik's encoder. */
public final class Encoders {
    /** Deflate's level 6. Higher levels take twice as long to save a hundredth or two. */
    private static final float PNG_EFFORT = 0.3f;

    private static final int GIF_COLOURS = 127;
    private static final int LAST_FRAME_RESTS = 3;

    private interface Writing {
        void with(ImageWriter writer) throws IOException;
    }

    private Encoders() {}

    public static byte[] png(BufferedImage picture) {
        return write("png", writer -> {
            ImageWriteParam options = writer.getDefaultWriteParam();
            options.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
            options.setCompressionQuality(PNG_EFFORT);
            writer.write(null, new IIOImage(picture, null, null), options);
        });
    }

    /** The frames must be of one size. Each after the first holds only what has changed. */
    public static byte[] gif(Iterator<BufferedImage> frames, Duration eachFrame) {
        return write("gif", writer -> {
            ImageWriteParam options = writer.getDefaultWriteParam();
            options.setProgressiveMode(ImageWriteParam.MODE_DISABLED);
            writer.prepareWriteSequence(null);
            BufferedImage before = null;
            while (frames.hasNext()) {
                BufferedImage frame = frames.next();
                BufferedImage changes = Quantiser.reduce(frame, GIF_COLOURS, before);
                IIOMetadata metadata =
                        writer.getDefaultImageMetadata(ImageTypeSpecifier.createFromRenderedImage(changes), options);
                time(metadata, frames.hasNext() ? eachFrame : eachFrame.multipliedBy(LAST_FRAME_RESTS), before == null);
                writer.writeToSequence(new IIOImage(changes, null, metadata), options);
                before = frame;
            }
            writer.endWriteSequence();
        });
    }

    private static void time(IIOMetadata metadata, Duration shown, boolean first) throws IOException {
        String format = metadata.getNativeMetadataFormatName();
        IIOMetadataNode tree = (IIOMetadataNode) metadata.getAsTree(format);
        IIOMetadataNode control = (IIOMetadataNode)
                tree.getElementsByTagName("GraphicControlExtension").item(0);
        control.setAttribute("disposalMethod", "doNotDispose");
        control.setAttribute("delayTime", Long.toString(Math.min(0xffff, shown.toMillis() / 10)));
        // The default table is not the frame's own; without one the writer takes the frame's.
        IIOMetadataNode table =
                (IIOMetadataNode) tree.getElementsByTagName("LocalColorTable").item(0);
        if (table != null && first) {
            tree.removeChild(table);
        }
        if (first) {
            IIOMetadataNode loop = new IIOMetadataNode("ApplicationExtension");
            loop.setAttribute("applicationID", "NETSCAPE");
            loop.setAttribute("authenticationCode", "2.0");
            loop.setUserObject(new byte[] {1, 0, 0});
            tree.appendChild(new IIOMetadataNode("ApplicationExtensions")).appendChild(loop);
        }
        metadata.setFromTree(format, tree);
    }

    private static byte[] write(String format, Writing writing) {
        ImageWriter writer = ImageIO.getImageWritersByFormatName(format).next();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            writer.setOutput(out);
            writing.with(writer);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            writer.dispose();
        }
        return bytes.toByteArray();
    }
}
