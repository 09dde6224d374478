package herald.io;

import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;

/**
 * Thrown for text whose encoding is uncertain. Its cause names the file and the remedy, so a caller with no better message can let it be
 * reported like any other unreadable file.
 */
public final class UnknownEncodingException extends UncheckedIOException {
    private static final long serialVersionUID = 1;

    UnknownEncodingException(String file) {
        super(new FileSystemException(file, null, "its encoding is uncertain, so save it as UTF-8"));
    }
}
