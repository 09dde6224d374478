package herald.publish;

import herald.engine.history.ClosedStep;
import herald.engine.history.Correction;
import herald.game.Step;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import herald.publish.context.Post;
import herald.publish.context.PublicContext;
import herald.publish.forum.PublicPosts;
import herald.publish.markup.Profile;
import herald.publish.output.FileChanges;
import herald.publish.player.PrivatePages;
import herald.publish.wiki.WikiDump;
import herald.publish.wiki.WikiWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Builds the checklist from the output changes that the moderator has not yet been shown. */
final class ChecklistBuilder {
    /** The checklist names up to this many files, and gives only a count if there are more. */
    private static final int MOST_NAMED = 4;

    /** No turn has this many posts, so a run with more must be publishing a backlog of turns. */
    private static final int MOST_POSTS = 12;

    private final Path out;
    private final List<Message> tasks = new ArrayList<>();

    private final PublicContext context;
    private final Profile profile;

    ChecklistBuilder(Path out, PublicContext context, Profile forum) {
        this.profile = forum;
        this.out = out;
        this.context = context;
    }

    List<Message> tasks() {
        return List.copyOf(tasks);
    }

    void site(FileChanges site) {
        if (!site.changed().isEmpty()) {
            tasks.add(task("upload")
                    .with("zip", shown("site.zip"))
                    .with("page", shown("site/index.html"))
                    .with("address", context.campaign().siteUrl()));
        }
    }

    void forum(FileChanges forum, List<Post> posts) {
        context.corrections().forEach(correction -> deletions(forum, correction, posts));
        boolean corrected = !fresh(forum, posts, Post.Kind.CORRECTION).isEmpty();
        List<Post> fresh = fresh(forum, posts, Post.Kind.OPENING, Post.Kind.STEP, Post.Kind.CORRECTION);
        if (fresh.size() > MOST_POSTS) {
            tasks.add(task("post-earlier")
                    .with("count", fresh.size() - MOST_NAMED)
                    .with("folder", shown("forum")));
            fresh = fresh.subList(fresh.size() - MOST_NAMED, fresh.size());
        }
        fresh.forEach(post -> tasks.add(withFiles(task("post"), post)));
        // A post also changes when a deadline moves, a player joins or a ruling is made private.
        List<Post> outdated = posts.stream()
                .filter(post -> post.kind() == Post.Kind.OPENING || post.kind() == Post.Kind.STEP)
                .filter(post -> isChanged(forum, post) && !isNew(forum, post))
                .toList();
        // If many posts changed without a correction, only their formatting changed, so the players need just the
        // latest.
        outdated.stream()
                .skip(corrected || outdated.size() <= MOST_NAMED ? 0 : outdated.size() - 1)
                .filter(post -> !tasks.contains(withFiles(task("post"), post)))
                .forEach(post -> tasks.add(withFiles(task(corrected ? "repost" : "outdated"), post)));
        for (Post post : posts) {
            if (isChanged(forum, post) && (post.kind() == Post.Kind.STANDINGS || post.kind() == Post.Kind.RECORDS)) {
                tasks.add(withFiles(task(isNew(forum, post) ? "pin" : "repin"), post));
            }
        }
    }

    void messages(FileChanges mail, List<Post> posts, Predicate<String> written) {
        List<Post> secrets = fresh(mail, posts, Post.Kind.SECRETS, Post.Kind.CORRECTION);
        if (secrets.size() > MOST_NAMED) {
            tasks.add(task("send-many")
                    .with("count", secrets.size())
                    .with("players", readers(secrets))
                    .with("folder", shown("private")));
        } else {
            secrets.forEach(post -> tasks.add(withFiles(task("send"), post).with("players", readers(List.of(post)))));
        }
        List<PlayerId> withPages = context.info().roster().ids().stream()
                .filter(player -> mail.changed().contains(PrivatePages.pathOf(player))
                        && written.test(PrivatePages.pathOf(player)))
                .toList();
        if (!withPages.isEmpty()) {
            tasks.add(task("may-send-page")
                    .with("players", Listing.and(withPages))
                    .with("folder", shown("private")));
        }
        if (!fresh(mail, posts, Post.Kind.MESSAGE, Post.Kind.ORDER_TEMPLATE).isEmpty()) {
            tasks.add(task("may-send").with("folder", shown("private")));
        }
    }

    void wiki(FileChanges wiki, String engine, WikiWriter.Written written) {
        written.deletions().stream()
                .filter(deletion -> wiki.created().contains(deletion.list()))
                .forEach(deletion -> tasks.add(task(deletion.withdrawn() ? "wiki-withdrawn" : "wiki-taken-back")
                        .with("pages", Listing.ofWords(Listing.Joint.AND, deletion.pages()))
                        .with("list", shown(deletion.list()))));
        if (!wiki.changed().isEmpty()) {
            List<String> files = written.dumps().stream()
                    .filter(dump -> !Collections.disjoint(dump.pagePaths(), wiki.changed()))
                    .map(WikiDump::file)
                    .toList();
            tasks.add(task(engine)
                    .with("files", Listing.ofWords(Listing.Joint.AND, files))
                    .with("folder", shown("wiki")));
        }
    }

    void moderatorPage() {
        if (!tasks.isEmpty()) {
            tasks.add(task("desk").with("page", shown("moderator/index.html")));
        }
    }

    void preview(List<Post> posts) {
        tasks.add(task("draft").with("page", shown("preview/index.html")));
        posts.stream()
                .filter(post -> post.kind() == Post.Kind.REMINDER)
                .forEach(post -> tasks.add(withFiles(task("remind"), post)));
        if (posts.stream().anyMatch(post -> post.kind() == Post.Kind.RECEIPT)) {
            tasks.add(task("receipts").with("folder", shown("preview/receipts")));
        }
    }

    /** Adds tasks to delete the posts that revealed a secret and the posts of steps that were undone. */
    private void deletions(FileChanges forum, Correction correction, List<Post> posts) {
        String name = PublicPosts.nameOf(correction) + ".";
        Post notice = posts.stream()
                .filter(post -> post.parts().get(0).path().startsWith(name))
                .findFirst()
                .orElseThrow();
        List<ClosedStep> takenBack = correction.superseded().stream()
                .filter(old -> !old.uneventful() && !context.pages().isReported(old.step()))
                .toList();
        if (!correction.withdrawn().isEmpty() && isChanged(forum, notice)) {
            List<Step> steps = correction.withdrawn().stream()
                    .flatMap(old -> context.pages().runOf(old.step()).stream())
                    .toList();
            tasks.add(task("withdrawn")
                    .with("posts", titles(correction.withdrawn()))
                    .with("number", correction.number()));
            posts.stream()
                    .filter(post -> post.equals(notice) || (post.step() != null && steps.contains(post.step())))
                    .filter(post -> !isNew(forum, post))
                    .forEach(post -> tasks.add(withFiles(task("post"), post)));
        } else if (!takenBack.isEmpty() && isNew(forum, notice)) {
            tasks.add(task("taken-back").with("posts", titles(takenBack)));
            // The deleted post may also have covered earlier steps, which are still valid and must be posted again.
            context.pages().reported().stream()
                    .reduce((earlier, later) -> later)
                    .filter(takenBack.get(0)::closedWith)
                    .ifPresent(standing -> posts.stream()
                            .filter(post -> standing.step().equals(post.step()) && !isNew(forum, post))
                            .forEach(post -> tasks.add(withFiles(task("post"), post))));
        }
    }

    private Listing titles(List<ClosedStep> steps) {
        return Listing.ofWords(
                Listing.Joint.AND,
                steps.stream()
                        .filter(step -> !step.uneventful())
                        .map(step ->
                                '"' + context.subject("step", step.opening().title()) + '"')
                        .toList());
    }

    private static List<Post> fresh(FileChanges changes, List<Post> posts, Post.Kind... kinds) {
        return posts.stream()
                .filter(post -> List.of(kinds).contains(post.kind()) && isNew(changes, post))
                .toList();
    }

    private static boolean isChanged(FileChanges changes, Post post) {
        return post.parts().stream().anyMatch(part -> changes.changed().contains(part.path()));
    }

    private static boolean isNew(FileChanges changes, Post post) {
        return changes.created().contains(post.parts().get(0).path());
    }

    private static Listing readers(List<Post> posts) {
        return Listing.and(posts.stream()
                .flatMap(post -> Stream.ofNullable(post.to()))
                .distinct()
                .toList());
    }

    private static Message task(String key) {
        return Message.of("publish.task." + key);
    }

    private Message withFiles(Message task, Post post) {
        List<String> attachments = post.attachments().stream()
                .map(path -> path.substring(path.indexOf('/') + 1))
                .toList();
        boolean refused = post.to() != null && attachments.size() > profile.privateAttachments();
        Message parts = Message.of("publish.task.files")
                .with("file", shown(post.parts().get(0).path()))
                .with("more", post.parts().size() - 1)
                .with("attachments", Listing.ofWords(Listing.Joint.AND, refused ? List.of() : attachments));
        if (refused || (!attachments.isEmpty() && profile.placesAttachments())) {
            parts = Message.of(refused ? "publish.task.files-apart" : "publish.task.files-first")
                    .with("files", parts)
                    .with("attachments", Listing.ofWords(Listing.Joint.AND, attachments));
        }
        return task.with("files", parts);
    }

    private String shown(String path) {
        return out.resolve(path).toString();
    }
}
