package herald.game.order;

import herald.game.text.Message;

/** What an order asks for, once a {@link Phrasebook} has read it. */
public interface Intent {
    /** The order as Herald understood it, with no full stop. */
    Message reading();
}
