package herald.publish.forum;

import herald.engine.history.Draft;
import herald.engine.history.Opening;
import herald.game.Wait;
import herald.game.order.Order;
import herald.game.report.Report;
import herald.game.report.Verdict;
import herald.game.report.Viewer;
import herald.game.text.Listing;
import herald.game.text.Moment;
import herald.game.text.PlayerId;
import herald.game.text.Value;
import herald.publish.context.Picture;
import herald.publish.context.Post;
import herald.publish.context.PublicContext;
import herald.publish.forum.PostWriter.PostHeader;
import herald.publish.markup.MarkupRenderer;
import herald.publish.output.Batch;
import herald.publish.output.FileNames;
import herald.publish.page.CampaignPage;
import herald.publish.page.Due;
import herald.publish.page.Illustration;
import herald.publish.page.ReportFormatter;
import herald.publish.page.StepPage;
import herald.publish.page.Text;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes the posts under {@code preview/}. The reminder and receipts are safe to send, as they reveal no other player's orders. */
public final class PreviewPosts {

    private final PublicContext context;
    private final ReportFormatter formatter;
    private final PostWriter postWriter;
    private final Draft draft;

    /** A reminder, in which {@code due} lists only the decisions that are still missing. */
    record Reminder(CampaignPage campaign, String subject, Due due, String made) {}

    /**
     * A receipt for one player's orders.
     *
     * @param late the orders that came after the deadline and are therefore void
     */
    record Receipt(
            CampaignPage campaign,
            String subject,
            Text player,
            List<Received> orders,
            List<Late> late,
            Due due,
            String made) {}

    /** An order and how it was read. Its result is left out, since that depends on the other players' orders. */
    record Received(String typed, Text reading, String time, boolean late) {}

    record Late(String typed, Text why) {}

    public PreviewPosts(PublicContext context, MarkupRenderer renderer, Draft draft, Batch batch) {
        this.context = context;
        this.formatter = context.formatter();
        this.draft = draft;
        postWriter = new PostWriter(renderer, batch);
    }

    /** Writes the draft post with these maps, a reminder if any decision is missing, and the receipts. */
    public List<Post> write(List<Picture> maps) {
        Opening opening = draft.step().opening();
        Opening outstanding = opening.asking(opening.title(), Report.EMPTY, draft.waiting(), opening.commitment());
        List<Post> posts = new ArrayList<>(List.of(post(maps)));
        if (!draft.waiting().isEmpty()) {
            String subject = context.subject("reminder", opening.title());
            Reminder reminder = new Reminder(
                    context.campaign(), subject, context.pages().due(outstanding.seenBy(Viewer.PUBLIC)), made());
            posts.add(write(Post.Kind.REMINDER, "reminder", subject, null, reminder));
        }
        Map<PlayerId, List<Order>> sent = draft.orders().stream().collect(Collectors.groupingBy(Order::player));
        for (PlayerId player : context.info().roster().ids()) {
            Opening asked = opening.owedBy(player);
            if (sent.containsKey(player)
                    || !late(player).isEmpty()
                    || asked.waiting().stream().anyMatch(Wait::hasDefault)) {
                posts.add(receipt(player, sent.getOrDefault(player, List.of()), outstanding.owedBy(player)));
            }
        }
        return List.copyOf(posts);
    }

    private Post post(List<Picture> maps) {
        String subject = context.subject("draft", draft.step().opening().title());
        List<Illustration> shown = maps.stream().map(Picture::asAttachment).toList();
        StepPage page = context.pages().step(draft.step().seenBy(Viewer.PUBLIC));
        Record model = new PublicPosts.StepPost(
                context.campaign(),
                subject,
                page,
                shown,
                context.pages()
                        .changedStandings(List.of(draft.step().seenBy(Viewer.PUBLIC)))
                        .orElse(null),
                "",
                "",
                true);
        return write(Post.Kind.STEP, "draft", subject, null, model);
    }

    private Post receipt(PlayerId player, List<Order> orders, Opening owed) {
        Report seen = draft.step().outcome().report().seenBy(Viewer.of(player));
        List<Verdict> verdicts = seen.all(Verdict.class).stream()
                .filter(verdict -> verdict.player().equals(player))
                .toList();
        List<Received> received =
                orders.stream().map(order -> received(order, verdicts)).toList();
        String subject = context.subject("receipt", owed.title());
        Due due = context.pages().due(owed);
        Receipt receipt =
                new Receipt(context.campaign(), subject, formatter.text(player), received, late(player), due, made());
        return write(Post.Kind.RECEIPT, "receipts/" + FileNames.readable(player.name()), subject, player, receipt);
    }

    private Received received(Order order, List<Verdict> verdicts) {
        List<Value> readings = verdicts.stream()
                .filter(verdict -> verdict.typed().equals(order.text()))
                .<Value>map(Verdict::reading)
                .distinct()
                .toList();
        Text reading = readings.isEmpty() ? Text.EMPTY : formatter.text(Listing.of(Listing.Joint.SEMICOLON, readings));
        String time = order.received() == null ? "" : formatter.plain(new Moment(order.received()));
        Instant deadline = draft.step().opening().deadline();
        return new Received(
                order.text(),
                reading,
                time,
                deadline != null && order.received() != null && order.received().isAfter(deadline));
    }

    private List<Late> late(PlayerId player) {
        return draft.step().outcome().report().seenBy(Viewer.of(player)).all(Verdict.class).stream()
                .filter(verdict -> verdict.player().equals(player))
                .flatMap(verdict -> Stream.ofNullable(verdict.outcome())
                        .filter(why -> why.key().startsWith("common.order.late"))
                        .map(why -> new Late(verdict.typed(), formatter.text(why))))
                .toList();
    }

    private String made() {
        return formatter.plain(new Moment(draft.step().closed()));
    }

    private Post write(Post.Kind kind, String name, String subject, @Nullable PlayerId to, Record model) {
        return postWriter.post(new PostHeader(kind, "preview/" + name, subject, to, null), List.of(), model);
    }
}
