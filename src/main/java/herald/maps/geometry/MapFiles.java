package herald.maps.geometry;

import herald.game.board.Layout;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;

/** The files of a campaign's folder that its geography is read from. A coastline is none: it is only read to make one of them. */
public final class MapFiles {
    /** The moderator's own drawing or picture. The first that is there counts. */
    static final List<String> OWN = List.of("map.svg", "map.png", "map.jpg", "map.jpeg");

    private static final String AREAS = "map.generated.svg";
    private static final String POINTS = "map.points.svg";

    private MapFiles() {}

    /** While this, the board and the settings stay the same, so does the geography. */
    public static String checksum(Path folder) {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file ->
                            OWN.contains(nameOf(file)) || List.of(AREAS, POINTS).contains(nameOf(file)))
                    .map(file -> file.getFileName() + " " + checksumOfFile(file))
                    .sorted()
                    .collect(Collectors.joining(" "));
        } catch (IOException unreadable) {
            return "unreadable";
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

    /** What is wrong with a file that cannot be read is told when the map is loaded. */
    private static String checksumOfFile(Path file) {
        CRC32 sum = new CRC32();
        try (InputStream in = new CheckedInputStream(Files.newInputStream(file), sum)) {
            return in.transferTo(OutputStream.nullOutputStream()) + "-" + sum.getValue();
        } catch (IOException unreadable) {
            return "unreadable";
        }
    }
}
