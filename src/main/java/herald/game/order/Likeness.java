package herald.game.order;

/** How much a line of a player's message looks like an order. */
public enum Likeness {
    ORDER,
    /** Has an order's shape, and cannot be read. */
    NEARLY,
    CHATTER
}
