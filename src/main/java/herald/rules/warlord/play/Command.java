package herald.rules.warlord.play;

import herald.game.order.Intent;

/** An order as it was understood. Each subject declares its own, beside the phrases that say them. */
public interface Command extends Intent {

    /** It names troops, so only its player sees it while {@code Scouting} is on (W3). */
    interface OfTroops extends Command {}

    /** Only its player ever sees it. */
    interface Confidential extends Command {}
}
