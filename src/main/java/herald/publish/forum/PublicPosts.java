package herald.publish.forum;

import herald.engine.history.CampaignInfo;
import herald.engine.history.Chronicle;
import herald.engine.history.ClosedStep;
import herald.engine.history.Correction;
import herald.engine.history.Lazy;
import herald.game.Step;
import herald.game.Survey;
import herald.game.report.Report;
import herald.game.text.Message;
import herald.game.text.Words;
import herald.publish.context.Picture;
import herald.publish.context.Post;
import herald.publish.context.PublicContext;
import herald.publish.forum.PostWriter.PostHeader;
import herald.publish.markup.MarkupRenderer;
import herald.publish.output.Batch;
import herald.publish.output.Stamp;
import herald.publish.page.Addresses;
import herald.publish.page.Block;
import herald.publish.page.CampaignPage;
import herald.publish.page.Chapter;
import herald.publish.page.CorrectionPage;
import herald.publish.page.Due;
import herald.publish.page.Illustration;
import herald.publish.page.Pages;
import herald.publish.page.StepPage;
import herald.publish.page.Text;
import herald.sheets.Workbooks;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Writes the public posts under {@code forum/}. Their links are blank if the campaign has no {@code Site URL}. */
public final class PublicPosts {
    /** The suffix added to the last step's name to name a post that covers several steps. */
    public static final String JOINED = ".joined";

    private final PublicContext context;
    private final Pages pages;

    private final PostWriter postWriter;
    private final PostImages images;

    /** A step's post. It has {@code standings} only if the step changed the ranking figure or the progress towards victory. */
    record StepPost(
            CampaignPage campaign,
            String subject,
            StepPage page,
            List<Illustration> maps,
            Block.@Nullable Grid standings,
            String link,
            String diceLink,
            boolean draft) {}

    record JoinedPost(
            CampaignPage campaign,
            String subject,
            List<StepPage> pages,
            List<Illustration> maps,
            Block.@Nullable Grid standings,
            String link,
            String diceLink) {}

    record OpeningPost(
            CampaignPage campaign,
            String subject,
            List<Illustration> maps,
            Block.Grid standings,
            List<Chapter> records,
            @Nullable Due due,
            String link,
            String rulesLink) {}

    /** The standings post and the records post, which the moderator edits after each step. */
    record StatePost(
            CampaignPage campaign,
            String subject,
            String asOf,
            List<Illustration> maps,
            Block.Grid standings,
            List<Chapter> records,
            List<Text> missed,
            @Nullable Due due,
            Text ending,
            String link) {}

    /** A correction's post. It has {@code due} only if the correction opened a step again. */
    record CorrectionPost(
            CampaignPage campaign,
            String subject,
            CorrectionPage correction,
            @Nullable Due due,
            String link) {}

    public PublicPosts(PublicContext context, MarkupRenderer renderer, Batch batch) {
        this.context = context;
        this.pages = context.pages();

        postWriter = new PostWriter(renderer, batch);
        images = new PostImages(context, renderer.profile().attachments(), batch);
    }

    /** Writes all the posts, and returns them in the order in which to post them. */
    public List<Post> write() {
        List<Post> posts = new ArrayList<>(List.of(opening()));
        Deque<Correction> corrections = new ArrayDeque<>(context.corrections());
        for (List<ClosedStep> run : pages.runs()) {
            while (!corrections.isEmpty()
                    && !corrections.element().made().isAfter(run.get(0).closed())) {
                posts.add(correction(corrections.remove()));
            }
            // Every step also gets its own post, for a moderator who prefers to post them one by one.
            Supplier<List<StepPage>> told =
                    new Lazy<>(() -> run.stream().map(pages::step).toList());
            List<Post> single = IntStream.range(0, run.size())
                    .mapToObj(i -> step(run.get(i), () -> told.get().get(i)))
                    .toList();
            posts.addAll(run.size() > 1 && mayJoin() ? List.of(joined(run, told)) : single);
        }
        corrections.forEach(correction -> posts.add(correction(correction)));
        posts.add(state(Post.Kind.STANDINGS, "standings", images.withStandings()));
        Report records = context.chronicle().latest().records();
        if (!records.sections().isEmpty()) {
            posts.add(state(Post.Kind.RECORDS, "records", List.of()));
            CampaignInfo info = context.info();
            Stamp stamp = context.stamps()
                    .ofTools()
                    .and(context.campaign(), info.board().places(), records);

            Supplier<byte[]> workbook = () -> new Workbooks(info, context.narrator()).ofReport(records);
            postWriter.batch().later("forum/records.xlsx", stamp, workbook);
        }
        return List.copyOf(posts);
    }

    /** The path of a correction's post, without the extension. */
    public static String nameOf(Correction correction) {
        return "forum/correction-" + correction.number();
    }

    private Post opening() {
        Survey start = context.chronicle().start();
        List<Picture> maps = context.catalogue().start();
        String subject = context.campaign().title();
        return postWriter.post(
                new PostHeader(Post.Kind.OPENING, "forum/opening", subject, null, null),
                images.attach(maps),
                new OpeningPost(
                        context.campaign(),
                        subject,
                        images.show(maps),
                        pages.standings(start, start),
                        context.formatter().chapters(start.records()),
                        pages.first().map(pages::due).orElse(null),
                        context.link(Addresses.FRONT),
                        context.link(Addresses.RULES)));
    }

    private Post step(ClosedStep step, Supplier<StepPage> page) {
        List<Picture> maps = newMaps(List.of(step));
        String subject = context.subject("step", step.opening().title());
        return postWriter.post(
                new PostHeader(Post.Kind.STEP, "forum/" + step.step(), subject, null, step.step()),
                context.stamp(step),
                images.attach(maps),
                () -> new StepPost(
                        context.campaign(),
                        subject,
                        page.get(),
                        images.show(maps),
                        pages.changedStandings(List.of(step)).orElse(null),
                        context.link(Addresses.of(step.step())),
                        context.link(Addresses.DICE),
                        false));
    }

    /**
     * Whether several steps may share a post. They may not if the moderator has customised {@code step.ftl} but not {@code steps.ftl},
     * because joined posts would then ignore his style.
     */
    private boolean mayJoin() {
        Set<String> edited = context.folders().edited();
        return !edited.contains("posts/step.ftl") || edited.contains("posts/steps.ftl");
    }

    private Post joined(List<ClosedStep> run, Supplier<List<StepPage>> told) {
        ClosedStep first = run.get(0);
        ClosedStep last = run.get(run.size() - 1);
        List<Picture> maps = newMaps(run);
        String subject = context.subject(
                "step",
                Message.of("publish.steps")
                        .with("first", first.opening().title())
                        .with("last", last.opening().title())
                        .with("between", run.size() - 2));
        return postWriter.post(
                new PostHeader(Post.Kind.STEP, "forum/" + last.step() + JOINED, subject, null, last.step()),
                "posts/steps.ftl",
                Stamp.of(run.stream().map(context::stamp).toList()),
                images.attach(maps),
                () -> new JoinedPost(
                        context.campaign(),
                        subject,
                        told.get(),
                        images.show(maps),
                        pages.changedStandings(run).orElse(null),
                        context.link(Addresses.of(first.step())),
                        context.link(Addresses.DICE)));
    }

    /** Returns the position map after the last of these steps, unless an earlier post showed it, and their order and front maps. */
    private List<Picture> newMaps(List<ClosedStep> run) {
        Step last = run.get(run.size() - 1).step();
        List<Picture> shown = context.catalogue().before(run.get(0));
        return run.stream()
                .flatMap(step -> context.catalogue().of(step.step()).stream()
                        .filter(map ->
                                step.step().equals(last) || map.kind() == Picture.Kind.ORDERS || map.showsAFront()))
                .filter(map -> shown.stream().noneMatch(old -> old.name().equals(map.name())))
                .sorted(Comparator.comparing(Picture::kind))
                .toList();
    }

    private Post state(Post.Kind kind, String name, List<Picture> maps) {
        Chronicle chronicle = context.chronicle();
        String subject = context.subject(name, Words.NONE);
        StatePost model = new StatePost(
                context.campaign(),
                subject,
                context.plain(pages.asOf()),
                images.show(maps),
                pages.standings(),
                context.formatter().chapters(chronicle.latest().records()),
                missed(),
                pages.open().orElse(null),
                context.pages().ending(),
                context.link(Addresses.FRONT));
        return postWriter.post(new PostHeader(kind, "forum/" + name, subject, null, null), images.attach(maps), model);
    }

    private List<Text> missed() {
        Chronicle chronicle = context.chronicle();
        return chronicle.info().roster().ids().stream()
                .filter(player -> chronicle.missedTurns(player) > 0)
                .map(player -> Message.of("publish.standings.missed-by")
                        .with("player", player)
                        .with("turns", chronicle.missedTurns(player)))
                .map(context.formatter()::text)
                .toList();
    }

    private Post correction(Correction correction) {
        CorrectionPage page = pages.correction(correction);
        String subject = context.subject("step", new Words(page.title()));
        Optional<Due> due = context.chronicle()
                .openings()
                .filter(opening -> correction.kind() != Correction.Kind.AMENDED
                        && opening.step().equals(correction.step()))
                .findFirst()
                .map(pages::due);
        CorrectionPost model = new CorrectionPost(
                context.campaign(), subject, page, due.orElse(null), context.link(Addresses.CORRECTIONS));
        return postWriter.post(
                new PostHeader(Post.Kind.CORRECTION, nameOf(correction), subject, null, null), List.of(), model);
    }
}
