package herald.sheets.grid;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.xml.stream.XMLStreamException;
import org.apache.commons.io.input.ProxyInputStream;

/** The files inside a zip, such as a workbook. Unpacked bytes are counted, because the sizes that a zip declares may be false. */
public final class ZipParts implements Closeable {
    private final ZipFile zip;
    private final Map<String, ZipEntry> entries = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private long unpacked;

    public ZipParts(Path file) throws IOException {
        zip = new ZipFile(file.toFile(), StandardCharsets.ISO_8859_1);
        zip.stream().forEach(entry -> entries.put(entry.getName().replace('\\', '/'), entry));
    }

    public boolean has(String name) {
        return entries.containsKey(name);
    }

    public List<String> names() {
        return List.copyOf(entries.keySet());
    }

    /** Reads at most {@code most} bytes of a part, which must exist. */
    public byte[] firstBytes(String name, int most) throws IOException {
        try (InputStream part = zip.getInputStream(Objects.requireNonNull(entries.get(name)))) {
            byte[] bytes = part.readNBytes(most);
            unpacked += bytes.length;
            ReadLimit.UNPACKED_MEGABYTES.checkBytes(unpacked);
            return bytes;
        }
    }

    /** Opens a part, with the cursor at its root element. Closing the zip closes the part too. */
    XmlCursor open(String name) throws IOException, XMLStreamException {
        ZipEntry entry = entries.get(name);
        if (entry == null) {
            throw UnreadableException.damaged();
        }
        ReadLimit.UNPACKED_MEGABYTES.checkBytes(unpacked + entry.getSize());
        return new XmlCursor(new CountingStream(zip.getInputStream(entry)));
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }

    /** Counts the unpacked bytes. It also limits a single tag or comment, which the parser holds whole in memory. */
    final class CountingStream extends ProxyInputStream {
        private long sinceToken;

        private CountingStream(InputStream part) {
            super(part);
        }

        void tokenEnded() {
            sinceToken = 0;
        }

        @Override
        protected void afterRead(int read) {
            int bytes = Math.max(read, 0);
            unpacked += bytes;
            sinceToken += bytes;
            ReadLimit.UNPACKED_MEGABYTES.checkBytes(unpacked);
            if (sinceToken > ReadLimit.MEGABYTE) {
                throw new UnreadableException(ReadLimit.CELL_CHARACTERS.exceeded());
            }
        }
    }
}
