package herald.publish.wiki;

import static java.nio.charset.StandardCharsets.UTF_8;

import herald.engine.history.Chronicle;
import herald.engine.history.ClosedStep;
import herald.engine.history.Correction;
import herald.engine.history.Opening;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.game.text.Spelling;
import herald.publish.context.Picture;
import herald.publish.context.PublicContext;
import herald.publish.context.RuleGist;
import herald.publish.markup.MarkupRenderer;
import herald.publish.markup.Profile;
import herald.publish.output.Batch;
import herald.publish.output.OutputFile;
import herald.publish.page.Block;
import herald.publish.page.CampaignPage;
import herald.publish.page.Chapter;
import herald.publish.page.CorrectionPage;
import herald.publish.page.Due;
import herald.publish.page.Illustration;
import herald.publish.page.Pages;
import herald.publish.page.ReportIndex;
import herald.publish.page.StepPage;
import herald.publish.page.Text;
import herald.publish.template.Templates;
import herald.publish.wiki.WikiContents.WikiPage;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes everything under {@code wiki/}: each page by itself for pasting, and all pages in the form for import. */
public final class WikiWriter {
    private final PublicContext context;
    private final Pages pages;
    private final Batch batch;
    private final WikiEngine engine;
    private final WikiContents contents;
    private final MarkupRenderer renderer;
    private final WikiPage front;
    private final List<WikiDump.Page> imported = new ArrayList<>();

    record FrontPage(
            CampaignPage campaign,
            String asOf,
            List<Illustration> maps,
            @Nullable Due due,
            Text ending,
            Block.Grid standings,
            List<Chapter> records,
            List<WikiPage> more,
            List<List<WikiPage>> turns,
            List<WikiPage> players,
            List<WikiPage> places) {}

    record RulesPage(CampaignPage campaign, WikiPage front, List<RuleGist> gists) {}

    record CorrectionsPage(CampaignPage campaign, WikiPage front, List<CorrectionPage> corrections) {}

    record TurnPage(
            CampaignPage campaign,
            WikiPage front,
            @Nullable WikiPage previous,
            @Nullable WikiPage following,
            StepPage page,
            List<Illustration> maps) {}

    /** The page of a player or a place. */
    record SubjectPage(
            CampaignPage campaign,
            WikiPage front,
            String title,
            List<Text> facts,
            List<Chapter> records,
            List<WikiHistories.Episode> history) {}

    record RemovedPage(CampaignPage campaign, WikiPage front, String title, WikiPage corrections) {}

    /** The files that the moderator must import into the wiki, and the pages that he must delete after a correction. */
    public record Written(List<WikiDump> dumps, List<WikiDeletion> deletions) {}

    private WikiWriter(PublicContext context, WikiEngine engine, Profile profile, Batch batch) {
        this.context = context;
        this.pages = context.pages();
        this.batch = batch;
        this.engine = engine;
        contents = new WikiContents(engine, context.info(), context.formatter());
        renderer = new MarkupRenderer(profile, context.folders(), context.narrator(), contents::pageOf);
        front = contents.front(context.campaign().title());
    }

    /** Writes the pages for {@code mediawiki} or {@code dokuwiki}. */
    public static WikiWriter write(PublicContext context, String engine, Profile profile, Batch batch) {
        WikiWriter wiki = new WikiWriter(context, WikiEngine.valueOf(engine.toUpperCase(Locale.ROOT)), profile, batch);
        wiki.write();
        return wiki;
    }

    /** Adds the files to import and the lists of pages to delete. It needs the pages' sizes, so call it once they are made. */
    public Written finish() {
        return new Written(
                dumps(),
                context.corrections().stream()
                        .flatMap(correction -> deletion(correction).stream())
                        .toList());
    }

    private void write() {
        front();
        page(contents.rules(), "rules", new RulesPage(context.campaign(), front, RuleGist.of(context)));
        List<CorrectionPage> corrections =
                context.corrections().stream().map(pages::correction).toList();
        if (!corrections.isEmpty()) {
            page(contents.corrections(), "corrections", new CorrectionsPage(context.campaign(), front, corrections));
        }

        for (ClosedStep old : context.chronicle().replaced().toList()) {
            WikiPage page = contents.step(old);
            if (!old.uneventful() && !pages.isReported(old.step()) && !batch.has(path(page))) {
                page(page, "removed", new RemovedPage(context.campaign(), front, page.title(), contents.corrections()));
            }
        }
        subjects();
        // The latest steps come first, so that the files which hold only old steps need not be imported again.
        IntStream.iterate(pages.reported().size() - 1, index -> index >= 0, index -> index - 1)
                .forEach(this::step);
    }

    private List<WikiDump> dumps() {
        // The revisions take the time of the last change, since one older than the wiki's page would be imported but
        // never shown.
        List<WikiDump> dumps = WikiDump.split(imported, lastChange().truncatedTo(ChronoUnit.SECONDS));
        Templates templates = Templates.html(context.folders(), context.narrator());
        dumps.forEach(
                dump -> batch.stream("wiki/" + dump.file(), out -> templates.render("wiki/import.ftlx", dump, out)));
        return dumps;
    }

    private void front() {
        Chronicle chronicle = context.chronicle();
        // Each picture is one more upload after every step, so the close-ups of fronts appear only in the archive.
        List<Illustration> maps = show(context.catalogue().latest().stream()
                .filter(map -> !map.showsAFront())
                .toList());
        List<WikiPage> more = chronicle.corrections().isEmpty()
                ? List.of(contents.rules())
                : List.of(contents.rules(), contents.corrections());
        Map<Integer, List<WikiPage>> turns = new TreeMap<>();
        for (ClosedStep step : pages.reported()) {
            turns.computeIfAbsent(step.step().turn(), any -> new ArrayList<>()).add(contents.step(step));
        }
        List<WikiPage> places = contents.pagesOf(PlaceId.class).stream()
                .sorted(Comparator.comparing(page -> Spelling.key(page.title())))
                .toList();
        FrontPage model = new FrontPage(
                context.campaign(),
                context.plain(pages.asOf()),
                maps,
                pages.open().orElse(null),
                context.pages().ending(),
                pages.standings(),
                context.formatter().chapters(chronicle.latest().records()),
                more,
                List.copyOf(turns.values()),
                contents.pagesOf(PlayerId.class),
                places);
        page(front, "campaign", model);
    }

    private void step(int index) {
        List<ClosedStep> reported = pages.reported();
        ClosedStep step = reported.get(index);
        WikiPage previous = index == 0 ? null : contents.step(reported.get(index - 1));
        WikiPage following = index + 1 == reported.size() ? null : contents.step(reported.get(index + 1));
        List<Illustration> maps = show(context.catalogue().of(step.step()));
        Supplier<TurnPage> model =
                () -> new TurnPage(context.campaign(), front, previous, following, pages.step(step), maps);
        WikiPage page = contents.step(step);
        add(page, batch.later(path(page), context.stamp(step), () -> render("step", model.get())));
    }

    private void subjects() {
        WikiHistories histories = new WikiHistories(pages, contents);
        ReportIndex records = new ReportIndex(context.chronicle().latest().records());
        WikiFacts facts = new WikiFacts(context.chronicle());
        contents.subjects().forEach((subject, page) -> {
            List<Text> lines = context.formatter()
                    .texts(subject instanceof PlayerId player ? facts.of(player) : facts.of((PlaceId) subject));
            List<Chapter> own = context.formatter().chapters(records.about(subject));
            page(
                    page,
                    "subject",
                    new SubjectPage(context.campaign(), front, page.title(), lines, own, histories.of(subject)));
        });
    }

    private void page(WikiPage page, String template, Record model) {
        add(page, batch.later(path(page), () -> render(template, model)));
    }

    private void add(WikiPage page, OutputFile file) {
        if (engine == WikiEngine.MEDIAWIKI) {
            imported.add(new WikiDump.Page(page.page(), file));
        } else {
            batch.later("wiki/pages/" + page.page().replace(':', '/') + ".txt", file::bytes);
        }
    }

    private String path(WikiPage page) {
        return "wiki/" + page.file() + "." + renderer.profile().ending();
    }

    private byte[] render(String template, Record model) {
        return renderer.page("wiki/" + template + ".ftl", model).getBytes(UTF_8);
    }

    /**
     * Lists the pages to delete after a correction. A withdrawn report was also quoted on the front page, the corrections page and the
     * pages of the players and places that it named.
     */
    private Optional<WikiDeletion> deletion(Correction correction) {
        boolean withdrawn = !correction.withdrawn().isEmpty();
        List<ClosedStep> reports = correction
                .replaced()
                .filter(old -> !old.uneventful() && (withdrawn || !pages.isReported(old.step())))
                .toList();
        if (reports.isEmpty()) {
            return Optional.empty();
        }
        List<String> titles = new ArrayList<>(
                reports.stream().map(old -> contents.step(old).page()).toList());
        Set<String> lines = new LinkedHashSet<>(titles);
        if (withdrawn) {
            titles.add(contents.corrections().page());
            lines.addAll(List.of(contents.corrections().page(), front.page()));
            lines.addAll(subjectPages(reports));
        }
        for (ClosedStep old : reports) {
            for (String map : context.catalogue().possibleNames(old)) {
                lines.add(engine.pictureTitle(context.info().name(), map));
            }
        }
        String list = "wiki/delete-" + (withdrawn ? "withdrawn-" : "taken-back-") + correction.number() + ".txt";
        batch.put(list, String.join("\n", lines) + "\n");
        return Optional.of(new WikiDeletion(withdrawn, titles, list));
    }

    /** The pages of the players and places that the reports or their records name. */
    private List<String> subjectPages(List<ClosedStep> reports) {
        return reports.stream()
                .map(old -> old.outcome().report().plus(old.outcome().after().records()))
                .flatMap(report -> new ReportIndex(report).all().stream())
                .flatMap(named -> Stream.ofNullable(contents.subjects().get(named)))
                .map(WikiPage::page)
                .sorted()
                .toList();
    }

    private List<Illustration> show(List<Picture> maps) {
        List<Illustration> shown = new ArrayList<>();
        for (Picture map : context.catalogue().toAttach(maps)) {
            String name = engine.picture(context.info().name(), map.name());
            if (!batch.has(engine.pictureFile(name))) {
                context.catalogue().mapFiles().putPng(batch, engine.pictureFile(name), map);
            }
            shown.add(new Illustration(map.title(), name, "", ""));
        }
        return shown;
    }

    private Instant lastChange() {
        Chronicle chronicle = context.chronicle();
        return Stream.of(
                        chronicle.steps().stream().map(ClosedStep::closed),
                        chronicle.corrections().stream().map(Correction::made),
                        Stream.ofNullable(chronicle.open()).map(Opening::revised))
                .flatMap(times -> times)
                .max(Comparator.naturalOrder())
                .orElse(Instant.EPOCH);
    }
}
