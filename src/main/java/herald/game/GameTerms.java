package herald.game;

import herald.game.table.Column;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The facts that house rules need about a game, in addition to its {@link Schema}.
 *
 * @param orders the orders to which a house rule may add a condition
 * @param kinds the value kind of each text column that holds something other than plain text
 * @param secrets the columns that only a row's owner sees
 * @param hiding the columns that hide a force from all but its owner, or null if forces cannot be hidden
 * @param fog whether all forces are hidden from the public
 */
public record GameTerms(
        List<OrderKind> orders,
        Map<Column, ValueKind> kinds,
        Set<Column> secrets,
        @Nullable Hiding hiding,
        boolean fog) {
    public static final GameTerms NONE = new GameTerms(List.of(), Map.of(), Set.of(), null, false);

    /** The type of value that a column or a part of an order holds. */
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

    /** A part of an order, with the name by which a house rule's condition refers to it. */
    public record Part(String name, ValueKind kind) {}

    /**
     * The two columns that hide a force. It is hidden if its own {@code hidden} cell says yes, or if that cell says yes
     * for the force that its {@code host} cell names.
     */
    public record Hiding(Column hidden, Column host) {}
}
