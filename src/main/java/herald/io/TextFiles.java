package herald.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.mozilla.universalchardet.UniversalDetector;

/** Decodes text files, using juniversalchardet to detect the encoding. */
public final class TextFiles {
    /**
     * The encodings besides UTF-8 that Herald accepts. The library often mistakes one Cyrillic or Greek code page for
     * another, so those are refused.
     */
    private static final Pattern ACCEPTED = Pattern.compile("WINDOWS-1252|UTF-(16|32).*");

    private TextFiles() {}

    /** Reads a file as {@link #read(byte[])} does, and names it in any exception. */
    public static String read(Path file) {
        try {
            return read(Files.readAllBytes(file));
        } catch (UnknownEncodingException e) {
            throw new UnknownEncodingException(file.toString());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /**
     * Returns the text without a byte-order mark, and with Windows line ends replaced by {@code \n}.
     *
     * @throws UnknownEncodingException if the bytes are in none of the accepted encodings
     */
    public static String read(byte[] bytes) {
        try {
            String named = String.valueOf(UniversalDetector.detectCharset(new ByteArrayInputStream(bytes)));
            Charset charset = ACCEPTED.matcher(named).matches() ? Charset.forName(named) : UTF_8;
            String text = charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
            return text.replaceFirst("^\ufeff", "").replace("\r\n", "\n");
        } catch (IOException malformed) {
            throw new UnknownEncodingException("");
        }
    }
}
