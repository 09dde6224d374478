package herald.publish;

import herald.engine.history.Draft;
import herald.engine.history.Lazy;
import herald.game.order.Choice;
import herald.game.report.Viewer;
import herald.game.table.Column;
import herald.game.table.Faults;
import herald.game.text.PlayerId;
import herald.publish.context.Picture;
import herald.publish.context.Post;
import herald.publish.context.PublicContext;
import herald.publish.forum.PreviewPosts;
import herald.publish.forum.PrivateMessages;
import herald.publish.forum.PublicPosts;
import herald.publish.markup.MarkupRenderer;
import herald.publish.output.Batch;
import herald.publish.output.ChangeJournal;
import herald.publish.output.FileChanges;
import herald.publish.output.SiteZip;
import herald.publish.output.Workers;
import herald.publish.player.PrivatePages;
import herald.publish.site.ModeratorPage;
import herald.publish.site.PreviewPage;
import herald.publish.site.SiteWriter;
import herald.publish.wiki.WikiWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Fills the batches that need templates or maps. A run without such batches never loads those libraries. */
final class OutputRun {
    /** A part of the output that has a batch of its own. */
    enum Part {
        SITE,
        FORUM,
        PRIVATE,
        WIKI,
        /** The moderator's page of posts and messages to copy. Existing output folders use this name for the page's manifest. */
        DESK;

        static List<Part> wantedBy(PublishRequest request) {
            return Stream.of(values())
                    .filter(part -> part == DESK
                            ? request.only().containsAll(List.of(Target.FORUM, Target.PRIVATE, Target.MODERATOR))
                            : request.only().contains(Target.valueOf(part.name())))
                    .toList();
        }

        ChangeJournal journal(PublishRequest request) {
            return new ChangeJournal(request.out(), Column.spell(this));
        }
    }

    private final PublishRequest request;
    private final PublishSettings settings;
    private final PublicContext context;
    private final MarkupRenderer renderer;
    private final ChecklistBuilder checklist;
    private final Supplier<Map<PlayerId, List<Choice>>> choices;
    private List<Post> posts = List.of();
    private List<Post> messages = List.of();
    private Optional<WikiWriter> wiki = Optional.empty();

    OutputRun(PublishRequest request, PublishSettings settings) {
        this.request = request;
        this.settings = settings;
        choices = new Lazy<>(request.choices());
        context = PublicContext.of(
                request.all(),
                request.geography(),
                request.templates(),
                request.version(),
                settings.forum().pictureBytes());
        renderer = new MarkupRenderer(settings.forum(), request.templates(), context.narrator());
        checklist = new ChecklistBuilder(request.out(), context, settings.forum());
    }

    /** Fills the batch of each part, and records in the part's journal which files the commit will change. */
    Checklist publish(Map<Part, Batch> parts) {
        Batch site = parts.get(Part.SITE);
        Optional<WikiWriter.Written> wikiFiles;
        try (Workers workers = new Workers()) {
            // The maps take longest, so they are drawn while the rest is written.
            if (site != null) {
                context.catalogue().writeTo(site);
                site.start(workers);
            }
            parts.forEach((part, batch) -> {
                fill(part, batch);
                batch.start(workers);
            });
            workers.finish(request.progress());
            // The zip and the wiki's import file are built last, because they contain the files finished above.
            if (site != null) {
                SiteZip.addTo(site);
                site.start(workers);
            }
            wikiFiles = wiki.map(WikiWriter::finish);
            parts.values().forEach(batch -> batch.start(workers));
            workers.finish((made, all) -> {});
        }
        List<String> entries = new ArrayList<>();
        parts.forEach((part, batch) -> {
            batch.describe(PostIndex.write(postsOf(part), post -> ""));
            ChangeJournal journal = part.journal(request);
            addTasks(part, batch, journal.add(batch.changes()), wikiFiles);
            entries.addAll(journal.entries());
        });
        return new Checklist(checklist.tasks(), List.copyOf(entries));
    }

    PreviewFiles preview(Draft draft, List<String> filesRead, Faults found, Batch batch) {
        try (Workers workers = new Workers()) {
            List<Picture> maps = context.catalogue().draft(draft.step().seenBy(Viewer.PUBLIC));
            maps.forEach(map -> context.catalogue().write(batch, "preview/", map));
            batch.start(workers);
            List<Post> drafts = new PreviewPosts(context, renderer, draft, batch).write(maps);
            PreviewPage.write(context, draft, filesRead, maps, drafts, found, batch);
            workers.finish(request.progress());
            checklist.preview(drafts);
            batch.describe(PostIndex.ofPreview(drafts, draft));
            return new PreviewFiles(checklist.tasks(), maps, drafts);
        }
    }

    private List<Post> postsOf(Part part) {
        return switch (part) {
            case FORUM -> posts;
            case PRIVATE -> messages;
            case SITE, WIKI, DESK -> List.of();
        };
    }

    private void fill(Part part, Batch batch) {
        switch (part) {
            case SITE -> SiteWriter.write(context, new Lazy<>(this::publicChoices), batch);
            case FORUM -> posts = new PublicPosts(context, renderer, batch).write();
            case PRIVATE -> {
                messages = new PrivateMessages(request.all(), context, renderer, batch).write();
                new PrivatePages(request.all(), choices, context).write(batch);
            }
            case WIKI ->
                wiki = settings.wikiProfile()
                        .map(profile -> WikiWriter.write(context, settings.wiki(), profile, batch));
            case DESK ->
                ModeratorPage.write(
                        context,
                        Stream.concat(posts.stream(), messages.stream()).toList(),
                        batch);
        }
    }

    private Map<PlayerId, List<Choice>> publicChoices() {
        return choices.get().entrySet().stream()
                .collect(Collectors.toMap(Map.Entry::getKey, offered -> Viewer.PUBLIC.filter(offered.getValue())));
    }

    private void addTasks(Part part, Batch batch, FileChanges changes, Optional<WikiWriter.Written> wikiFiles) {
        switch (part) {
            case SITE -> checklist.site(changes);
            case FORUM -> checklist.forum(changes, posts);
            case PRIVATE -> checklist.messages(changes, messages, batch::has);
            case WIKI -> wikiFiles.ifPresent(written -> checklist.wiki(changes, settings.wiki(), written));
            case DESK -> checklist.moderatorPage();
        }
    }
}
