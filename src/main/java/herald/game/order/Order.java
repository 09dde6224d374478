package herald.game.order;

import herald.game.table.Location;
import herald.game.text.PlayerId;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** One line that a player sent. */
public record Order(
        PlayerId player, String text, Location at, @Nullable Instant received) {}
