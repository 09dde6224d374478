package herald.publish.forum;

import herald.engine.history.Chronicle;
import herald.engine.history.ClosedStep;
import herald.engine.history.Opening;
import herald.game.Form;
import herald.game.Survey;
import herald.game.report.Audience;
import herald.game.report.Report;
import herald.game.report.Tabulation;
import herald.game.report.Viewer;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import herald.game.text.Value;
import herald.game.text.Words;
import herald.publish.context.Picture;
import herald.publish.context.Post;
import herald.publish.context.PublicContext;
import herald.publish.forum.PostWriter.PostHeader;
import herald.publish.page.Addresses;
import herald.publish.page.Block;
import herald.publish.page.CampaignPage;
import herald.publish.page.Chapter;
import herald.publish.page.Due;
import herald.publish.page.Illustration;
import herald.publish.page.Pages;
import herald.publish.page.ReportFormatter;
import herald.publish.page.ReportIndex;
import herald.publish.page.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Writes each player's order template, and a brief for a replacement player who takes over that side. */
final class PlayerBriefs {
    private static final int RECENT_STEPS = 8;

    /** A brief's standings show only this many leaders, plus the row of the brief's own player. */
    private static final int LEADERS = 20;

    private final Chronicle all;
    private final PublicContext context;
    private final ReportFormatter formatter;
    private final PostWriter postWriter;
    private final List<ClosedStep> recent;
    private final ReportIndex records;
    private final Block.Grid standings;
    private final Set<PlayerId> ownPosition;

    /** An order template. The {@code drafts} are partly written orders, and {@code hints} has the facts needed to complete them. */
    record OrderTemplate(
            CampaignPage campaign,
            String subject,
            Text player,
            Due due,
            List<Chapter> notices,
            List<String> drafts,
            Block.Grid hints,
            List<CampaignPage.Phrasing> examples) {}

    /** A player's brief. The {@code records} are the public ones that name him; the {@code secrets} are hidden from the public. */
    record Brief(
            CampaignPage campaign,
            String subject,
            Text player,
            String asOf,
            List<Text> figures,
            List<Illustration> maps,
            Block.Grid standings,
            List<Chapter> records,
            List<Chapter> secrets,
            List<Recent> recent,
            @Nullable Due due,
            List<Chapter> notices,
            String link) {}

    record Recent(String title, List<Text> headlines, List<Block.OrderLine> orders, List<Chapter> secrets) {}

    PlayerBriefs(Pages whole, PublicContext context, PostWriter postWriter) {
        all = whole.chronicle();
        this.context = context;
        this.formatter = context.formatter();
        this.postWriter = postWriter;
        List<ClosedStep> reported = whole.reported();
        recent = reported.subList(Math.max(0, reported.size() - RECENT_STEPS), reported.size());
        standings = context.pages().standings();
        records = new ReportIndex(context.chronicle().latest().records());
        ownPosition = PrivateEntries.recipients(all.latest().scene());
    }

    Optional<Post> orderTemplate(PlayerId player) {
        Opening open = all.open();
        if (open == null || !all.info().takesOrders(open.step())) {
            return Optional.empty();
        }
        Viewer viewer = Viewer.of(player);
        Form form = all.form().seenBy(viewer);
        Opening owed = open.owedBy(player);
        if (form.lines().isEmpty() && owed.waiting().isEmpty()) {
            return Optional.empty();
        }
        String subject = context.subject("order-template", open.title());
        List<String> drafts = form.lines().stream()
                .map(Form.Line::draft)
                .filter(draft -> !draft.isBlank())
                .toList();
        List<CampaignPage.Phrasing> examples = context.campaign().examplesFor(open.step());
        List<Chapter> notices =
                new PrivateEntries(player, formatter).secrets(open.notices().seenBy(viewer));
        Due due = context.pages().due(owed);
        OrderTemplate model = new OrderTemplate(
                context.campaign(), subject, formatter.text(player), due, notices, drafts, hints(form), examples);
        String name = PrivateMessages.folder(player) + open.step() + "-template";
        PostHeader header = new PostHeader(Post.Kind.ORDER_TEMPLATE, name, subject, player, null);
        return Optional.of(postWriter.post(header, List.of(), model));
    }

    private Block.Grid hints(Form form) {
        List<List<Value>> rows = form.lines().stream()
                .map(Form.Line::hints)
                .filter(hints -> hints.stream().anyMatch(hint -> !hint.equals(Words.NONE)))
                .distinct()
                .toList();
        return formatter.grid(new Tabulation(
                Message.of("publish.template.hints"), List.copyOf(form.hints()), rows, Audience.MODERATOR));
    }

    Post brief(PlayerId player) {
        Viewer viewer = Viewer.of(player);
        String name = PrivateMessages.folder(player) + "brief";
        Survey now = all.latest();
        Message asOf = context.pages().asOf();
        List<Picture> maps = ownPosition.contains(player)
                ? context.catalogue().privateMaps(name, asOf, now.scene().seenBy(viewer))
                : List.of();
        String subject = context.subject("brief", player);
        PrivateEntries his = new PrivateEntries(player, formatter);
        Optional<Opening> open = Optional.ofNullable(all.open()).map(opening -> opening.seenBy(viewer));
        Brief brief = new Brief(
                context.campaign(),
                subject,
                formatter.text(player),
                formatter.plain(asOf),
                his.figures(viewer.filter(now.figures()).stream()
                        .filter(figure -> figure.player().equals(player))
                        .toList()),
                maps.stream().map(Picture::asAttachment).toList(),
                standingsFor(player),
                formatter.chapters(records.about(player)),
                his.secrets(now.records().seenBy(viewer)),
                recent.stream().map(step -> recent(step, his)).toList(),
                open.map(opening -> context.pages().due(opening.owedBy(player))).orElse(null),
                open.map(opening -> formatter.chapters(opening.notices())).orElse(List.of()),
                context.link(Addresses.FRONT));
        List<String> files = PrivateMessages.enclose(maps, context.catalogue(), postWriter.batch());
        return postWriter.post(new PostHeader(Post.Kind.BRIEF, name, subject, player, null), files, brief);
    }

    private Block.Grid standingsFor(PlayerId player) {
        Text his = formatter.text(player);
        List<List<Text>> rows = new ArrayList<>(standings.rows());
        rows.subList(Math.min(LEADERS, rows.size()), rows.size())
                .removeIf(row -> !row.get(0).equals(his));
        return new Block.Grid(standings.title(), standings.headings(), standings.numeric(), rows);
    }

    private Recent recent(ClosedStep step, PrivateEntries his) {
        Report seen = step.outcome().report().seenBy(Viewer.of(his.player()));
        String title = formatter.plain(step.opening().title());
        return new Recent(title, formatter.headlines(seen), his.orders(seen), his.secrets(seen));
    }
}
