package herald.maps.geometry.shapes;

import herald.game.table.Faults;
import herald.game.table.Location;
import herald.game.text.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Thrown when a map file cannot be used. It is reported as a fault, and never reaches the moderator as an exception. */
public final class UnusableFileException extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final long MEGABYTE = 1 << 20;

    private final transient Location at;
    private final transient Message why;

    public UnusableFileException(String file, Message why) {
        this(Location.ofFile(file), why);
    }

    public UnusableFileException(Location at, Message why) {
        super(at + ": " + why.key());
        this.at = at;
        this.why = why;
    }

    public static UnusableFileException overLimit(String file, String key, int most) {
        return new UnusableFileException(file, Message.of(key).with("most", most));
    }

    /** Reads a file's bytes, and refuses a file that is too large or cannot be opened. */
    public static byte[] read(Path path, String shownAs, int mostMegabytes) {
        try {
            if (Files.size(path) > mostMegabytes * MEGABYTE) {
                throw overLimit(shownAs, "geometry.file.too-large", mostMegabytes);
            }
            return Files.readAllBytes(path);
        } catch (IOException e) {
            throw new UnusableFileException(shownAs, Message.of("geometry.file.unreadable"));
        }
    }

    public Message why() {
        return why;
    }

    public void report(Faults faults) {
        faults.add(at, why);
    }
}
