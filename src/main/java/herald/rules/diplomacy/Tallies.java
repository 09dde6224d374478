package herald.rules.diplomacy;

import herald.game.text.PlayerId;
import java.util.Map;

/**
 * The counts that the rules carry from step to step.
 *
 * @param missed the movement steps that each player has missed since he was last heard from (D16)
 * @param quietYears the years since a centre last changed hands (D9)
 */
record Tallies(Map<PlayerId, Integer> missed, int quietYears) {
    int missedBy(PlayerId player) {
        return missed.getOrDefault(player, 0);
    }
}
