package herald.rules.crusade;

import static herald.rules.crusade.Crusade.MESSAGES;

import herald.game.text.Message;

/** An edge of the battle board. */
enum BoardEdge {
    NORTH,
    EAST,
    SOUTH,
    WEST;

    BoardEdge opposite() {
        return switch (this) {
            case NORTH -> SOUTH;
            case EAST -> WEST;
            case SOUTH -> NORTH;
            case WEST -> EAST;
        };
    }

    Message describe() {
        return MESSAGES.of("edge", this);
    }
}
