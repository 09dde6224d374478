package herald.publish.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** A digest of everything that a file is made from. While it stays the same, the file need not be made again. */
public record Stamp(String hex) {
    /** The stamp of strings, numbers, stamps, and records or lists of them: whatever prints the same in every run */
    public static Stamp of(Object... sources) {
        MessageDigest digest = sha256();
        for (Object source : sources) {
            digest.update(
                    source instanceof byte[] bytes ? bytes : source.toString().getBytes(UTF_8));
            digest.update((byte) 0);
        }
        return new Stamp(HexFormat.of().formatHex(digest.digest(), 0, 12));
    }

    public Stamp and(Object... more) {
        return of(hex, of(more).hex);
    }

    private static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException everyJavaHasIt) {
            throw new IllegalStateException(everyJavaHasIt);
        }
    }
}
