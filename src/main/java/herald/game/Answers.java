package herald.game;

import herald.game.order.Order;
import herald.game.table.Row;
import herald.game.table.Settings;
import herald.game.text.PlayerId;
import java.util.List;
import java.util.Set;

/**
 * What was sent in for a step.
 *
 * @param orders in the order in which they count, without {@code pass}, {@code done} and those struck out or late
 * @param done who said {@code pass} or {@code done}
 * @param heardFrom who sent anything that counts, be it only {@code pass}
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

    /** A wait for orders from each of these players who has not been heard from. */
    public List<Wait> stillOwedBy(List<PlayerId> players) {
        return players.stream()
                .filter(player -> !heardFrom.contains(player))
                .map(Wait::forOrders)
                .toList();
    }
}
