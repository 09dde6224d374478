package herald.variants.webdip;

import herald.maps.geometry.picture.Bitmap;
import herald.variants.php.PhpClass;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds the pictures of a variant's maps.
 *
 * @param drawMap the class that names them, followed by those that it extends
 */
record WebPictures(WebSources sources, List<PhpClass> drawMap) {
    /**
     * The pictures of one map.
     *
     * @param sheets the map's layers from top to bottom. There are several if one palette has too few colours for the provinces
     */
    record Layers(List<BufferedImage> sheets, Optional<BufferedImage> names) {}

    private static final Pattern PICTURE = Pattern.compile("(?:variants/(\\w+)/)?(?:.*/)?([^/]+\\.png)");
    private static final Pattern LARGE_MAP = Pattern.compile("'map'(?:=>|]=)[^,;]{0,200}?([^/'.]{1,60}\\.png)'");

    /** Returns the large map, and then the small one, as far as the variant has them. */
    List<Layers> load() {
        Optional<Layers> small =
                picture("smallmap.png").map(sheet -> new Layers(List.of(sheet), picture("smallmapNames.png")));
        return Stream.concat(large().stream(), small.stream()).toList();
    }

    private Optional<Layers> large() {
        List<String> named = drawMap.stream()
                .flatMap(type -> type.methods().values().stream())
                .flatMap(body -> LARGE_MAP.matcher(body.compact()).results())
                .map(found -> found.group(1))
                .filter(name -> !name.contains("small"))
                .toList();
        List<BufferedImage> sheets = first(
                        Stream.concat(named.stream().filter(name -> !named.contains("map.png")), Stream.of("map.png")))
                .map(List::of)
                .orElseGet(() -> Stream.of("map_1.png", "map_2.png")
                        .flatMap(name -> picture(name).stream())
                        .toList());
        Stream<String> names =
                mentions().map(found -> found.group(2)).filter(name -> name.matches("(?i)(?!.*small).*names.*"));
        return sheets.isEmpty()
                ? Optional.empty()
                : Optional.of(new Layers(sheets, first(Stream.concat(names, Stream.of("mapNames.png")))));
    }

    private Optional<BufferedImage> first(Stream<String> names) {
        return names.distinct().flatMap(name -> picture(name).stream()).findFirst();
    }

    private Stream<MatchResult> mentions() {
        return drawMap.stream()
                .flatMap(type -> type.methods().values().stream())
                .flatMap(body -> body.strings().stream())
                .filter(text -> text.length() < 200)
                .map(PICTURE::matcher)
                .filter(Matcher::matches)
                .map(Matcher::toMatchResult);
    }

    /** Looks in the folder that the code names for the picture, and then in those of the variant and its parents. */
    private Optional<BufferedImage> picture(String name) {
        Stream<String> given = mentions()
                .filter(found -> found.group(2).equals(name))
                .map(found -> found.group(1))
                .filter(Objects::nonNull);
        return Stream.concat(given, sources.lineage().stream().map(type -> WebSources.variantOf(type.name())))
                .flatMap(variant -> sources.bytes(variant, "resources/" + name).stream())
                .findFirst()
                .map(bytes -> Bitmap.decode(bytes, name).image());
    }
}
