package herald.inbox;

import herald.engine.OpenQuestions.Status;
import herald.engine.SourceMark;
import herald.game.text.Message;
import herald.inbox.Submission.Authority;
import herald.inbox.Submission.Item;
import herald.inbox.Submission.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Keeps messages that belong to an earlier step out of the open one, and asks where it cannot tell. */
final class StepFilter {
    private final SentTimes times;
    private final ImportSheet sheet;
    private final ImportHistory earlier;

    StepFilter(ImportContext context, ImportSheet sheet) {
        this.times = context.times();
        this.sheet = sheet;
        this.earlier = new ImportHistory(context.earlier());
    }

    /** Whether the submission is for the open step. If not, it has been skipped or asked about. */
    boolean admits(Submission submission) {
        boolean identified = !submission.message().id().isEmpty();
        boolean old = times.isOld(submission.sent());
        if (identified && !earlier.ofMessage(submission.mark()).isEmpty()) {
            askAboutAddedLines(submission, old);
            return false;
        }
        boolean mayBeOld = !old && times.mayBeOld(submission.message(), submission.sent());
        SourceMark question = stepMark(submission);
        if (sheet.history().hasQuestion(question, Status.OPEN) && !mayBeOld) {
            sheet.withdrawQuestion(submission, question);
        } else if (sheet.history().has(question)) {
            if (sheet.history().hasQuestion(question, Status.USED)) {
                sheet.refineTime(submission, question);
            }
            return false;
        }
        if (old) {
            skip(submission, "inbox.skip.old");
            return false;
        }
        if (identified
                && Stream.of(submission.player(), null)
                        .map(submission::senderMark)
                        .anyMatch(earlier::has)) {
            skip(submission, "inbox.skip.earlier-step");
            return false;
        }
        if (mayBeOld
                && submission.authority() == Authority.CONFIRMED
                && !submission.items().isEmpty()
                && sheet.history().ofMessage(question).stream().allMatch(ImportHistory.Entry::asked)) {
            sheet.askAboutMessage(
                    submission,
                    question,
                    Message.of("inbox.ask.which-step")
                            .with("doubt", times.doubt(submission.message(), submission.sent())));
            return false;
        }
        return true;
    }

    /**
     * Returns the first lines of a paste or a form, if an earlier step imported exactly those. The moderator may be appending to one file
     * all game, or the player may be repeating his orders, and nothing in the text says which.
     */
    List<String> linesSeenBefore(Submission submission) {
        List<String> lines = submission.readableLines();
        int count = earlier.ofMessage(submission.mark()).isEmpty() ? 0 : lines.size();
        while (count > 0 && !earlier.has(submission.mark(lines.subList(0, count)))) {
            count--;
        }
        return lines.subList(0, count);
    }

    /**
     * Asks about new lines in a post that an earlier step imported. Some players edit one post for every step, so these must not be lost.
     */
    private void askAboutAddedLines(Submission submission, boolean old) {
        List<String> seen = earlier.ofMessage(submission.mark()).stream()
                .flatMap(entry -> entry.lines().stream())
                .toList();
        boolean sameOrders = earlier.has(submission.mark());
        boolean editedSince = !old && !submission.message().edited().isEmpty();
        List<Item> added = new ArrayList<>(submission.items());
        added.removeIf(item -> (item.kind() == Kind.READABLE ? sameOrders : !editedSince)
                || seen.contains(item.text())
                || earlier.has(submission.mark(item)));
        SourceMark question = stepMark(submission);
        if (added.isEmpty() || earlier.has(question)) {
            skip(submission, "inbox.skip.earlier-step");
        } else {
            sheet.askAboutMessage(
                    submission.message().edited().isEmpty()
                            ? submission.with(times.ofUnmarkedChange(submission.message(), submission.sent()))
                            : submission,
                    question,
                    Message.of("inbox.ask.changed"));
        }
    }

    /** The mark of the question whether these lines are for the open step. */
    private static SourceMark stepMark(Submission submission) {
        return submission.mark(
                Stream.concat(Stream.of("step"), submission.lines().stream()).toList());
    }

    private void skip(Submission submission, String why) {
        submission.lines().forEach(line -> sheet.skip(submission.message(), line, Message.of(why)));
    }
}
