package herald.maps.image;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;

/**
 * Writes a palette PNG. ImageIO's writer filters the rows of such a picture and cannot be told not to, which takes
 * twice as long and makes a map far larger.
 */
public final class PngWriter {
    private static final byte[] SIGNATURE = {(byte) 0x89, 'P', 'N', 'G', '\r', '\n', 0x1a, '\n'};
    /** The header's fields for eight bits a pixel, a palette, the standard methods and no interlacing. */
    private static final byte[] FORMAT = {8, 3, 0, 0, 0};

    private PngWriter() {}

    /** Encodes a picture as PNG. The picture must come from the {@link Quantiser}. */
    public static byte[] of(BufferedImage picture) {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.writeBytes(SIGNATURE);
        ByteBuffer header = ByteBuffer.allocate(13).putInt(picture.getWidth()).putInt(picture.getHeight());
        chunk(file, "IHDR", header.put(FORMAT).array());
        chunk(file, "PLTE", palette((IndexColorModel) picture.getColorModel()));
        chunk(file, "IDAT", rows(picture));
        chunk(file, "IEND", new byte[0]);
        return file.toByteArray();
    }

    private static byte[] palette(IndexColorModel colours) {
        ByteBuffer entries = ByteBuffer.allocate(3 * colours.getMapSize());
        for (int i = 0; i < colours.getMapSize(); i++) {
            entries.put((byte) colours.getRed(i))
                    .put((byte) colours.getGreen(i))
                    .put((byte) colours.getBlue(i));
        }
        return entries.array();
    }

    private static byte[] rows(BufferedImage picture) {
        byte[] indices = ((DataBufferByte) picture.getRaster().getDataBuffer()).getData();
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream rows = new DeflaterOutputStream(packed)) {
            for (int start = 0; start < indices.length; start += picture.getWidth()) {
                // Each row begins with its filter type, and zero means none.
                rows.write(0);
                rows.write(indices, start, picture.getWidth());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return packed.toByteArray();
    }

    private static void chunk(ByteArrayOutputStream file, String type, byte[] data) {
        ByteBuffer chunk = ByteBuffer.allocate(data.length + 12)
                .putInt(data.length)
                .put(type.getBytes(StandardCharsets.US_ASCII))
                .put(data);
        CRC32 check = new CRC32();
        check.update(chunk.array(), 4, data.length + 4);
        file.writeBytes(chunk.putInt((int) check.getValue()).array());
    }
}
