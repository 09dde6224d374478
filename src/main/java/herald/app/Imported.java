package herald.app;

import herald.game.text.Message;
import herald.game.text.PlayerId;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The result of an import.
 *
 * @param title the open step's title
 * @param taken how many rows each player's messages gave
 * @param sheet the new sheet, or null if nothing was new
 * @param questions how many of its rows are open questions
 */
public record Imported(
        Message title,
        List<Path> files,
        Map<PlayerId, Integer> taken,
        @Nullable Path sheet,
        int rows,
        int questions,
        int skipped) {}
