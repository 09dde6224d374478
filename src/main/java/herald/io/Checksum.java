package herald.io;

import herald.game.text.Digest;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32;

/** A file's length and CRC-32, which detect a change in a hundredth of the time that a {@link Digest} takes. Ledgers store these. */
public final class Checksum {
    private static final int BUFFER = 1 << 16;

    private Checksum() {}

    public static String of(byte[] bytes) {
        CRC32 crc = new CRC32();
        crc.update(bytes);
        return of(bytes.length, crc.getValue());
    }

    public static String of(Path file) throws IOException {
        return ofEnd(file, Long.MAX_VALUE);
    }

    /** Returns the checksum of the file's last {@code most} bytes, or of the whole file if it is shorter. */
    public static String ofEnd(Path file, long most) throws IOException {
        CRC32 crc = new CRC32();
        try (SeekableByteChannel in = Files.newByteChannel(file)) {
            long length = Math.min(in.size(), most);
            in.position(in.size() - length);
            ByteBuffer buffer = ByteBuffer.allocate((int) Math.min(length + 1, BUFFER));
            while (in.read(buffer.clear()) > 0) {
                crc.update(buffer.flip());
            }
            return of(length, crc.getValue());
        }
    }

    public static String of(long length, long crc) {
        return length + "-" + Long.toHexString(crc);
    }
}
