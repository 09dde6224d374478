package herald.app;

import herald.game.table.Location;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The state of a campaign, described without quoting any order.
 *
 * @param lastClosed the latest closed step that was not uneventful
 * @param missedTurns for each player who has let a step close without answering, the number of such turns
 * @param faultPlaces where the faults are; their causes are left out, because they quote orders
 */
public record Status(
        @Nullable Closed lastClosed,
        Map<PlayerId, Integer> missedTurns,
        Condition condition,
        PlayState state,
        List<Location> faultPlaces,
        boolean begun) {

    /** A step, and when it closed. */
    public record Closed(Message title, Instant time) {}

    /** The condition of the open step, which decides what it needs next. */
    public enum Condition {
        WAITING,
        OVERDUE,
        COMPLETE,
        FAULTY,
        HISTORY_CHANGED
    }
}
