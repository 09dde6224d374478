package herald.publish.output;

import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.Optional;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipFile;

/**
 * A batch's files packed so that the same files give the same bytes, at any time and in any zone. Those that have not
 * changed are copied from the last run's zip as they lie, since packing a long campaign takes seconds.
 *
 * @param folder ends in a slash. The files under it are packed, without it in their names
 * @param path of the zip itself
 */
public record Zip(Batch batch, String folder, String path) {
    /** Noon on a day on which no zone changed its clocks, since the library takes the time through the system's zone. */
    private static final LocalDateTime TIME = LocalDateTime.of(2000, 1, 5, 12, 0);

    private static final int CHUNK = 1 << 17;

    /** Adds the zip to its batch, whose other files must all have been made. */
    public void add() {
        batch.stream(path, batch.stamp(), this::writeTo);
    }

    private void writeTo(OutputStream out) throws IOException {
        Optional<Path> earlier = batch.earlier(path);
        try (ZipFile old = earlier.isEmpty()
                        ? null
                        : ZipFile.builder()
                                .setPath(earlier.get())
                                .setIgnoreLocalFileHeader(true)
                                .get();
                ZipArchiveOutputStream zip = new ZipArchiveOutputStream(new BufferedOutputStream(out, CHUNK))) {
            for (String file : batch.paths()) {
                if (file.startsWith(folder) && (old == null || !copy(file, old, zip))) {
                    pack(file, zip);
                }
            }
        }
    }

    private boolean copy(String file, ZipFile old, ZipArchiveOutputStream zip) throws IOException {
        ZipArchiveEntry packed = old.getEntry(file.substring(folder.length()));
        if (packed == null || !batch.matches(file, packed.getSize(), packed.getCrc())) {
            return false;
        }
        zip.addRawArchiveEntry(
                entry(file, packed.getSize(), packed.getCrc(), packed.getCompressedSize()),
                new ByteArrayInputStream(old.getRawInputStream(packed).readNBytes((int) packed.getCompressedSize())));
        return true;
    }

    private void pack(String file, ZipArchiveOutputStream zip) throws IOException {
        byte[] bytes = batch.bytes(file);
        CRC32 checksum = new CRC32();
        checksum.update(bytes);
        boolean packedAlready = file.endsWith(".png") || file.endsWith(".gif");
        Deflater deflater = new Deflater(packedAlready ? Deflater.NO_COMPRESSION : Deflater.BEST_SPEED, true);
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream deflated = new DeflaterOutputStream(packed, deflater, 8192)) {
            deflated.write(bytes);
        } finally {
            deflater.end();
        }
        zip.addRawArchiveEntry(
                entry(file, bytes.length, checksum.getValue(), packed.size()),
                new ByteArrayInputStream(packed.toByteArray()));
    }

    private ZipArchiveEntry entry(String file, long length, long checksum, long packedLength) {
        ZipArchiveEntry entry = new ZipArchiveEntry(file.substring(folder.length()));
        entry.setMethod(ZipArchiveEntry.DEFLATED);
        entry.setTime(TIME.atZone(ZoneId.systemDefault()).toInstant().toEpochMilli());
        entry.setSize(length);
        entry.setCrc(checksum);
        entry.setCompressedSize(packedLength);
        return entry;
    }
}
