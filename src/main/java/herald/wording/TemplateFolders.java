package herald.wording;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import herald.game.text.WindowsNames;
import herald.io.TextFiles;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** The search path for templates: each folder in turn, and finally the copies packed with Herald. */
public final class TemplateFolders {
    public static final TemplateFolders PACKED = new TemplateFolders(List.of());

    private final List<Path> folders;
    private @Nullable SortedSet<String> edited;

    public TemplateFolders(List<Path> folders) {
        this.folders = List.copyOf(folders);
    }

    public List<Path> folders() {
        return folders;
    }

    /** The names of the moderator's template files, without those that are unchanged copies of packed ones. */
    public synchronized SortedSet<String> edited() {
        if (edited == null) {
            SortedSet<String> names = new TreeSet<>();
            folders.stream().filter(Files::isDirectory).forEach(folder -> names.addAll(editedIn(folder)));
            edited = Collections.unmodifiableSortedSet(names);
        }
        return edited;
    }

    private List<String> editedIn(Path folder) {
        List<String> names = new ArrayList<>();
        try (Stream<Path> files = Files.walk(folder.toRealPath())) {
            Path top = folder.toRealPath();
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                String name = top.relativize(file).toString().replace('\\', '/');
                if (!WindowsNames.isSystemFile(String.valueOf(file.getFileName()))
                        && !isAsPacked(name, file)
                        && inside(folder, name).isPresent()) {
                    names.add(name);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return names;
    }

    /** Whether the file equals the packed template. Line endings are ignored, since Git or a Windows editor may have changed them. */
    boolean isAsPacked(String name, Path file) {
        return packed(name)
                .filter(bytes -> {
                    byte[] copy = Uncheck.apply(Files::readAllBytes, file);
                    return Arrays.equals(bytes, copy)
                            || new String(copy, ISO_8859_1)
                                    .replace("\r\n", "\n")
                                    .equals(new String(bytes, ISO_8859_1));
                })
                .isPresent();
    }

    /**
     * The moderator's own copies of a template, in order of precedence. A name that leads outside a folder finds none.
     */
    public List<Path> overrides(String name) {
        return folders.stream().flatMap(folder -> inside(folder, name).stream()).toList();
    }

    public Optional<byte[]> packed(String name) {
        if (name.contains("..")) {
            return Optional.empty();
        }
        // The lookup uses the module, because Class.getResourceAsStream would first search all of Java's own modules.
        try (InputStream in = TemplateFolders.class.getModule().getResourceAsStream("templates/" + name)) {
            return in == null ? Optional.empty() : Optional.of(in.readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The text of the moderator's first copy of the template, or else of the packed one. */
    public Optional<String> text(String name) {
        return overrides(name).stream()
                .findFirst()
                .map(TextFiles::read)
                .or(() -> packed(name).map(bytes -> new String(bytes, UTF_8)));
    }

    private static Optional<Path> inside(Path folder, String name) {
        try {
            Path file = folder.resolve(name);
            return Files.isRegularFile(file) && file.toRealPath().startsWith(folder.toRealPath())
                    ? Optional.of(file)
                    : Optional.empty();
        } catch (IOException | InvalidPathException noSuchTemplate) {
            return Optional.empty();
        }
    }
}
