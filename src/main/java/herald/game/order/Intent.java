package herald.game.order;

import herald.game.text.Message;

/** The meaning of an order, once a {@link Phrasebook} has read it. */
public interface Intent {
    /** The order as Herald understood it, with no full stop. */
    Message reading();
}
