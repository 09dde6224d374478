package herald.game;

import herald.game.order.Order;
import herald.game.table.Row;
import herald.game.table.Settings;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/**
 * The orders and results that were sent in for a step.
 *
 * @param orders the orders in the order in which they count, without {@code pass}, {@code done} and those that are struck out or late
 * @param done the players who said {@code pass} or {@code done}
 * @param heardFrom the players who sent anything that counts, even if it was only {@code pass}
 * @param results the answered rows of a step that takes results
 */
public record Answers(
        List<Order> orders,
        Set<PlayerId> done,
        Set<PlayerId> heardFrom,
        List<Row> results,
        Settings.SecondOrder secondOrder) {
    public static final Answers NONE =
            new Answers(List.of(), Set.of(), Set.of(), List.of(), Settings.SecondOrder.LAST_COUNTS);

    /** Returns a wait for each of these players who has sent nothing. Use this only for a step in which a player has one decision. */
    public List<Wait> stillOwedBy(List<PlayerId> players) {
        return players.stream()
                .filter(player -> !heardFrom.contains(player))
                .map(Wait::forOrders)
                .toList();
    }

    /**
     * A wait for each of these players whose orders are not complete. A player's orders are complete when he has said
     * {@code done} or {@code pass}, or has answered every decision that he owes. The wait does not say which decision is
     * missing, because reminders are public.
     */
    public List<Wait> stillOwedBy(List<PlayerId> players, Predicate<PlayerId> answeredAll) {
        return players.stream()
                .filter(player -> !done.contains(player) && !(heardFrom.contains(player) && answeredAll.test(player)))
                .map(player -> heardFrom.contains(player)
                        ? Wait.of(player, Message.of("common.wait.rest"))
                        : Wait.forOrders(player))
                .toList();
    }
}
