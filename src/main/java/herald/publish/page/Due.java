package herald.publish.page;

import herald.game.Step;
import java.util.List;

/**
 * A step as it is announced to the players.
 *
 * @param deadline in the campaign's time zone, or blank
 * @param owed the outstanding decisions, each with all the players who owe it
 * @param commitment the hash of the step's dice secret; blank in a game without dice
 */
public record Due(Step step, String title, String deadline, List<Owed> owed, List<Chapter> notices, String commitment) {
    /** A decision and who owes it. The {@code whole} text reads "players: what". */
    public record Owed(Text players, Text what, Text whole) {}
}
