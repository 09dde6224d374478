package herald.publish.output;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.AtomicMoveNotSupportedException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/** The files of the output folder, each of which is either whole or absent at any moment. */
final class Disk {
    private final Path root;
    private final Path scratch;
    private final Set<Path> folders = new HashSet<>();

    /** @param scratch the path at which a file is written before it takes its place */
    Disk(Path root, String scratch) {
        this.root = root.toAbsolutePath();
        this.scratch = this.root.resolve(scratch);
    }

    /** Nothing if the file is absent or cannot be read: either way it has to be written. */
    Optional<byte[]> read(String path) {
        Path file = root.resolve(path);
        try {
            return file.toFile().isFile() ? Optional.of(Files.readAllBytes(file)) : Optional.empty();
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }

    void write(String path, byte[] bytes) throws IOException {
        Path file = root.resolve(path);
        makeFolderOf(scratch);
        makeFolderOf(file);
        try {
            Files.write(scratch, bytes);
            Files.move(scratch, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (AtomicMoveNotSupportedException anotherDrive) {
            Files.move(scratch, file, StandardCopyOption.REPLACE_EXISTING);
        } catch (IOException refused) {
            Files.deleteIfExists(scratch);
            throw refused;
        }
    }

    /** Deletes the file, and the folders that this leaves empty. */
    void delete(String path) throws IOException {
        Path file = root.resolve(path);
        Files.deleteIfExists(file);
        for (Path folder = file.getParent();
                folder != null && !folder.equals(root) && Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS);
                folder = folder.getParent()) {
            try {
                Files.delete(folder);
            } catch (DirectoryNotEmptyException stillInUse) {
                return;
            }
        }
    }

    private void makeFolderOf(Path file) throws IOException {
        Path folder = requireNonNull(file.getParent());
        if (folders.add(folder) && !folder.toFile().mkdirs() && !Files.isDirectory(folder)) {
            // The quick way above does not say why it failed.
            Files.createDirectories(folder);
        }
    }
}
