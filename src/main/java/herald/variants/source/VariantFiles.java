package herald.variants.source;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * The files of a folder or a zip. A name is a path from the root with forward slashes. Case is ignored, since many variants were made on
 * Windows. No name can refer to a file outside the root.
 */
public interface VariantFiles extends Closeable {
    int MOST_MEGABYTES = 20;

    /** Lists the files that have this name in the folder that the moderator gave, and in those below it. */
    List<String> named(String fileName);

    /** Returns a file's bytes, or nothing if there is no such file. */
    Optional<byte[]> find(String name);

    default byte[] bytes(String name) {
        return find(name).orElseThrow(() -> VariantException.in(name, "missing", ""));
    }

    /** Resolves a relative path, such as {@code ../Classic/install.php}, against a file's folder. */
    static String beside(String file, String relative) {
        Deque<String> parts = new ArrayDeque<>();
        for (String part : (file + "/../" + relative.replace('\\', '/')).split("/", -1)) {
            if (part.equals("..") && !parts.isEmpty() && !parts.getLast().equals("..")) {
                parts.removeLast();
            } else if (!part.isEmpty() && !part.equals(".")) {
                parts.add(part);
            }
        }
        return String.join("/", parts);
    }

    /** Opens a zip, a folder, or the folder of a variant's main file. */
    static VariantFiles open(Path path) throws IOException {
        if (!Files.exists(path)) {
            throw VariantException.in(path.toString(), "missing", "");
        }
        Path real = path.toRealPath();
        if (Files.isDirectory(real)) {
            return new VariantFolder(real);
        }
        return String.valueOf(real.getFileName()).matches("(?i).*\\.(xml|php)")
                ? new VariantFolder(Objects.requireNonNull(real.getParent()))
                : new VariantZip(real);
    }
}
