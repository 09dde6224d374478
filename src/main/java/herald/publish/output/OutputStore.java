package herald.publish.output;

import static java.util.Objects.requireNonNull;

import herald.io.Checksum;
import herald.io.RetryingFiles;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AtomicMoveNotSupportedException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CheckedOutputStream;

/** Reads and writes the files of a campaign's output folder, by their paths in it. Any thread may use it. */
public final class OutputStore {
    /** The folder for Herald's manifests, journals and staged files. Anything that obstructs a write there may be deleted. */
    static final String STATE = ".herald/";

    private final Path root;

    public OutputStore(Path root) {
        this.root = root.toAbsolutePath();
    }

    /** The file's checksum, or blank if it is absent or unreadable. In either case it has to be written. */
    static String checksum(Path file) {
        try {
            return Checksum.of(file);
        } catch (IOException unreadable) {
            return "";
        }
    }

    /** Returns the sorted paths of a folder's entries, or an empty list if the path is not a readable folder. */
    public List<String> list(String path) {
        try (Stream<Path> entries = Files.isDirectory(file(path)) ? Files.list(file(path)) : Stream.empty()) {
            return entries.map(entry -> path + "/" + entry.getFileName())
                    .sorted()
                    .toList();
        } catch (IOException unreadable) {
            return List.of();
        }
    }

    /**
     * Deletes a file or a whole folder, and any parent folders left empty. Symbolic links are not followed. An empty folder may remain,
     * since Windows cannot delete a terminal's working directory.
     */
    public void delete(String path) {
        Path file = file(path);
        if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            return;
        }
        try (Stream<Path> all = Files.walk(file)) {
            for (Path one : all.sorted(Comparator.reverseOrder()).toList()) {
                if (Files.isDirectory(one, LinkOption.NOFOLLOW_LINKS)) {
                    RetryingFiles.tryDelete(one);
                } else {
                    RetryingFiles.delete(one);
                }
            }
        } catch (IOException e) {
            throw OutputFault.cannotWrite(file, e);
        }
        Path parent = file.getParent();
        while (parent != null
                && parent.startsWith(root)
                && !Files.isSymbolicLink(parent)
                && RetryingFiles.tryDelete(parent)) {
            parent = parent.getParent();
        }
    }

    Path file(String path) {
        return root.resolve(path);
    }

    Optional<byte[]> read(String path) {
        try {
            return Files.isRegularFile(file(path)) ? Optional.of(Files.readAllBytes(file(path))) : Optional.empty();
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }

    byte[] bytes(String path) {
        return read(path)
                .orElseThrow(() -> OutputFault.cannotWrite(
                        file(path), new IOException("it was removed while Herald was running")));
    }

    /** Writes a file and returns its checksum. */
    String write(String path, Batch.Content content) {
        CRC32 crc = new CRC32();
        try {
            try (OutputStream out = new BufferedOutputStream(new CheckedOutputStream(create(path), crc), 1 << 15)) {
                content.writeTo(out);
            }
            return Checksum.of(Files.size(file(path)), crc.getValue());
        } catch (IOException e) {
            throw OutputFault.cannotWrite(file(path), e);
        }
    }

    /** Moves a staged file into place atomically, falling back to an ordinary move across drives. */
    void move(String staged, String path) {
        try {
            makeRoomFor(path);
            try {
                RetryingFiles.replace(file(staged), file(path));
            } catch (AtomicMoveNotSupportedException anotherDrive) {
                Files.move(file(staged), file(path), StandardCopyOption.REPLACE_EXISTING);
            }
        } catch (IOException e) {
            throw OutputFault.cannotWrite(file(path), e);
        }
    }

    private OutputStream create(String path) throws IOException {
        try {
            return Files.newOutputStream(file(path));
        } catch (IOException noRoomYet) {
            makeRoomFor(path);
            return Files.newOutputStream(file(path));
        }
    }

    private synchronized void makeRoomFor(String path) throws IOException {
        if (path.startsWith(STATE) && Files.isDirectory(file(path))) {
            delete(path);
        }
        Path parent = requireNonNull(file(path).getParent());
        if (!Files.isDirectory(parent)) {
            for (Path above = parent; above != null && above.startsWith(file(STATE)); above = above.getParent()) {
                if (Files.isRegularFile(above)) {
                    RetryingFiles.delete(above);
                }
            }
            Files.createDirectories(parent);
        }
    }
}
