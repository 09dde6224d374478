package herald.variants.source;

import herald.game.text.Message;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A variant's folder. The root is its parent folder, which also holds any variant that this one extends. */
final class VariantFolder implements VariantFiles {
    private static final int DEEPEST = 6;
    private static final int MOST_FILES = 50_000;

    private final Path given;
    private final Path root;

    VariantFolder(Path given) {
        this.given = given;
        root = Objects.requireNonNullElse(given.getParent(), given);
    }

    @Override
    public List<String> named(String fileName) {
        List<String> found = new ArrayList<>();
        try {
            Files.walkFileTree(given, Set.of(), DEEPEST, new SimpleFileVisitor<>() {
                private int seen;

                @Override
                public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                    if (++seen > MOST_FILES) {
                        throw VariantException.in(
                                given.toString(),
                                Message.of("variants.fault.too-many-files").with("most", MOST_FILES));
                    }
                    if (String.valueOf(file.getFileName()).equalsIgnoreCase(fileName)) {
                        found.add(root.relativize(file).toString().replace('\\', '/'));
                    }
                    return FileVisitResult.CONTINUE;
                }

                @Override
                public FileVisitResult visitFileFailed(Path file, IOException unreadable) {
                    return FileVisitResult.CONTINUE;
                }
            });
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return found.stream().sorted().toList();
    }

    @Override
    public Optional<byte[]> find(String name) {
        try {
            Path file = root;
            for (String part : name.split("/", -1)) {
                file = file == null ? null : child(file, part);
            }
            if (file == null || !Files.isRegularFile(file) || !file.toRealPath().startsWith(root)) {
                return Optional.empty();
            }
            if (Files.size(file) > MOST_MEGABYTES << 20) {
                throw VariantException.in(
                        name, Message.of("variants.fault.too-large").with("most", MOST_MEGABYTES));
            }
            return Optional.of(Files.readAllBytes(file));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static @Nullable Path child(Path folder, String name) throws IOException {
        if (!Files.isDirectory(folder)) {
            return null;
        }
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.filter(entry -> String.valueOf(entry.getFileName()).equalsIgnoreCase(name))
                    .max(Comparator.comparing(
                            entry -> String.valueOf(entry.getFileName()).equals(name)))
                    .orElse(null);
        }
    }

    @Override
    public void close() {}
}
