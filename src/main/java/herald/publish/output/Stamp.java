package herald.publish.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import org.apache.commons.codec.digest.MurmurHash3;

/**
 * A hash of all of a file's inputs, used as its cache key. A run computes thousands of stamps and none has to resist forgery, so the hash
 * is MurmurHash3 rather than SHA-256.
 */
public record Stamp(String hex) {
    /** Hashes values whose {@code toString} is the same in every run: strings, numbers, stamps, and records or lists of them. */
    public static Stamp of(Object... sources) {
        ByteArrayOutputStream all = new ByteArrayOutputStream(256);
        for (Object source : sources) {
            all.writeBytes(
                    source instanceof byte[] bytes ? bytes : source.toString().getBytes(UTF_8));
            all.write(0);
        }
        return new Stamp(HexFormat.of().toHexDigits(MurmurHash3.hash128x64(all.toByteArray())[0]));
    }

    /** Hashes the names and contents of files, ignoring the folder that they are in. */
    public static Stamp ofFiles(List<Path> files) {
        return of(files.stream()
                .map(file -> file.getFileName() + " " + OutputStore.checksum(file))
                .toList());
    }

    public Stamp and(Object... more) {
        return of(hex, of(more));
    }

    @Override
    public String toString() {
        return hex;
    }
}
