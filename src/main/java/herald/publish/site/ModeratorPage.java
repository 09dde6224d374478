package herald.publish.site;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import herald.engine.history.ClosedStep;
import herald.game.Step;
import herald.game.text.Message;
import herald.game.text.Narrator;
import herald.publish.context.Post;
import herald.publish.context.PublicContext;
import herald.publish.output.Batch;
import herald.publish.output.Stamp;
import herald.publish.page.Addresses;
import herald.publish.template.Templates;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The moderator's page, with each post and message ready to copy. Earlier turns have pages of their own. */
public final class ModeratorPage {
    /**
     * The page of one turn.
     *
     * @param groups the steps' posts, newest first, and a group for the posts that belong to no step
     * @param turns the pages of all turns, newest first
     */
    record PostList(String title, String address, List<Group> groups, List<ArchiveLink> turns) {}

    record Group(String title, List<Post> posts, List<Post> messages) {}

    private static final String FOLDER = "moderator/";

    private ModeratorPage() {}

    /** Adds {@code moderator/index.html} and the pages of earlier turns. {@code posts} must be ordered oldest first. */
    public static void write(PublicContext context, List<Post> posts, Batch batch) {
        Narrator narrator = context.narrator();
        Templates templates = Templates.html(context.folders(), narrator);
        NavigableMap<Integer, List<Group>> turns = byTurn(context, posts);
        List<ArchiveLink> links = turns.descendingKeySet().stream()
                .map(turn -> new ArchiveLink(
                        narrator.text(Message.of("site.turn").with("turn", turn)),
                        turn.equals(turns.lastKey()) ? Addresses.FRONT : address(turn)))
                .toList();
        List<Group> current = new ArrayList<>(
                turns.isEmpty() ? List.of() : turns.pollLastEntry().getValue());
        List<Post> standing = posts.stream().filter(post -> post.step() == null).toList();
        if (!standing.isEmpty()) {
            current.add(Math.min(1, current.size()), group(narrator.say("site.desk.standing"), standing));
        }
        String title = context.campaign().title();
        batch.put(
                FOLDER + Addresses.FRONT,
                templates.render("site/desk.ftlh", new PostList(title, Addresses.FRONT, current, links)));
        Map<Integer, Step> lastSteps = new HashMap<>();
        context.chronicle().steps().forEach(step -> lastSteps.put(step.step().turn(), step.step()));
        turns.forEach((turn, groups) -> {
            // An earlier turn's page links only to the index page, so that a new turn does not change it.
            PostList list = new PostList(title, address(turn), groups, List.of());
            Stamp stamp = context.stamps().through(requireNonNull(lastSteps.get(turn)));
            batch.later(
                    FOLDER + address(turn),
                    stamp,
                    () -> templates.render("site/desk.ftlh", list).getBytes(UTF_8));
        });
    }

    private static NavigableMap<Integer, List<Group>> byTurn(PublicContext context, List<Post> posts) {
        Map<Step, List<Post>> byStep =
                posts.stream().filter(post -> post.step() != null).collect(Collectors.groupingBy(Post::step));
        NavigableMap<Integer, List<Group>> turns = new TreeMap<>();
        for (ClosedStep step : context.chronicle().steps()) {
            List<Post> own = byStep.get(step.step());
            if (own != null) {
                Group group = group(context.plain(step.opening().title()), own);
                turns.computeIfAbsent(step.step().turn(), any -> new ArrayList<>())
                        .add(0, group);
            }
        }
        return turns;
    }

    static Group group(String title, List<Post> posts) {
        return new Group(
                title,
                posts.stream().filter(post -> post.to() == null).toList(),
                posts.stream().filter(post -> post.to() != null).toList());
    }

    private static String address(int turn) {
        return Step.folder(turn) + ".html";
    }
}
