package herald.publish.output;

import java.io.IOException;
import java.io.OutputStream;
import java.time.LocalDateTime;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * A batch's files packed so that the same files give the same bytes, at any time and in any zone.
 *
 * @param folder ends in a slash. The files under it are packed, without it in their names
 */
public record Zip(Batch batch, String folder) implements Content {
    /** Early, but not the first moment of 1980, for which Java adds a field that depends on the zone. */
    private static final LocalDateTime TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

    @Override
    public void writeTo(OutputStream out) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(out)) {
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
        }
    }
}
