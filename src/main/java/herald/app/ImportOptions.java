package herald.app;

import java.nio.file.Path;
import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The files to import, and the facts that the files themselves do not give.
 *
 * @param sources files, or folders of files
 * @param from who sent the forms or the pasted text, or blank
 * @param received when the messages that show no time came, or blank
 * @param zone the zone of times that the pages give without one
 * @param all whether messages from before the last step closed are taken too
 */
public record ImportOptions(
        List<Path> sources,
        String from,
        String received,
        @Nullable ZoneId zone,
        boolean all) {}
