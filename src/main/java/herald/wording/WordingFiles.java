package herald.wording;

import static java.nio.charset.StandardCharsets.UTF_8;

import herald.game.text.Wording;
import herald.io.TextFiles;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.io.function.Uncheck;

/**
 * The wording in {@code templates/wording/}. A moderator's copy of a file need hold only the keys that he changes, so
 * his translation keeps working when a later version adds messages.
 */
public final class WordingFiles implements Wording {
    private static final Map<String, Properties> PACKED_FILES = new ConcurrentHashMap<>();

    private final TemplateFolders templates;
    private final Map<String, Properties> files = new ConcurrentHashMap<>();

    public WordingFiles(TemplateFolders templates) {
        this.templates = templates;
    }

    public static WordingFiles packed() {
        return new WordingFiles(TemplateFolders.PACKED);
    }

    @Override
    public Optional<String> pattern(String key) {
        String file = key.substring(0, Math.max(0, key.indexOf('.')));
        return Optional.ofNullable(files.computeIfAbsent(file, this::load).getProperty(key));
    }

    /** The keys with this prefix, sorted. The prefix must include the first dot. */
    public List<String> keys(String prefix) {
        Properties file = files.computeIfAbsent(prefix.substring(0, prefix.indexOf('.')), this::load);
        return file.stringPropertyNames().stream()
                .filter(key -> key.startsWith(prefix))
                .sorted()
                .toList();
    }

    private Properties load(String file) {
        String name = "wording/" + file + ".properties";
        List<Path> overrides = new ArrayList<>(templates.overrides(name));
        Collections.reverse(overrides);
        // The folder beside the launcher holds an unchanged copy of every file, which need not be parsed a second time.
        List<Path> edited = overrides.stream()
                .dropWhile(path -> templates.isAsPacked(name, path))
                .toList();
        Properties patterns = new Properties(PACKED_FILES.computeIfAbsent(name, WordingFiles::loadPacked));
        // Escape a backslash-u that begins no character code, because Properties would refuse the whole file over it.
        edited.forEach(path ->
                add(TextFiles.read(path).replaceAll("(?<!\\\\)\\\\u(?!\\p{XDigit}{4})", "\\\\\\\\u"), patterns));
        return patterns;
    }

    private static Properties loadPacked(String name) {
        Properties patterns = new Properties();
        TemplateFolders.PACKED.packed(name).ifPresent(bytes -> add(new String(bytes, UTF_8), patterns));
        return patterns;
    }

    private static void add(String text, Properties patterns) {
        Uncheck.run(() -> patterns.load(new StringReader(text)));
    }
}
