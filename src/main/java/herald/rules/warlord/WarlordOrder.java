package herald.rules.warlord;

import herald.game.order.Intent;
import herald.game.text.ForceId;

/** A parsed Supreme Warlord order. Each topic's package declares its own orders, together with their phrases. */
public interface WarlordOrder extends Intent {
    /** An order that names troops. While {@code Scouting} is on, only its player sees the order (W3). */
    interface OfTroops extends WarlordOrder {}

    /** An order that only its player ever sees. */
    interface Confidential extends WarlordOrder {}

    /** An order that answers a commander's decision in the step that takes it, even if it turns out to be void. */
    interface ForCommander extends WarlordOrder {
        ForceId commander();
    }
}
