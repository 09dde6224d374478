package herald.kit;

import herald.game.Step;
import herald.game.order.Assets;
import herald.game.text.PlayerId;
import java.util.List;

/**
 * The names that a rule set's orders may use in one position.
 *
 * @param <V> the implementing class
 * @param <C> what the orders ask for
 */
public interface OrderVocabulary<V, C> {
    /** Lists the forces and places, so that a player may describe his own or leave them out. */
    Assets assets();

    /** Returns the vocabulary with any new name that the order introduces, or this vocabulary if it introduces none. */
    V after(C order);

    /** Returns the plain orders that an ambiguous order could mean, so that the moderator can be asked. Most orders return none. */
    default List<String> meanings(Step step, PlayerId player, C order) {
        return List.of();
    }

    /** Interprets an order for the given step. For example, a move may mean a retreat in a retreat step. */
    default C meantIn(Step step, C order) {
        return order;
    }
}
