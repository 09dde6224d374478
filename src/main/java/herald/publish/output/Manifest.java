package herald.publish.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The list of the files that a batch wrote last time. Its last line is a checksum of the rest. If the list is damaged, no file is reused,
 * but the remaining lines still identify the files that Herald may delete.
 */
final class Manifest {
    private static final String SOURCES = "sources ";
    private static final Pattern SAFE_NAME = Pattern.compile("(?U)[\\w-]([\\w .-]*[\\w-])?");

    /**
     * A file that Herald wrote.
     *
     * @param group the name under which it is cached, alone or with others
     * @param stamp the stamp of that group, or blank if the file is made in every run
     */
    record Item(String path, String checksum, String group, String stamp) {}

    private final OutputStore folder;
    private final String path;
    private final List<Item> items;
    private final Map<String, List<Item>> groups;
    private final String text;
    private final Map<String, String> spellings = new HashMap<>();

    Manifest(OutputStore folder, String batch) {
        this.folder = folder;
        path = OutputStore.STATE + batch + ".txt";
        text = folder.read(path).map(bytes -> new String(bytes, UTF_8)).orElse("");
        items = text.lines()
                .map(line -> line.split("\t", -1))
                .filter(fields -> fields.length == 4 && isSafe(fields[0]))
                .map(fields -> new Item(fields[0], fields[1], fields[2], fields[3]))
                .toList();
        items.forEach(item -> spellings.put(item.path().toLowerCase(Locale.ROOT), item.path()));
        groups = isUndamaged() ? items.stream().collect(Collectors.groupingBy(Item::group)) : Map.of();
    }

    /** Whether the path stays inside the output folder, and is valid on every system. */
    static boolean isSafe(String path) {
        return Stream.of(path.split("/", -1)).allMatch(SAFE_NAME.asMatchPredicate());
    }

    List<Item> items() {
        return items;
    }

    /** Returns the paths from this or any earlier manifest that match {@code gone}, and records them in a {@code .dropped} file. */
    Set<String> dropped(Predicate<String> gone) {
        String file = path + ".dropped";
        List<String> noted = folder.read(file)
                .map(bytes -> new String(bytes, UTF_8).lines().toList())
                .orElse(List.of());
        Set<String> dropped = Stream.concat(noted.stream(), items.stream().map(Item::path))
                .filter(one -> isSafe(one) && gone.test(one))
                .collect(Collectors.toCollection(TreeSet::new));
        if (!noted.containsAll(dropped)) {
            byte[] list = String.join("\n", dropped).getBytes(UTF_8);
            folder.write(file + ".new", out -> out.write(list));
            folder.move(file + ".new", file);
        }
        return dropped;
    }

    List<Item> group(String name) {
        return groups.getOrDefault(name, List.of());
    }

    /** Whether the list was made from these sources, and every file on it is as Herald wrote it. */
    boolean isCompleteFor(Stamp sources) {
        return text.startsWith(SOURCES + sources + "\n")
                && isUndamaged()
                && items.stream().allMatch(this::isIntact);
    }

    boolean isIntact(Item item) {
        return !item.checksum().isEmpty() && item.checksum().equals(OutputStore.checksum(folder.file(item.path())));
    }

    /**
     * Whether a file that is no longer in the batch is unedited and may be deleted. A file locked by another program counts as unedited,
     * since a withdrawn page would otherwise drop off the manifest and never be deleted.
     */
    boolean isToBeDeleted(Item item) {
        Path file = folder.file(item.path());
        return isIntact(item)
                || (Files.isRegularFile(file) && OutputStore.checksum(file).isEmpty());
    }

    boolean hasOtherSpellingOf(String path) {
        return !spellings.getOrDefault(path.toLowerCase(Locale.ROOT), path).equals(path);
    }

    void replace(Stamp sources, Collection<Item> files) {
        String list = files.stream()
                .map(item -> String.join("\t", item.path(), item.checksum(), item.group(), item.stamp()) + "\n")
                .collect(Collectors.joining("", SOURCES + sources + "\n", ""));
        folder.write(path + ".new", out -> out.write((list + Stamp.of(list)).getBytes(UTF_8)));
        folder.move(path + ".new", path);
    }

    private boolean isUndamaged() {
        String list = text.substring(0, text.lastIndexOf('\n') + 1);
        return text.equals(list + Stamp.of(list));
    }
}
