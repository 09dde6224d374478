package herald.publish.forum;

import herald.engine.history.Chronicle;
import herald.engine.history.ClosedStep;
import herald.engine.history.Correction;
import herald.engine.history.Opening;
import herald.engine.history.Outcome;
import herald.game.Wait;
import herald.game.dice.Roll;
import herald.game.report.Report;
import herald.game.report.Verdict;
import herald.game.report.Viewer;
import herald.game.text.PlayerId;
import herald.game.text.Words;
import herald.publish.context.MapCatalogue;
import herald.publish.context.Picture;
import herald.publish.context.Post;
import herald.publish.context.PublicContext;
import herald.publish.forum.PostWriter.PostHeader;
import herald.publish.markup.MarkupRenderer;
import herald.publish.output.Batch;
import herald.publish.output.FileNames;
import herald.publish.output.Stamp;
import herald.publish.page.Addresses;
import herald.publish.page.Block;
import herald.publish.page.CampaignPage;
import herald.publish.page.Chapter;
import herald.publish.page.CorrectionPage;
import herald.publish.page.Due;
import herald.publish.page.Illustration;
import herald.publish.page.Pages;
import herald.publish.page.Text;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Writes the messages under {@code private/}. The unfiltered history is used only to decide who gets a message. The text of each message is
 * built from its recipient's view.
 */
public final class PrivateMessages {

    private final PublicContext context;
    private final PostWriter postWriter;
    private final Pages whole;
    private final List<PlayerId> players;

    /** A player's private report on a closed step, which supplements the public post. */
    record PrivateReport(
            CampaignPage campaign,
            String subject,
            Text player,
            List<Block.OrderLine> orders,
            boolean silent,
            List<Chapter> secrets,
            List<Text> figures,
            List<Chapter> records,
            List<Roll> rolls,
            List<Illustration> maps,
            @Nullable Due next,
            List<Chapter> notices,
            String link) {}

    public PrivateMessages(Chronicle all, PublicContext context, MarkupRenderer renderer, Batch batch) {

        this.context = context;
        postWriter = new PostWriter(renderer, batch);
        whole = new Pages(all, context.formatter());
        players = context.info().roster().ids();
    }

    /** Writes all the messages, and returns them oldest first. */
    public List<Post> write() {
        List<Post> posts = new ArrayList<>();
        whole.reported().forEach(step -> posts.addAll(messages(step)));
        for (Correction correction : whole.chronicle().corrections()) {
            players.forEach(player -> correction(correction, player).ifPresent(posts::add));
        }
        PlayerBriefs briefs = new PlayerBriefs(whole, context, postWriter);
        for (PlayerId player : players) {
            briefs.orderTemplate(player).ifPresent(posts::add);
            posts.add(briefs.brief(player));
        }
        return List.copyOf(posts);
    }

    public static String folder(PlayerId player) {
        return "private/" + FileNames.readable(player.name()) + "/";
    }

    /** Adds a player's own maps to the batch, and returns the paths of the files to send him. */
    static List<String> enclose(List<Picture> maps, MapCatalogue catalogue, Batch batch) {
        maps.forEach(map -> catalogue.write(batch, "", map));
        return maps.stream().map(map -> map.asAttachment().attachment()).toList();
    }

    private List<Post> messages(ClosedStep step) {
        Outcome outcome = step.outcome();
        Optional<Opening> next = whole.after(step);
        Set<PlayerId> toldSecrets = PrivateEntries.recipients(
                whole.before(step), outcome, next.map(Opening::notices).orElse(Report.EMPTY));
        Set<PlayerId> concerned = new HashSet<>(toldSecrets);
        outcome.report().all(Verdict.class).forEach(verdict -> concerned.add(verdict.player()));
        step.opening().waiting().stream().filter(Wait::hasDefault).forEach(wait -> concerned.addAll(wait.players()));
        next.stream()
                .flatMap(opening -> opening.waiting().stream())
                .filter(Wait::warns)
                .forEach(wait -> concerned.addAll(wait.players()));
        Stamp stamp = context.stamps().through(step.step());
        Set<PlayerId> ownPosition = PrivateEntries.recipients(outcome.after().scene());
        Set<PlayerId> ownOrders = PrivateEntries.recipients(outcome.orders());
        String subject = context.subject("message", step.opening().title());
        List<Post> messages = new ArrayList<>();
        for (PlayerId player : players.stream().filter(concerned::contains).toList()) {
            String name = folder(player) + step.step();
            List<Picture> maps = !ownPosition.contains(player) && !ownOrders.contains(player)
                    ? List.of()
                    : context.catalogue().privateMaps(name, step.seenBy(Viewer.of(player))).stream()
                            .filter(map ->
                                    (map.kind() == Picture.Kind.ORDERS ? ownOrders : ownPosition).contains(player))
                            .toList();
            Post.Kind kind = toldSecrets.contains(player) ? Post.Kind.SECRETS : Post.Kind.MESSAGE;
            PostHeader header = new PostHeader(kind, name, subject, player, step.step());
            List<String> files = enclose(maps, context.catalogue(), postWriter.batch());
            messages.add(postWriter.post(header, stamp, files, () -> report(player, subject, step, maps)));
        }
        return messages;
    }

    /** Writes the part of a correction that only this player may know, if there is any. */
    private Optional<Post> correction(Correction whole, PlayerId player) {
        Report secret = PrivateEntries.only(whole.changes().seenBy(Viewer.of(player)), entry -> true);
        if (secret.sections().isEmpty()) {
            return Optional.empty();
        }
        Correction his = new Correction(whole.number(), whole.kind(), whole.made(), whole.step(), secret, List.of());
        CorrectionPage page = context.pages().correction(his);
        String subject = context.subject("correction", new Words(page.title()));
        PostHeader header = new PostHeader(
                Post.Kind.CORRECTION, folder(player) + "correction-" + his.number(), subject, player, null);
        Record model = new PublicPosts.CorrectionPost(context.campaign(), subject, page, null, "");
        return Optional.of(postWriter.post(header, List.of(), model));
    }

    private PrivateReport report(PlayerId player, String subject, ClosedStep step, List<Picture> maps) {
        Viewer viewer = Viewer.of(player);
        PrivateEntries his = new PrivateEntries(player, context.formatter());
        Outcome outcome = step.seenBy(viewer).outcome();
        Optional<Opening> next = whole.after(step).map(opening -> opening.seenBy(viewer));
        return new PrivateReport(
                context.campaign(),
                subject,
                context.formatter().text(player),
                his.orders(outcome.report()),
                outcome.silent().contains(player),
                his.secrets(outcome.report()),
                his.figures(PrivateEntries.only(outcome.after().figures())),
                his.secrets(outcome.after().records()),
                PrivateEntries.only(outcome.rolls()),
                maps.stream().map(Picture::asAttachment).toList(),
                next.map(opening -> context.pages().due(opening.owedBy(player))).orElse(null),
                his.secrets(next.map(Opening::notices).orElse(Report.EMPTY)),
                context.pages().isReported(step.step()) ? context.link(Addresses.of(step.step())) : "");
    }
}
