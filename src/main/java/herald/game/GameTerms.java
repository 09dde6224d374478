package herald.game;

import herald.game.table.Column;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What house rules need to know of a game beyond its {@link Schema}.
 *
 * @param orders the orders to which a house rule may add a condition
 * @param kinds the kinds of those text columns that hold more than words
 * @param secrets the columns that only a row's owner sees
 * @param hiding how a force comes to be seen by its owner alone, if it can
 * @param fog whether all forces are hidden from the public
 */
public record GameTerms(
        List<OrderKind> orders,
        Map<Column, ValueKind> kinds,
        Set<Column> secrets,
        @Nullable Hiding hiding,
        boolean fog) {
    public static final GameTerms NONE = new GameTerms(List.of(), Map.of(), Set.of(), null, false);

    /** What a column or a part of an order holds. */
    public enum ValueKind {
        NUMBER,
        TEXT,
        TROOPS,
        PLAYER,
        PLACE,
        PLACES,
        FORCE,
        FORCES,
        FORCE_OR_PLACE
    }

    /**
     * A kind of order.
     *
     * @param ids the manual's word for it, and then any others that a moderator may try
     */
    public record OrderKind(List<String> ids, List<Part> parts) {}

    /** A part of an order, under the name that a condition calls it by. */
    public record Part(String name, ValueKind kind) {}

    /**
     * The two columns that hide a force. It is hidden if its own {@code hidden} cell says yes, or if that cell says yes
     * for the force that its {@code host} cell names.
     */
    public record Hiding(Column hidden, Column host) {}
}
