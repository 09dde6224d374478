package herald.game;

import herald.game.text.Message;
import herald.game.text.PlayerId;
import java.util.List;

/**
 * A decision that is still owed. It is published in reminders, so it must give no order away.
 *
 * @param what a phrase with no full stop, such as "a retreat for Kerbogha"
 * @param hasDefault whether the step may be closed without it; a battle has no default
 */
public record Wait(List<PlayerId> players, Message what, boolean hasDefault) {
    public static Wait of(PlayerId player, Message what) {
        return new Wait(List.of(player), what, true);
    }

    public static Wait forOrders(PlayerId player) {
        return of(player, Message.of("common.wait.orders"));
    }
}
