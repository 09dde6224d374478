package herald.inbox;

import herald.engine.OpenQuestions.Status;
import herald.engine.SourceMark;
import herald.game.table.Common;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import herald.inbox.Submission.Authority;
import herald.inbox.Submission.Kind;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Handles lines whose sender is not known to speak for their player. */
final class SenderCheck {
    private final ImportContext context;
    private final ImportSheet sheet;

    private final OrderLikeness likeness;
    private @Nullable List<PlayerId> silent;

    SenderCheck(ImportContext context, ImportSheet sheet, OrderLikeness likeness) {
        this.likeness = likeness;
        this.context = context;
        this.sheet = sheet;
    }

    /**
     * Whether a confirmed sender's lines are still to be imported. An import that did not know the sender may have asked
     * about them. That question is withdrawn if it is open, and the lines are in the sheet already if it was answered
     * with {@code use}.
     */
    boolean isStillNeeded(Submission submission) {
        boolean used = false;
        for (SourceMark question : List.of(submission.senderMark(submission.player()), submission.senderMark(null))) {
            sheet.withdrawQuestion(submission, question);
            if (sheet.history().hasQuestion(question, Status.USED)) {
                sheet.refineTime(submission, question);
                used = true;
            }
        }
        return !used;
    }

    /** Asks about the lines, unless they are an onlooker's. Call this after the confirmed lines have been imported. */
    void askOrSkip(Submission submission) {
        InboundMessage message = submission.message();
        Message why = submission.authority() == Authority.NAME_ONLY
                ? Message.of("inbox.doubt.name-only").with("address", message.sender())
                : Message.of("inbox.skip", submission.authority()).with("sender", message.sender());
        PlayerId named = submission.player();
        if (named != null) {
            why = why.with("player", named);
        }
        SourceMark question = submission.senderMark(named);
        if (submission.authority() != Authority.STRANGER) {
            sheet.askAboutMessage(
                    submission, question, Message.of("inbox.ask.sender").with("why", why));
            return;
        }
        if (silent == null) {
            silent = silentPlayers();
        }
        List<PlayerId> fitting = silent.stream()
                .filter(player -> (named == null || named.equals(player)) && fits(submission, player))
                .toList();
        if (fitting.isEmpty()) {
            for (String line : submission.lines()) {
                sheet.skipWithWarning(message, line, why);
            }
            return;
        }
        sheet.askAboutMessage(
                new Submission(
                        message,
                        fitting.size() == 1 ? fitting.get(0) : null,
                        submission.authority(),
                        submission.sent(),
                        submission.items()),
                question,
                Message.of("inbox.ask.sender").with("why", why).with("silent", Listing.of(Listing.Joint.OR, fitting)));
    }

    /**
     * Returns the players who have sent no orders. A step of results gives none, since a battle has no default result and the step waits
     * anyway.
     */
    private List<PlayerId> silentPlayers() {
        List<PlayerId> waited = new ArrayList<>(context.opening().waiting().stream()
                .filter(wait -> context.spec().takesOrders())
                .flatMap(wait -> wait.players().stream())
                .distinct()
                .toList());
        waited.removeIf(sheet::hasLinesFrom);
        context.entered().stream()
                .filter(row -> row.has(Common.ORDER)
                        && !row.has(Common.QUESTION)
                        && row.cell(Common.VOID).saysNo())
                .flatMap(row -> context.handles().find(row.text(Common.PLAYER)).found().stream())
                .forEach(waited::remove);
        return waited;
    }

    /** Lines fit a player if he is named above them, if they cannot be judged, or if one would be legal for him. */
    private boolean fits(Submission submission, PlayerId player) {
        if (submission.player() != null
                || submission.items().stream().anyMatch(item -> item.kind() == Kind.ATTACHMENT)) {
            return true;
        }
        List<String> lines = submission.lines().stream().flatMap(String::lines).toList();
        return !likeness.legal(lines, player).isEmpty();
    }
}
