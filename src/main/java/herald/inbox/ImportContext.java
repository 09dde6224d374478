package herald.inbox;

import herald.engine.SourceMark;
import herald.engine.history.Opening;
import herald.game.Position;
import herald.game.Step;
import herald.game.StepSpec;
import herald.game.table.Row;
import herald.game.text.PlayerId;
import java.time.ZoneId;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The facts about the campaign that an import needs.
 *
 * @param entered the rows that the open step's sheets hold already
 * @param earlier the rows that were imported for the closed steps
 * @param asked the marks of all the questions that the open step's imports have asked, including deleted ones
 * @param opened whether Herald opened the step. If not, the moderator is catching up, and a file's age means nothing
 * @param from the player who, according to the moderator, sent the forms and the pasted text
 * @param replaces whether a player's later message takes the place of his earlier ones
 * @param zone the campaign's zone, in which {@code Received} is written
 */
public record ImportContext(
        Opening opening,
        StepSpec spec,
        Position position,
        List<Row> entered,
        List<Row> earlier,
        Set<SourceMark> asked,
        boolean opened,
        HeraldPosts ownPosts,
        Handles handles,
        @Nullable PlayerId from,
        SentTimes times,
        boolean replaces,
        ZoneId zone) {
    Step step() {
        return opening.step();
    }
}
