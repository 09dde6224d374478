package herald.maps.geometry;

import herald.game.board.Layout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The files in a campaign's folder that its geography is read from. A coastline file is excluded, as only generation reads it. */
public final class MapFiles {
    /** The names that the moderator's own drawing or picture may have, in order of preference. */
    static final List<String> OWN = List.of("map.svg", "map.png", "map.jpg", "map.jpeg");

    private static final String AREAS = "map.generated.svg";
    private static final String POINTS = "map.points.svg";

    private MapFiles() {}

    /** Lists the map files. The geography changes only when they, the board or the settings change. */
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

    static String stored(Layout.Style style) {
        return style == Layout.Style.AREAS ? AREAS : POINTS;
    }

    /** Returns a file's name in lower case, so that names match regardless of case, as on Windows. */
    static String nameOf(Path file) {
        return String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    }
}
