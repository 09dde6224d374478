package herald.maps.geometry;

import herald.game.board.Layout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The files of a campaign's folder that its geography is read from. A coastline is none: it is only read to make one of them. */
public final class MapFiles {
    /** The moderator's own drawing or picture. The first that is there counts. */
    static final List<String> OWN = List.of("map.svg", "map.png", "map.jpg", "map.jpeg");

    private static final String AREAS = "map.generated.svg";
    private static final String POINTS = "map.points.svg";

    private MapFiles() {}

    /** Those that are there, sorted. While they, the board and the settings stay the same, so does the geography. */
    public static List<Path> in(Path folder) {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file ->
                            OWN.contains(nameOf(file)) || List.of(AREAS, POINTS).contains(nameOf(file)))
                    .sorted(Comparator.comparing(Path::toString))
                    .toList();
        } catch (IOException unreadable) {
            return List.of();
        }
    }

    /** The file in which a generated map of this style is kept. */
    static String stored(Layout.Style style) {
        return style == Layout.Style.AREAS ? AREAS : POINTS;
    }

    /** Capitals in a file's name do not matter, as on Windows. */
    static String nameOf(Path file) {
        return String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    }
}
