package herald.publish.output;

import herald.io.Checksum;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/**
 * Packs {@code site/} into {@code site.zip}. The same files give the same bytes, at any time and in any time zone. Unchanged files are
 * copied from the last zip without recompression, since compressing all of a long campaign would slow every step.
 */
public final class SiteZip {
    private static final String FOLDER = "site/";
    private static final String PATH = "site.zip";

    /** The timestamp of every entry. The library converts it through the system's time zone, and no zone changed its clocks that day. */
    private static final LocalDateTime TIME = LocalDateTime.of(2000, 1, 5, 12, 0);

    /** The number of files held in memory at a time. They are compressed on all cores, since the zip is a run's last task. */
    private static final int AT_ONCE = 64;

    private record Packed(ZipArchiveEntry entry, InputStream content) {}

    private SiteZip() {}

    /** Adds the zip to the archive's batch, whose other files must all have been made. */
    public static void addTo(Batch site) {
        List<String> files = site.paths();
        site.stream(PATH, out -> {
            Path earlier = site.earlier(PATH).orElse(null);
            try (ZipFile old = earlier == null
                            ? null
                            : ZipFile.builder()
                                    .setPath(earlier)
                                    .setIgnoreLocalFileHeader(true)
                                    .get();
                    ZipArchiveOutputStream zip = new ZipArchiveOutputStream(out)) {
                for (int from = 0; from < files.size(); from += AT_ONCE) {
                    List<Packed> some = files.subList(from, Math.min(files.size(), from + AT_ONCE)).parallelStream()
                            .map(file -> copy(file, site, old).orElseGet(() -> pack(file, site.bytes(file))))
                            .toList();
                    for (Packed file : some) {
                        zip.addRawArchiveEntry(file.entry(), file.content());
                    }
                }
            }
        });
    }

    private static Optional<Packed> copy(String file, Batch site, @Nullable ZipFile old) {
        ZipArchiveEntry was = old == null ? null : old.getEntry(file.substring(FOLDER.length()));
        if (old == null || was == null || !site.checksum(file).equals(Checksum.of(was.getSize(), was.getCrc()))) {
            return Optional.empty();
        }
        ZipArchiveEntry entry = entry(file, was.getSize(), was.getCrc(), was.getCompressedSize());
        // The lock is needed because the library finds an entry's data by moving the file's shared read position.
        synchronized (old) {
            return Optional.of(new Packed(entry, Uncheck.apply(old::getRawInputStream, was)));
        }
    }

    /** Compresses a file into a raw entry, so that its header is the same as if it had been copied from the last zip. */
    private static Packed pack(String file, byte[] bytes) {
        CRC32 crc = new CRC32();
        crc.update(bytes);
        boolean packedAlready = file.endsWith(".png") || file.endsWith(".gif");
        Deflater deflater = new Deflater(packedAlready ? Deflater.NO_COMPRESSION : Deflater.BEST_SPEED, true);
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream deflated = new DeflaterOutputStream(packed, deflater, 8192)) {
            deflated.write(bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            deflater.end();
        }
        return new Packed(
                entry(file, bytes.length, crc.getValue(), packed.size()),
                new ByteArrayInputStream(packed.toByteArray()));
    }

    private static ZipArchiveEntry entry(String file, long length, long crc, long packedLength) {
        ZipArchiveEntry entry = new ZipArchiveEntry(file.substring(FOLDER.length()));
        entry.setMethod(ZipArchiveEntry.DEFLATED);
        entry.setTime(TIME.atZone(ZoneId.systemDefault()).toInstant().toEpochMilli());
        entry.setSize(length);
        entry.setCrc(crc);
        entry.setCompressedSize(packedLength);
        return entry;
    }
}
