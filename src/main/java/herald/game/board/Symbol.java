package herald.game.board;

/** The sign that always stands in a place. Whatever play can build or raze is a marker instead. */
public enum Symbol {
    NONE,
    SUPPLY_CENTRE,
    CITY,
    CAPITAL,
    RUINS,
    SQUARE,
    CIRCLE,
    TRIANGLE,
    PENTAGON,
    ANCHOR,
    SEA_SQUARE,
    SEA_CIRCLE
}
