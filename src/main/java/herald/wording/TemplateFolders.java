package herald.wording;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Where templates are looked for: each folder in turn, and last the copies packed with Herald. */
public record TemplateFolders(List<Path> folders) {
    public static final TemplateFolders PACKED = new TemplateFolders(List.of());

    /** The moderator's own copies of a template, the one that counts first. A path that leads outside finds none. */
    public List<Path> overrides(String name) {
        return folders.stream().flatMap(folder -> inside(folder, name).stream()).toList();
    }

    public Optional<byte[]> packed(String name) {
        if (name.contains("..")) {
            return Optional.empty();
        }
        try (InputStream in = TemplateFolders.class.getResourceAsStream("/templates/" + name)) {
            return in == null ? Optional.empty() : Optional.of(in.readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The text of the copy that counts. */
    public Optional<String> text(String name) {
        return overrides(name).stream()
                .findFirst()
                .map(TemplateFolders::read)
                .or(() -> packed(name).map(TemplateFolders::decode));
    }

    /** A text file that the moderator has written. */
    public static String read(Path file) {
        try {
            return decode(Files.readAllBytes(file));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Notepad may have added a byte-order mark and carriage returns, or saved in the Windows code page. */
    public static String decode(byte[] bytes) {
        String text = new String(bytes, UTF_8);
        if (text.indexOf('\uFFFD') >= 0) {
            boolean wide = bytes[0] == (byte) 0xff || bytes[0] == (byte) 0xfe;
            text = new String(bytes, wide ? StandardCharsets.UTF_16 : Charset.forName("windows-1252"));
        }
        return (text.startsWith("\uFEFF") ? text.substring(1) : text).replace("\r\n", "\n");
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
