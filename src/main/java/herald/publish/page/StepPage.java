package herald.publish.page;

import herald.game.Step;
import herald.game.dice.Roll;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Everything that a closed step's page or post shows.
 *
 * @param path such as {@code turn-001/spring}, to which each target adds its folder and extension
 * @param story the moderator's Markdown, or blank
 * @param notices the notices given to the players when the step opened
 * @param silent the players who sent nothing, as a list in words; or empty
 * @param commitment the hash of the dice secret; blank in a game without dice
 * @param secret the dice secret for the step's rolls; blank until it is revealed
 * @param reveals the secrets revealed when the step closed, which its post announces
 * @param follows the next step if it needed no decision and so was reported together with this one; otherwise null
 * @param next the next step that needed a decision from the players; null once the campaign has ended
 * @param ending how the campaign ended, if it ended in this step; otherwise empty
 */
public record StepPage(
        Step step,
        String path,
        String title,
        String closed,
        int revision,
        List<Text> headlines,
        String story,
        List<Chapter> notices,
        List<Chapter> report,
        Text silent,
        Block.Grid standings,
        List<Chapter> records,
        List<Roll> rolls,
        String commitment,
        String secret,
        List<Reveal> reveals,
        @Nullable Due follows,
        @Nullable Due next,
        Text ending) {
    /** The report without its headlines. */
    public List<Chapter> rest() {
        return report.stream()
                .map(Chapter::withoutHeadlines)
                .filter(chapter -> !chapter.blocks().isEmpty())
                .toList();
    }

    /** A turn's secret, and the hash that was published ahead of it. */
    public record Reveal(int turn, String secret, String commitment) {}
}
