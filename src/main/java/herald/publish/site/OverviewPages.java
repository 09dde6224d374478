package herald.publish.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import herald.engine.history.ClosedStep;
import herald.engine.history.Correction;
import herald.engine.history.Opening;
import herald.game.report.Battle;
import herald.game.report.Event;
import herald.game.report.Section;
import herald.game.text.ForceId;
import herald.game.text.Moment;
import herald.publish.context.Picture;
import herald.publish.context.PublicContext;
import herald.publish.page.Addresses;
import herald.publish.page.Block;
import herald.publish.page.CorrectionPage;
import herald.publish.page.Due;
import herald.publish.page.ReportFormatter;
import herald.publish.page.Text;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes the pages about the whole campaign: the front page, the turns, the battles, the feed and the calendar. */
record OverviewPages(PublicContext context, SiteFiles site) {
    private static final int RECENT = 5;
    private static final int IN_FEED = 30;
    private static final String CALENDAR = "deadlines.ics";

    record Summary(ArchiveLink step, String closed, List<Text> headlines) {}

    /**
     * The front page.
     *
     * @param recent the latest steps, newest first
     * @param calendar the calendar's address, or blank if there is none; the same holds for {@code animation}
     * @param more links to the pages that are not in the banner
     */
    record Front(
            List<Picture> maps,
            Block.Grid standings,
            @Nullable Due due,
            Text ending,
            List<Summary> recent,
            String calendar,
            String animation,
            List<ArchiveLink> more) {}

    /** The list of all steps, the newest first. */
    record Turns(List<Summary> steps) {}

    record Fought(ArchiveLink step, Block.Fight battle) {}

    /** The battles that are to be played, and those that were fought, the newest first. */
    record Battles(List<Block.Fight> awaited, List<Block.Line> terms, List<Fought> fought) {}

    record News(String id, String title, String address, Instant updated, List<Text> lines) {}

    record Feed(String id, Instant updated, List<News> entries) {}

    void write(SubjectHistories histories) {
        List<ClosedStep> newestFirst = new ArrayList<>(context.pages().reported());
        Collections.reverse(newestFirst);
        List<Summary> summaries = newestFirst.stream().map(this::summary).toList();
        Battles battles = battles(newestFirst);
        Optional<String> calendar = new DeadlineCalendar(context.chronicle(), context.narrator()).calendar();
        calendar.ifPresent(text -> site.put(CALENDAR, text.getBytes(UTF_8)));
        site.page(SiteMenu.TURNS.address(), "turns.ftlh", () -> new Turns(summaries));
        site.page(SiteMenu.BATTLES.address(), "battles.ftlh", () -> battles);
        site.page("feed.xml", "feed.ftlx", () -> feed(newestFirst));
        Front front = new Front(
                context.catalogue().latest(),
                context.pages().standings(),
                context.pages().open().orElse(null),
                context.pages().ending(),
                summaries.stream().limit(RECENT).toList(),
                calendar.isPresent() ? CALENDAR : "",
                context.catalogue().animation().orElse(""),
                more(battles, histories));
        site.page(Addresses.FRONT, "front.ftlh", () -> front);
    }

    private List<ArchiveLink> more(Battles battles, SubjectHistories histories) {
        List<ArchiveLink> more = new ArrayList<>();
        if (!battles.fought().isEmpty() && !SiteMenu.BATTLES.isInMenu(context)) {
            more.add(SiteMenu.BATTLES.link(context.narrator()));
        }
        if (!histories.all(ForceId.class).isEmpty() && !SiteMenu.FORCES.isInMenu(context)) {
            more.add(SiteMenu.FORCES.link(context.narrator()));
        }
        if (!context.corrections().isEmpty()) {
            more.add(new ArchiveLink(context.narrator().say("site.corrections.title"), Addresses.CORRECTIONS));
        }
        return more;
    }

    private Summary summary(ClosedStep step) {
        return new Summary(
                ArchiveLink.to(step, context.formatter()),
                context.plain(new Moment(step.closed())),
                context.formatter().headlines(step.outcome().report()));
    }

    private Battles battles(List<ClosedStep> newestFirst) {
        ReportFormatter formatter = context.formatter();
        return new Battles(
                Stream.ofNullable(context.chronicle().open())
                        .flatMap(open -> open.notices().all(Battle.class).stream())
                        .map(formatter::fight)
                        .toList(),
                Stream.ofNullable(context.chronicle().open())
                        .flatMap(open -> open.notices().sections().stream())
                        .filter(Section::hasBattles)
                        .flatMap(section -> section.entries().stream())
                        .filter(Event.class::isInstance)
                        .map(entry -> formatter.line((Event) entry))
                        .toList(),
                newestFirst.stream()
                        .flatMap(step -> step.outcome().report().all(Battle.class).stream()
                                .filter(battle -> battle.result() != null)
                                .map(battle -> new Fought(ArchiveLink.to(step, formatter), formatter.fight(battle))))
                        .toList());
    }

    private Feed feed(List<ClosedStep> newestFirst) {
        CampaignIds ids = new CampaignIds(context.chronicle());
        List<News> news = Stream.concat(
                        context.corrections().stream().map(correction -> news(correction, ids)),
                        newestFirst.stream().limit(IN_FEED).map(step -> news(step, ids)))
                .sorted(Comparator.comparing(News::updated).reversed())
                .limit(IN_FEED)
                .toList();
        Instant updated = news.stream()
                .findFirst()
                .map(News::updated)
                .or(() -> context.pages().first().map(Opening::opened))
                .orElse(Instant.EPOCH);
        return new Feed(ids.of("feed"), updated, news);
    }

    private News news(ClosedStep step, CampaignIds ids) {
        Summary summary = summary(step);
        ArchiveLink link = summary.step();
        return new News(ids.ofReport(step.step()), link.title(), link.address(), revised(step), summary.headlines());
    }

    /**
     * Returns when a step was last changed. Feed readers refetch an entry only if its time increases, and amending a step does not change
     * its closing time.
     */
    private Instant revised(ClosedStep step) {
        return context.corrections().stream()
                .filter(correction ->
                        correction.replaced().anyMatch(old -> old.step().equals(step.step())))
                .map(Correction::made)
                .reduce(step.closed(), BinaryOperator.maxBy(Comparator.naturalOrder()));
    }

    private News news(Correction correction, CampaignIds ids) {
        CorrectionPage page = context.pages().correction(correction);
        String anchor = "correction-" + page.number();
        String address = Addresses.CORRECTIONS + "#" + anchor;
        return new News(ids.of(anchor), page.title(), address, correction.made(), List.of(page.explanation()));
    }
}
