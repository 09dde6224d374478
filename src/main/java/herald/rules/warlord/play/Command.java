package herald.rules.warlord.play;

import herald.game.text.Message;

/** An order as it was understood. Each subject declares its own, beside the phrases that say them. */
public interface Command {
    /** The order in Herald's words, with no full stop. */
    Message reading();

    /** It names troops, so only its player sees it while {@code Scouting} is on (W3). */
    interface OfTroops extends Command {}

    /** Only its player ever sees it. */
    interface Confidential extends Command {}
}
