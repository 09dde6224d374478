package herald.app;

import herald.engine.history.Chronicle;
import herald.engine.history.ClosedStep;
import herald.engine.history.Correction;
import herald.engine.history.Opening;
import herald.publish.IndexedPost;
import herald.publish.context.Post;
import herald.publish.forum.PublicPosts;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Works out from a campaign's history which posts are the latest, and which must be posted again. */
final class PostEditions {
    private final Chronicle chronicle;
    private final Map<String, ClosedStep> steps = new HashMap<>();
    private final Set<String> latestSteps = new HashSet<>();
    private final Instant lastClosed;
    private final boolean openingIsLatest;

    PostEditions(Chronicle chronicle) {
        this.chronicle = chronicle;
        List<ClosedStep> closed = chronicle.steps();
        closed.forEach(step -> steps.put(step.step().toString(), step));
        lastClosed =
                closed.isEmpty() ? Instant.MIN : closed.get(closed.size() - 1).closed();
        boolean correctedSince = chronicle.corrections().stream()
                .anyMatch(correction -> correction.made().isAfter(lastClosed)
                        || (correction.kind() == Correction.Kind.REOPENED
                                && !steps.containsKey(correction.step().toString())));
        int first = closed.size() - 1;
        while (first >= 0 && wasPublishedWithTheStepBefore(closed, first)) {
            first--;
        }
        openingIsLatest = first < 0 && !correctedSince;
        if (!correctedSince) {
            closed.stream()
                    .skip(Math.max(first, 0))
                    .forEach(step -> latestSteps.add(step.step().toString()));
        }
    }

    private static boolean wasPublishedWithTheStepBefore(List<ClosedStep> closed, int index) {
        ClosedStep step = closed.get(index);
        return step.opening().waiting().isEmpty()
                || (index > 0 && !step.opening().announced() && step.closedWith(closed.get(index - 1)));
    }

    boolean isLatest(IndexedPost post) {
        return switch (post.kind()) {
            case OPENING -> openingIsLatest;
            case STEP, MESSAGE, SECRETS -> latestSteps.contains(stepOf(post));
            case CORRECTION -> !correctionOf(post).made().isBefore(lastClosed);
            case STANDINGS, RECORDS, REMINDER, RECEIPT, ORDER_TEMPLATE, BRIEF -> true;
        };
    }

    /**
     * Returns a post's edition, which changes when the post must be sent again: after its step was undone and closed again, or after a
     * public post was withdrawn. An amendment does not change the edition, because the correction is a separate post.
     */
    String of(IndexedPost post) {
        boolean isPublic = post.to() == null;
        if (post.kind() == Post.Kind.CORRECTION) {
            Correction correction = correctionOf(post);
            return correction.made() + (isPublic ? " " + correction.withdrawn().size() : "");
        }
        ClosedStep step = steps.get(stepOf(post));
        if (step == null) {
            // Use the campaign's id, because a new game may start in the folder of a trial whose opening is already in
            // the journal.
            return chronicle.openings().findFirst().map(Opening::campaignId).orElse("");
        }
        return of(step, isPublic, post.name().endsWith(PublicPosts.JOINED));
    }

    /**
     * Returns the names and editions of the posts that report the same step in the other form, joined or separate. A change of templates
     * can split a post that covered several steps, or join such posts, and the players should not get the reports twice.
     */
    Stream<String> otherFormsOf(IndexedPost post) {
        ClosedStep step = steps.get(stepOf(post));
        if (step == null || post.kind() != Post.Kind.STEP) {
            return Stream.empty();
        }
        if (post.name().endsWith(PublicPosts.JOINED)) {
            return Stream.of("forum/" + step.step() + " " + of(step, true, false));
        }
        return chronicle.steps().stream()
                .dropWhile(other -> !other.step().equals(step.step()))
                .takeWhile(other -> other.step().equals(step.step())
                        || (other.closedWith(step) && !other.opening().announced()))
                .map(last -> "forum/" + last.step() + PublicPosts.JOINED + " " + of(last, true, true));
    }

    private String of(ClosedStep step, boolean isPublic, boolean joined) {
        long reopened = chronicle.corrections().stream()
                .filter(correction -> correction.kind() == Correction.Kind.REOPENED)
                .flatMap(Correction::replaced)
                .filter(old -> old.step().equals(step.step()))
                .count();
        long withdrawn = chronicle.corrections().stream()
                .flatMap(correction -> correction.withdrawn().stream())
                .filter(old -> isPublic && (old.step().equals(step.step()) || (joined && step.closedWith(old))))
                .count();
        return step.closed() + " " + (reopened + withdrawn);
    }

    Correction correctionOf(IndexedPost post) {
        return chronicle.corrections().stream()
                .filter(correction -> post.name().endsWith("/correction-" + correction.number()))
                .findFirst()
                .orElseThrow();
    }

    /** Returns the reports that a correction undid and that have not been published again. */
    List<ClosedStep> takenBackBy(Correction correction) {
        return correction.superseded().stream()
                .filter(old -> correction.kind() == Correction.Kind.REOPENED
                        || !steps.containsKey(old.step().toString()))
                .toList();
    }

    private static String stepOf(IndexedPost post) {
        return post.name().replaceFirst("^(forum|private/[^/]+)/", "").replace(PublicPosts.JOINED, "");
    }
}
