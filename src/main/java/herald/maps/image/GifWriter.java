package herald.maps.image;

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

/** Writes an animation that loops. */
public final class GifWriter {
    private static final int BLENDS = 120;
    private static final int LAST_FRAME_RESTS = 3;

    private GifWriter() {}

    /** Encodes frames of equal size as a GIF. Each frame after the first stores only the pixels that changed. */
    public static byte[] of(Iterator<BufferedImage> frames, Duration eachFrame) {
        ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            writer.setOutput(out);
            ImageWriteParam options = writer.getDefaultWriteParam();
            options.setProgressiveMode(ImageWriteParam.MODE_DISABLED);
            writer.prepareWriteSequence(null);
            BufferedImage before = null;
            while (frames.hasNext()) {
                BufferedImage frame = frames.next();
                BufferedImage changes = Quantiser.reduce(frame, BLENDS, before);
                // ImageTypeSpecifier.createFromRenderedImage would give a stock palette in place of the frame's own.
                IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(changes), options);
                time(metadata, frames.hasNext() ? eachFrame : eachFrame.multipliedBy(LAST_FRAME_RESTS), before == null);
                writer.writeToSequence(new IIOImage(changes, null, metadata), options);
                before = frame;
            }
            writer.endWriteSequence();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            writer.dispose();
        }
        return bytes.toByteArray();
    }

    private static void time(IIOMetadata metadata, Duration shown, boolean first) throws IOException {
        String format = metadata.getNativeMetadataFormatName();
        IIOMetadataNode tree = (IIOMetadataNode) metadata.getAsTree(format);
        IIOMetadataNode control = (IIOMetadataNode)
                tree.getElementsByTagName("GraphicControlExtension").item(0);
        control.setAttribute("disposalMethod", "doNotDispose");
        control.setAttribute("delayTime", Long.toString(Math.min(0xffff, shown.toMillis() / 10)));

        if (first) {
            IIOMetadataNode loop = new IIOMetadataNode("ApplicationExtension");
            loop.setAttribute("applicationID", "NETSCAPE");
            loop.setAttribute("authenticationCode", "2.0");
            loop.setUserObject(new byte[] {1, 0, 0});
            tree.appendChild(new IIOMetadataNode("ApplicationExtensions")).appendChild(loop);
        }
        metadata.setFromTree(format, tree);
    }
}
