package herald.publish.output;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.LocalDateTime;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Packs a batch's files so that the same files give the same bytes, at any time and in any zone. */
public final class Zip {
    /** Early, but not the first moment of 1980, for which Java adds a field that depends on the zone. */
    private static final LocalDateTime TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

    private Zip() {}

    /** Packs the files under a folder, which ends in a slash and is left out of their names. */
    public static byte[] of(Batch batch, String folder) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (String path : batch.paths()) {
                if (path.startsWith(folder)) {
                    ZipEntry entry = new ZipEntry(path.substring(folder.length()));
                    entry.setTimeLocal(TIME);
                    boolean packedAlready = path.endsWith(".png") || path.endsWith(".gif");
                    zip.setLevel(packedAlready ? Deflater.NO_COMPRESSION : Deflater.BEST_SPEED);
                    zip.putNextEntry(entry);
                    zip.write(batch.bytes(path));
                    zip.closeEntry();
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }
}
