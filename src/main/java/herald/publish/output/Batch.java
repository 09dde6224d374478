package herald.publish.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import herald.game.table.Faults;
import herald.game.table.Location;
import herald.game.text.Message;
import herald.publish.output.Manifest.Item;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * Files that are always written together, such as the archive's. They are gathered first and reach the disk only on
 * {@link #commit}, so a faulty template leaves the folder as it was. Paths start at the campaign's output folder, as in
 * {@code site/index.html}. A batch is filled from one thread.
 */
public final class Batch {
    private final Path folder;
    private final Disk disk;
    private final String manifest;
    private final List<Item> before;
    private final Map<String, List<Item>> groupsBefore;
    private final SortedMap<String, Item> items = new TreeMap<>();
    private final Map<String, byte[]> made = new HashMap<>();
    private final Set<String> claimed = new HashSet<>();
    private final List<Job> jobs = new ArrayList<>();
    private final Set<String> created = new HashSet<>();
    private final Set<String> changed = new HashSet<>();

    private record Job(String path, Stamp stamp, Supplier<byte[]> maker) {}

    /** Reads what the batch of this name wrote into the folder last time. */
    public Batch(Path folder, String name) {
        this.folder = folder;
        manifest = ".herald/" + name + ".txt";
        disk = new Disk(folder, ".herald/" + name + ".tmp");
        before = disk.read(manifest).map(Manifest::parse).orElse(List.of());
        groupsBefore = before.stream().collect(Collectors.groupingBy(Item::group));
    }

    public void put(String path, String text) {
        put(path, text.getBytes(UTF_8));
    }

    public void put(String path, byte[] bytes) {
        claim(path);
        add(path, "", "", bytes);
    }

    /** Adds a file that is slow to make. If it is not there already under this stamp, {@link #make} makes it, on any thread. */
    public void later(String path, Stamp stamp, Supplier<byte[]> maker) {
        if (kept(path, stamp).isEmpty()) {
            claim(path);
            jobs.add(new Job(path, stamp, maker));
        }
    }

    /**
     * Adds files whose number is not known until they are made, such as the parts of a post. They are made at once,
     * unless all are there already under this stamp.
     *
     * @return their paths, sorted
     */
    public List<String> cached(String group, Stamp stamp, Supplier<Map<String, byte[]>> maker) {
        List<String> kept = kept(group, stamp);
        if (!kept.isEmpty()) {
            return kept;
        }
        SortedMap<String, byte[]> files = new TreeMap<>(maker.get());
        files.forEach((path, bytes) -> {
            claim(path);
            add(path, group, stamp.hex(), bytes);
        });
        return List.copyOf(files.keySet());
    }

    /** Makes what these batches have put off until {@link #later}, on every core. */
    public static void make(List<Batch> batches, Progress progress) {
        record Work(Batch batch, Job job) {}
        List<Work> all = batches.stream()
                .flatMap(batch -> batch.jobs.stream().map(job -> new Work(batch, job)))
                .toList();
        List<byte[]> results =
                Workers.run(all.stream().map(work -> work.job().maker()).toList(), progress);
        for (int i = 0; i < all.size(); i++) {
            Job job = all.get(i).job();
            all.get(i).batch().add(job.path(), job.path(), job.stamp().hex(), results.get(i));
        }
        batches.forEach(batch -> batch.jobs.clear());
    }

    /** The paths of the files so far, sorted. Those put off until later join them once they are made. */
    public List<String> paths() {
        return List.copyOf(items.keySet());
    }

    /** Changes whenever the name or the content of one of the files so far does. */
    public Stamp stamp() {
        return Stamp.of(items.values());
    }

    public byte[] bytes(String path) {
        return Optional.ofNullable(made.get(path))
                .or(() -> disk.read(path))
                .orElseThrow(() ->
                        new UncheckedIOException(new IOException(path + " was removed while Herald was running")));
    }

    public String text(String path) {
        return new String(bytes(path), UTF_8);
    }

    /**
     * Deletes the files that this batch wrote last time and has no more, then writes those that differ. The list goes
     * in between: whenever the run is killed, each file of Herald's on the disk is on the list.
     */
    public void commit(Faults faults) {
        make(List.of(this), Progress.UNWATCHED);
        String path = manifest;
        try {
            for (Item old : before) {
                path = old.path();
                if (!items.containsKey(path) && isIntact(old)) {
                    disk.delete(path);
                    changed.add(path);
                }
            }
            path = manifest;
            byte[] list = Manifest.bytes(items.values());
            if (!Arrays.equals(list, disk.read(manifest).orElse(null))) {
                disk.write(manifest, list);
            }
            for (String next : items.keySet()) {
                path = next;
                write(next);
            }
        } catch (IOException e) {
            faults.add(
                    Location.ofFile(folder.resolve(path).toString()),
                    Message.of("publish.fault.cannot-write").with("cause", cause(e)));
        }
    }

    /** After {@link #commit}: whether there was no such file before. */
    public boolean created(String path) {
        return created.contains(path);
    }

    /** After {@link #commit}: whether the file was created, rewritten or deleted. */
    public boolean changed(String path) {
        return changed.contains(path);
    }

    public boolean changedAny() {
        return !changed.isEmpty();
    }

    private void write(String path) throws IOException {
        byte[] bytes = made.get(path);
        if (bytes == null) {
            return;
        }
        Optional<byte[]> old = disk.read(path);
        if (!Arrays.equals(bytes, old.orElse(null))) {
            disk.write(path, bytes);
            changed.add(path);
            if (old.isEmpty()) {
                created.add(path);
            }
        }
    }

    private static String cause(IOException e) {
        String reason = e instanceof FileSystemException refusal ? refusal.getReason() : e.getMessage();
        return e instanceof AccessDeniedException || reason == null ? "" : reason;
    }

    private List<String> kept(String group, Stamp stamp) {
        List<Item> old = groupsBefore.getOrDefault(group, List.of());
        if (!old.stream().allMatch(item -> item.stamp().equals(stamp.hex()) && isIntact(item))) {
            return List.of();
        }
        for (Item item : old) {
            claim(item.path());
            items.put(item.path(), item);
        }
        return old.stream().map(Item::path).toList();
    }

    private boolean isIntact(Item item) {
        return disk.read(item.path())
                .map(Manifest::sum)
                .filter(item.sum()::equals)
                .isPresent();
    }

    private void claim(String path) {
        if (!Manifest.isSafe(path)) {
            throw new IllegalArgumentException("Not a safe path: " + path);
        }
        if (!claimed.add(path.toLowerCase(Locale.ROOT))) {
            throw new IllegalArgumentException("Two files would be " + path);
        }
    }

    private void add(String path, String group, String stamp, byte[] bytes) {
        made.put(path, bytes);
        items.put(path, new Item(path, group, stamp, Manifest.sum(bytes)));
    }
}
