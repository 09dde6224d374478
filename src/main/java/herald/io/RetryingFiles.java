package herald.io;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.DosFileAttributeView;
import org.apache.commons.io.function.IOSupplier;

/**
 * Replaces and deletes files, with retries on Windows. Windows refuses both while a file is read-only or open in any program, and a virus
 * scanner or a sync tool opens each new file for a moment. So on Windows the read-only flag is cleared, and the operation fails only after
 * 2.5 seconds of retries.
 */
public final class RetryingFiles {
    private static final int FIRST_WAIT_MILLIS = 10;
    private static final int LAST_WAIT_MILLIS = 1280;

    private RetryingFiles() {}

    /** Moves a file atomically, replacing the target. */
    public static void replace(Path from, Path to) throws IOException {
        retry(to, () -> Files.move(from, to, StandardCopyOption.ATOMIC_MOVE, StandardCopyOption.REPLACE_EXISTING));
    }

    /** Deletes the file if it is there. */
    public static void delete(Path file) throws IOException {
        retry(file, () -> Files.deleteIfExists(file));
    }

    /**
     * Tries once to delete a file or an empty folder that may safely stay, such as a terminal's working folder.
     *
     * @return whether it was deleted
     */
    public static boolean tryDelete(Path path) {
        try {
            return Files.deleteIfExists(path);
        } catch (IOException stays) {
            return false;
        }
    }

    static FileChannel openToWrite(Path file, OpenOption... options) throws IOException {
        return retry(file, () -> FileChannel.open(file, options));
    }

    private static <T> T retry(Path file, IOSupplier<T> change) throws IOException {
        for (int wait = FIRST_WAIT_MILLIS; ; wait *= 2) {
            try {
                return change.get();
            } catch (FileSystemException refusal) {
                if (wait > LAST_WAIT_MILLIS || !mayPass(refusal, file)) {
                    throw refusal;
                }
                clearReadOnly(file);
                sleep(wait);
            }
        }
    }

    /**
     * Whether the failure may be temporary. Java has no exception class for "in use by another process", and Windows words the message in
     * the user's language, so any plain {@code FileSystemException} on Windows counts.
     */
    private static boolean mayPass(FileSystemException refusal, Path file) {
        return file.getFileSystem().getSeparator().equals("\\")
                && (refusal instanceof AccessDeniedException || refusal.getClass() == FileSystemException.class);
    }

    private static void clearReadOnly(Path file) {
        try {
            Files.getFileAttributeView(file, DosFileAttributeView.class).setReadOnly(false);
        } catch (IOException absentOrHeld) {
            // The next attempt reports any real failure.
        }
    }

    private static void sleep(int millis) throws InterruptedIOException {
        try {
            Thread.sleep(millis);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        }
    }
}
