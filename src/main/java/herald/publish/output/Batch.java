package herald.publish.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import herald.engine.history.Lazy;
import herald.game.table.Faults;
import herald.io.Checksum;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Files that are written together, such as the archive's. A new or changed file waits in a staging folder until {@link #commit}, so a
 * faulty template leaves the output as it was. Paths are relative to the campaign's output folder, as in {@code site/index.html}. Only one
 * thread may add files, but any thread may generate the deferred ones.
 */
public final class Batch {
    /** The content of a file that may be too large to hold in memory. */
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private final OutputStore folder;
    private final Supplier<Manifest> before;
    private final Stamp sources;
    private final String staging;
    private final String indexPath;
    private final SortedMap<String, Manifest.Item> items = new ConcurrentSkipListMap<>();
    private final Set<String> staged = ConcurrentHashMap.newKeySet();
    private final Set<String> claimed = new HashSet<>();
    private final List<Supplier<?>> jobs = new ArrayList<>();
    private @Nullable String index;

    /** Starts a batch that is filled in every run. */
    public Batch(Path folder, String name) {
        this(folder, name, Stamp.of());
    }

    /** Starts a batch whose files are all made from the sources that have this stamp. */
    public Batch(Path folder, String name, Stamp sources) {
        this.folder = new OutputStore(folder);
        this.sources = sources;
        before = new Lazy<>(() -> new Manifest(this.folder, name));
        staging = OutputStore.STATE + name + "-unfinished";
        indexPath = OutputStore.STATE + name + ".index";
    }

    /** Whether the folder already holds the whole batch, made from the same sources. */
    public boolean isUpToDate() {
        return before.get().isCompleteFor(sources);
    }

    /** Sets a description for later runs that skip this batch. The text is stored once all the files are in place. */
    public void describe(String text) {
        index = text;
    }

    /** Returns the stored description if it was written for the same sources. The batch's files may have been edited since. */
    public Optional<String> description() {
        String text =
                folder.read(indexPath).map(bytes -> new String(bytes, UTF_8)).orElse("");
        String body = text.substring(text.indexOf('\n') + 1);
        return text.equals(sealed(body)) ? Optional.of(body) : Optional.empty();
    }

    private String sealed(String description) {
        return sources.and(description) + "\n" + description;
    }

    public OutputFile put(String path, String text) {
        return put(path, text.getBytes(UTF_8));
    }

    public OutputFile put(String path, byte[] bytes) {
        claim(path);
        return store(path, path, "", bytes);
    }

    /** Adds a file that a worker will make. */
    public OutputFile later(String path, Supplier<byte[]> maker) {
        return defer(path, () -> store(path, path, "", maker.get()));
    }

    /** Adds a file that a worker will make, unless the folder already holds it under this stamp. */
    public OutputFile later(String path, Stamp stamp, Supplier<byte[]> maker) {
        List<OutputFile> kept = keep(path, stamp);
        return kept.isEmpty() ? defer(path, () -> store(path, path, stamp.hex(), maker.get())) : kept.get(0);
    }

    /** Adds a large file that a worker will write. */
    public void stream(String path, Content content) {
        defer(path, () -> {
            String sum = folder.write(stagingPath(path), content);
            if (!sum.equals(OutputStore.checksum(folder.file(path)))) {
                staged.add(path);
            }
            items.put(path, new Manifest.Item(path, sum, path, ""));
            return file(path);
        });
    }

    /**
     * Adds files whose number is not known until they are made, such as the parts of a post, and returns them sorted by
     * path. They are made at once, unless the folder already holds them all under this stamp.
     */
    public List<OutputFile> cached(String group, Stamp stamp, Supplier<Map<String, byte[]>> maker) {
        List<OutputFile> files = keep(group, stamp);
        if (files.isEmpty()) {
            new TreeMap<>(maker.get()).forEach((path, bytes) -> {
                claim(path);
                files.add(store(path, group, stamp.hex(), bytes));
            });
        }
        return files;
    }

    /** Submits the deferred files to the workers. */
    public void start(Workers workers) {
        jobs.forEach(workers::start);
        jobs.clear();
    }

    /** Whether a file of this path has been added, even if it is not made yet. */
    public boolean has(String path) {
        return claimed.contains(path.toLowerCase(Locale.ROOT));
    }

    /** The sorted paths of the files that have been made or kept so far. */
    public List<String> paths() {
        return List.copyOf(items.keySet());
    }

    /**
     * Returns the paths in a subfolder that earlier runs wrote and this run has not added. They are recorded on disk, so that later runs
     * return them too.
     */
    public Set<String> droppedFrom(String subfolder) {
        return before.get().dropped(path -> path.startsWith(subfolder) && !has(path));
    }

    public byte[] bytes(String path) {
        return folder.bytes(staged.contains(path) ? stagingPath(path) : path);
    }

    String checksum(String path) {
        return requireNonNull(items.get(path)).checksum();
    }

    /** The file that the last run wrote at this path, if it is undamaged. */
    Optional<Path> earlier(String path) {
        return before.get().group(path).stream()
                .filter(before.get()::isIntact)
                .findFirst()
                .map(item -> folder.file(path));
    }

    /** Finishes the deferred files, and returns the changes that {@link #commit} will make. */
    public FileChanges changes() {
        jobs.forEach(job -> requireNonNull(job.get()));
        jobs.clear();
        Set<String> listed =
                before.get().items().stream().map(Manifest.Item::path).collect(Collectors.toSet());
        Set<String> created = new TreeSet<>(staged);
        created.removeIf(path -> listed.contains(path) && Files.isRegularFile(folder.file(path)));
        Set<String> changed = new TreeSet<>(staged);
        before.get().items().stream()
                .filter(old -> !items.containsKey(old.path()) && before.get().isToBeDeleted(old))
                .forEach(old -> changed.add(old.path()));
        return new FileChanges(created, changed);
    }

    /**
     * Deletes the unedited files that are no longer in the batch, and moves the staged files into place. The manifest is written between
     * these steps, so that it lists all of Herald's files on disk even if the run is killed.
     */
    public void commit(Faults faults) {
        try {
            folder.delete(indexPath);
            changes().changed().stream()
                    .filter(path -> !items.containsKey(path))
                    .forEach(folder::delete);
            before.get().replace(sources, items.values());
            for (String path : new TreeSet<>(staged)) {
                folder.move(stagingPath(path), path);
            }
            if (index != null) {
                byte[] text = sealed(index).getBytes(UTF_8);
                folder.write(indexPath, out -> out.write(text));
            }
        } catch (OutputFault fault) {
            fault.report(faults);
        } finally {
            discard();
        }
    }

    /** Drops whatever has been staged and not put in place. */
    public void discard() {
        staged.clear();
        try {
            folder.delete(staging);
        } catch (OutputFault heldOpen) {
            // A staged file that cannot be deleted is harmless, and the next run deletes it.
        }
    }

    private OutputFile defer(String path, Supplier<OutputFile> maker) {
        claim(path);
        Supplier<OutputFile> job = new Lazy<>(maker);
        jobs.add(job);
        return new OutputFile(path, () -> job.get().bytes());
    }

    private OutputFile store(String path, String group, String stamp, byte[] bytes) {
        // Windows ignores case, so the file read here may be one whose name differs in case, which the commit will
        // delete.
        if (before.get().hasOtherSpellingOf(path)
                || !Arrays.equals(bytes, folder.read(path).orElse(null))) {
            folder.write(stagingPath(path), out -> out.write(bytes));
            staged.add(path);
        }
        items.put(path, new Manifest.Item(path, Checksum.of(bytes), group, stamp));
        return file(path);
    }

    private List<OutputFile> keep(String group, Stamp stamp) {
        List<Manifest.Item> old = before.get().group(group);
        List<OutputFile> kept = new ArrayList<>();
        if (old.stream()
                .allMatch(
                        item -> item.stamp().equals(stamp.hex()) && before.get().isIntact(item))) {
            for (Manifest.Item item : old) {
                claim(item.path());
                items.put(item.path(), item);
                kept.add(file(item.path()));
            }
        }
        return kept;
    }

    private OutputFile file(String path) {
        return new OutputFile(path, () -> bytes(path));
    }

    private String stagingPath(String path) {
        return staging + "/" + Stamp.of(path);
    }

    private void claim(String path) {
        if (!Manifest.isSafe(path)) {
            throw new IllegalArgumentException("Not a safe path: " + path);
        }
        if (!claimed.add(path.toLowerCase(Locale.ROOT))) {
            throw new IllegalArgumentException("Two files would be " + path);
        }
    }
}
