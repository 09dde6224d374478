package herald.maps.paint;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;

/** The pictures in {@code signs.svg}. */
final class Signs {
    private static final Pattern GROUP = Pattern.compile("<g id=\"([a-z-]+)\".*?</g>", Pattern.DOTALL);
    private static final Map<String, String> GROUPS = read();

    private Signs() {}

    /** Returns a wording key, such as {@code map.icon.stand-off} for {@code Icon.STAND_OFF}. */
    static String key(Enum<?> kind) {
        return "map." + id(kind).replaceFirst("-", ".");
    }

    /** Returns an SVG id, such as {@code icon-stand-off}. These ids and keys have been released, so the enums must not be renamed. */
    static String id(Enum<?> kind) {
        String name = kind.getDeclaringClass().getSimpleName() + '-' + kind.name();
        return name.toLowerCase(Locale.ROOT).replace('_', '-');
    }

    static boolean has(Enum<?> kind) {
        return GROUPS.containsKey(id(kind));
    }

    static String group(String id) {
        return requireNonNull(GROUPS.get(id), id);
    }

    private static Map<String, String> read() {
        String svg = Uncheck.get(() -> IOUtils.resourceToString("/herald/maps/signs.svg", UTF_8));
        return GROUP.matcher(svg).results().collect(Collectors.toMap(group -> group.group(1), MatchResult::group));
    }
}
