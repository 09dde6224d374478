package herald.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A folder for targets whose readers take files. It goes when the JVM ends. */
final class Scratch {
    private final Path folder;

    Scratch() {
        try {
            folder = Files.createTempDirectory("herald-fuzz-");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        folder.toFile().deleteOnExit();
    }

    Path write(String name, String text) throws IOException {
        Path file = Files.write(folder.resolve(name), text.getBytes(UTF_8));
        file.toFile().deleteOnExit();
        return file;
    }
}
