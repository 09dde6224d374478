package herald.publish;

import static java.util.Objects.requireNonNull;

import herald.engine.history.Draft;
import herald.game.table.Column;
import herald.game.table.Faults;
import herald.game.text.Narrator;
import herald.publish.context.SourceStamps;
import herald.publish.output.Batch;
import herald.publish.output.ChangeJournal;
import herald.publish.output.OutputFault;
import herald.publish.output.OutputStore;
import herald.publish.output.Stamp;
import herald.publish.site.PreviewPage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Writes a campaign's output. All files are staged before any is moved into place, and only changed files are written. */
public final class Publisher {
    private static final String PREVIEW = "preview";
    private static final Pattern PREVIEW_FILE =
            Pattern.compile("preview/(index\\.html|receipts/.*|(draft|reminder)[.-].*)");

    private Publisher() {}

    /** Reports the faults that would stop {@link #publish}, as far as they can be found before a step is closed. */
    public static void check(PublishRequest request, Faults faults) {
        if (!OutputRun.Part.wantedBy(request).isEmpty()) {
            // The map is loaded only so that its faults are reported.
            requireNonNull(request.geography().get());
            PublishSettings.read(request, faults);
        }
    }

    /** Whether the output was last written from the same sources. If so, they have already passed {@link #check}. */
    public static boolean hasSameSources(PublishRequest request) {
        return batches(request).values().stream()
                .allMatch(batch -> batch.description().isPresent());
    }

    /** Writes the requested targets, and returns the checklist for the changes that the moderator has not yet been shown. */
    public static Checklist publish(PublishRequest request, Faults faults) {
        discardPreview(request.out(), faults);
        Map<OutputRun.Part, Batch> parts = outOfDate(request);
        Batch exports = new Batch(request.out(), "moderator");
        boolean exported = request.only().contains(Target.MODERATOR);
        List<Batch> batches = new ArrayList<>(exported ? List.of(exports) : List.of());
        batches.addAll(parts.values());
        return attempt(batches, faults, Checklist.EMPTY, () -> {
            if (exported) {
                PositionExports.write(request, exports);
            }
            if (parts.isEmpty()) {
                return Checklist.EMPTY;
            }
            PublishSettings settings = PublishSettings.read(request, faults);
            return faults.any() ? Checklist.EMPTY : new OutputRun(request, settings).publish(parts);
        });
    }

    /** Deletes the pages and posts of an earlier game, so that the checklist treats those of the next game as new. */
    public static void discardAll(Path out, Faults faults) {
        Stream.of(OutputRun.Part.values())
                .map(part -> new Batch(out, Column.spell(part)))
                .filter(batch -> !batch.changes().changed().isEmpty())
                .forEach(batch -> batch.commit(faults));
    }

    /** Records that the moderator has been shown the checklist, so that no later run repeats it. */
    public static void acknowledge(Path out, Checklist checklist) {
        try {
            ChangeJournal.forget(out, checklist.journalEntries());
        } catch (OutputFault heldOpen) {
            // This is harmless: the next run only shows the same tasks again.
        }
    }

    /**
     * Writes {@code preview/}: the open step as it would come out now, a reminder, and a receipt for each player.
     *
     * @param filesRead the names of the files that the draft was made from
     */
    public static PreviewFiles preview(PublishRequest request, Draft draft, List<String> filesRead, Faults faults) {
        PublishSettings settings = PublishSettings.read(request, faults);
        Batch batch = new Batch(request.out(), PREVIEW);
        PreviewFiles files = faults.any()
                ? PreviewFiles.NONE
                : attempt(
                        List.of(batch),
                        faults,
                        PreviewFiles.NONE,
                        () -> new OutputRun(request, settings).preview(draft, filesRead, faults, batch));
        deletePreview(request.out(), path -> !faults.any() && batch.has(path), faults);
        return files;
    }

    /** Replaces the preview with a page that lists the faults that prevented a draft. */
    public static void previewFaults(Path out, String title, Narrator narrator, Faults found) {
        Batch batch = new Batch(out, PREVIEW);
        Faults unwritten = new Faults();
        discardPreview(out, unwritten);
        attempt(List.of(batch), unwritten, Checklist.EMPTY, () -> {
            PreviewPage.writeFaults(title, narrator, found, batch);
            return Checklist.EMPTY;
        });
    }

    /** Deletes the preview, its reminder and its receipts, so that stale ones cannot be mistaken for current ones. */
    public static void discardPreview(Path out, Faults faults) {
        deletePreview(out, path -> false, faults);
    }

    /** Deletes preview files by name pattern, so that they are removed even if they were edited or their manifest is damaged. */
    private static void deletePreview(Path out, Predicate<String> keep, Faults faults) {
        OutputStore folder = new OutputStore(out);
        try {
            Stream.concat(folder.list(PREVIEW).stream(), folder.list(PREVIEW + "/receipts").stream())
                    .filter(PREVIEW_FILE.asMatchPredicate().and(keep.negate()))
                    .forEach(folder::delete);
        } catch (OutputFault fault) {
            fault.report(faults);
        }
    }

    /** Commits the batches if they can be filled without a fault, and otherwise leaves the output as it was. */
    private static <T> T attempt(List<Batch> batches, Faults faults, T nothing, Supplier<T> fill) {
        try {
            T written = fill.get();
            if (!faults.any()) {
                batches.forEach(batch -> batch.commit(faults));
            }
            return faults.any() ? nothing : written;
        } catch (OutputFault fault) {
            fault.report(faults);
        } finally {
            batches.forEach(Batch::discard);
        }
        return nothing;
    }

    /** Returns the posts and messages in the output in order, or empty if the output must first be written again. */
    public static Optional<List<IndexedPost>> posts(PublishRequest request) {
        List<Optional<String>> indexes =
                batches(request).values().stream().map(Batch::description).toList();
        List<IndexedPost> posts = indexes.stream()
                .flatMap(Optional::stream)
                .flatMap(index -> PostIndex.read(index, request.out()))
                .toList();
        boolean whole = indexes.stream().allMatch(Optional::isPresent)
                && posts.stream().allMatch(IndexedPost::exists)
                && Files.isRegularFile(request.out().resolve("site.zip"));
        return whole ? Optional.of(posts) : Optional.empty();
    }

    /** The reminder and the receipts of the present preview. */
    public static List<IndexedPost> reminders(Path out) {
        return new Batch(out, PREVIEW)
                .description().stream()
                        .flatMap(index -> PostIndex.read(index, out))
                        .filter(IndexedPost::exists)
                        .toList();
    }

    /** Returns the batches to rebuild. The parts share maps and posts, so either all are rebuilt or none is. */
    private static Map<OutputRun.Part, Batch> outOfDate(PublishRequest request) {
        Map<OutputRun.Part, Batch> batches = batches(request);
        boolean allShown = batches.keySet().stream()
                .allMatch(part -> part.journal(request).entries().isEmpty());
        boolean whole = allShown
                && batches.values().stream()
                        .allMatch(batch ->
                                batch.isUpToDate() && batch.description().isPresent());
        return whole ? Map.of() : batches;
    }

    private static Map<OutputRun.Part, Batch> batches(PublishRequest request) {
        Map<OutputRun.Part, Batch> batches = new EnumMap<>(OutputRun.Part.class);
        List<OutputRun.Part> parts = OutputRun.Part.wantedBy(request);
        if (!parts.isEmpty()) {
            Stamp sources = new SourceStamps(request.all(), request.version(), request.templates())
                    .ofAll()
                    .and(Stamp.ofFiles(request.mapFiles().get()));
            parts.forEach(part -> batches.put(part, new Batch(request.out(), Column.spell(part), sources)));
        }
        return batches;
    }
}
