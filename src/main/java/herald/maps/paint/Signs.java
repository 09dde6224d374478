package herald.maps.paint;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The pictures in {@code signs.svg}. */
final class Signs {
    private static final Map<String, String> GROUPS = read();

    private Signs() {}

    /** What both a sign's id and a wording key call a constant: {@code Icon.STAND_OFF} is {@code icon} and {@code stand-off}. */
    static String name(Enum<?> kind, char joint) {
        return (kind.getDeclaringClass().getSimpleName() + joint + kind.name())
                .toLowerCase(Locale.ROOT)
                .replace('_', '-');
    }

    static String id(Enum<?> kind) {
        return name(kind, '-');
    }

    static boolean has(Enum<?> kind) {
        return GROUPS.containsKey(id(kind));
    }

    static String group(String id) {
        return requireNonNull(GROUPS.get(id), id);
    }

    private static Map<String, String> read() {
        try (InputStream in = requireNonNull(Signs.class.getResourceAsStream("/herald/maps/signs.svg"))) {
            Map<String, String> groups = new HashMap<>();
            Matcher group = Pattern.compile("<g id=\"([a-z-]+)\".*?</g>", Pattern.DOTALL)
                    .matcher(new String(in.readAllBytes(), UTF_8));
            while (group.find()) {
                groups.put(group.group(1), group.group());
            }
            return groups;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
