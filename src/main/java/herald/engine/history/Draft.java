package herald.engine.history;

import herald.game.Wait;
import herald.game.order.Order;
import java.util.List;

/**
 * The open step as it would come out if it were closed now. Only the moderator may see it, except for the list of missing players and each
 * player's own orders.
 *
 * @param provisionalRolls whether there is no dice key yet, so that the real rolls will differ
 */
public record Draft(ClosedStep step, List<Wait> waiting, List<Order> orders, boolean provisionalRolls) {}
