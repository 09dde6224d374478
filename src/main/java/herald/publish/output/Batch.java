package herald.publish.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import herald.game.table.Faults;
import herald.publish.output.Manifest.Item;
import java.io.IOException;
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
 * Files that are always written together, such as the archive's. They take their places only on {@link #commit}, so a
 * faulty template leaves the folder as it was; until then the small ones wait in memory and the slow, large ones in a
 * staging folder. Paths start at the campaign's output folder, as in {@code site/index.html}. A batch is filled from one
 * thread.
 */
public final class Batch {
    private final Disk disk;
    private final String manifest;
    private final String staging;
    private final List<Item> before;
    private final Map<String, List<Item>> groupsBefore;
    private final SortedMap<String, Item> items = new TreeMap<>();
    private final Map<String, byte[]> held = new HashMap<>();
    private final Map<String, String> staged = new HashMap<>();
    private final Set<String> claimed = new HashSet<>();
    private final List<Supplier<Item>> jobs = new ArrayList<>();
    private final Set<String> created = new HashSet<>();
    private final Set<String> changed = new HashSet<>();

    /** Reads what the batch of this name wrote into the folder last time. */
    public Batch(Path folder, String name) {
        disk = new Disk(folder);
        manifest = ".herald/" + name + ".txt";
        staging = ".herald/" + name + "-unfinished";
        before = disk.read(manifest).map(Manifest::parse).orElse(List.of());
        groupsBefore = before.stream().collect(Collectors.groupingBy(Item::group));
    }

    public void put(String path, String text) {
        put(path, text.getBytes(UTF_8));
    }

    public void put(String path, byte[] bytes) {
        hold(path, "", "", bytes);
    }

    /** Adds a file that is slow to make. If it is not there already under this stamp, it is made, on any thread. */
    public void later(String path, Stamp stamp, Supplier<byte[]> maker) {
        stream(path, stamp, out -> out.write(maker.get()));
    }

    /** As {@link #later}, for a file that may be too large to hold in memory. */
    public void stream(String path, Stamp stamp, Content content) {
        if (kept(path, stamp).isEmpty()) {
            claim(path);
            String place = staging + "/" + staged.size();
            staged.put(path, place);
            jobs.add(() -> new Item(path, path, stamp.hex(), disk.stage(place, content)));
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
        files.forEach((path, bytes) -> hold(path, group, stamp.hex(), bytes));
        return List.copyOf(files.keySet());
    }

    /** Hands over what has been put off until {@link #later}. It joins the batch when the workers finish. */
    public void start(Workers workers) {
        jobs.forEach(job -> workers.start(job, item -> items.put(item.path(), item)));
        jobs.clear();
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
        return Optional.ofNullable(held.get(path))
                .or(() -> disk.read(staged.getOrDefault(path, path)))
                .orElseThrow(() ->
                        new WriteFault(Path.of(path), new IOException("it was removed while Herald was running")));
    }

    /** The file as the last run wrote it, if it is still so. */
    Optional<Path> earlier(String path) {
        return groupsBefore.getOrDefault(path, List.of()).stream()
                .filter(this::isIntact)
                .findFirst()
                .map(item -> disk.file(path));
    }

    /** Whether the file has this length and checksum. */
    boolean matches(String path, long length, long checksum) {
        return requireNonNull(items.get(path)).sum().equals(Disk.sum(length, checksum));
    }

    public String text(String path) {
        return new String(bytes(path), UTF_8);
    }

    /**
     * Deletes the files that this batch wrote last time and has no more, then writes those that differ. The list goes
     * in between: whenever the run is killed, each file of Herald's on the disk is on the list.
     */
    public void commit(Faults faults) {
        try {
            if (!jobs.isEmpty()) {
                try (Workers workers = new Workers()) {
                    start(workers);
                    workers.finish(Progress.UNWATCHED);
                }
            }
            for (Item old : before) {
                if (!items.containsKey(old.path()) && isIntact(old)) {
                    disk.delete(old.path());
                    changed.add(old.path());
                }
            }
            write(manifest, Manifest.bytes(items.values()));
            items.keySet().forEach(this::place);
        } catch (WriteFault fault) {
            fault.report(faults);
        } finally {
            discard();
        }
    }

    /** Drops whatever has been staged and not put in its place. */
    public void discard() {
        disk.clear(staging);
        staged.clear();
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

    private void place(String path) {
        byte[] bytes = held.get(path);
        String place = staged.get(path);
        boolean existed = disk.exists(path);
        if (bytes != null ? write(path, bytes) : place != null && move(place, path)) {
            changed.add(path);
            if (!existed) {
                created.add(path);
            }
        }
    }

    private boolean write(String path, byte[] bytes) {
        if (Arrays.equals(bytes, disk.read(path).orElse(null))) {
            return false;
        }
        String place = staging + "/next";
        disk.stage(place, out -> out.write(bytes));
        disk.move(place, path);
        return true;
    }

    private boolean move(String place, String path) {
        if (disk.same(place, path)) {
            return false;
        }
        disk.move(place, path);
        return true;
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
        return !item.sum().isEmpty() && disk.sum(item.path()).equals(item.sum());
    }

    private void claim(String path) {
        if (!Manifest.isSafe(path)) {
            throw new IllegalArgumentException("Not a safe path: " + path);
        }
        if (!claimed.add(path.toLowerCase(Locale.ROOT))) {
            throw new IllegalArgumentException("Two files would be " + path);
        }
    }

    private void hold(String path, String group, String stamp, byte[] bytes) {
        claim(path);
        held.put(path, bytes);
        items.put(path, new Item(path, group, stamp, Disk.sum(bytes)));
    }
}
