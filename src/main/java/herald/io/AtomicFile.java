package herald.io;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ForkJoinPool;
import org.apache.commons.io.function.Uncheck;

/** Writes a file atomically, so that an interrupted run leaves either the old content or all of the new. */
public final class AtomicFile {
    private static final int WRITERS = 8;

    private AtomicFile() {}

    /** Writes the files on more threads than there are cores, because most of the time goes in waiting for the disk. */
    public static void writeAll(Map<Path, byte[]> files) {
        ForkJoinPool pool = new ForkJoinPool(WRITERS);
        try {
            pool.submit(() -> files.entrySet().parallelStream()
                            .forEach(file -> Uncheck.run(() -> write(file.getKey(), file.getValue()))))
                    .join();
        } finally {
            pool.shutdown();
        }
    }

    /** Writes the file, unless it already holds these bytes. */
    public static void write(Path file, byte[] bytes) throws IOException {
        if (Files.isRegularFile(file)
                && Files.size(file) == bytes.length
                && Arrays.equals(Files.readAllBytes(file), bytes)) {
            return;
        }
        Files.createDirectories(file.toAbsolutePath().getParent());
        Path draft = file.resolveSibling("." + file.getFileName() + ".tmp");
        try {
            // The bytes are forced to disk before the rename. Otherwise a power cut could leave an empty file under the
            // new name.
            writeThrough(
                    draft,
                    bytes,
                    StandardOpenOption.CREATE,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.TRUNCATE_EXISTING);
            RetryingFiles.replace(draft, file);
        } finally {
            RetryingFiles.tryDelete(draft);
        }
    }

    /** Adds to a file. The bytes are on the disk when this returns, but a run that is cut short may leave part of them. */
    public static void append(Path file, byte[] bytes) throws IOException {
        writeThrough(file, bytes, StandardOpenOption.APPEND);
    }

    private static void writeThrough(Path file, byte[] bytes, OpenOption... options) throws IOException {
        try (FileChannel channel = RetryingFiles.openToWrite(file, options)) {
            ByteBuffer rest = ByteBuffer.wrap(bytes);
            while (rest.hasRemaining()) {
                channel.write(rest);
            }
            channel.force(false);
        }
    }
}
