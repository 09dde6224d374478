package herald.app;

import herald.game.report.Verdict;
import herald.game.text.Message;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The result of checking a campaign that has no faults.
 *
 * @param ready the steps that publishing would close
 * @param state where play would then stand; null if that is past the step in the preview
 */
public record CheckResult(
        @Nullable Preview preview,
        List<StepSummary> ready,
        @Nullable PlayState state) {
    /**
     * The draft of the step that the moderator is working on.
     *
     * @param voidOrders the typed orders that will be void, listed because the moderator may have miscopied one
     * @param tasks what he may do with the draft, such as sending a reminder
     */
    public record Preview(
            Message title,
            Path page,
            List<Verdict> voidOrders,
            List<Message> tasks,
            List<DraftMap> maps,
            List<PostText> posts) {
        /** Returns this preview with only its reminder, which reveals no order. */
        Preview reminderOnly() {
            return new Preview(
                    title,
                    page,
                    List.of(),
                    List.of(),
                    List.of(),
                    posts.stream()
                            .filter(post -> post.kind() == PostText.Kind.REMINDER)
                            .toList());
        }
    }

    /**
     * A map of the draft.
     *
     * @param path the map's file, relative to the campaign's output folder
     */
    public record DraftMap(Message view, String title, String path) {}
}
