package herald.publish.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Collection;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The list of the files that a batch wrote. It holds no time, so that it too is the same on every run. */
final class Manifest {
    private static final String FORMAT = "Herald output 1";
    private static final Pattern NAME = Pattern.compile("[\\w-]([\\w. -]*[\\w-])?");

    /**
     * A file that Herald wrote.
     *
     * @param group the name under which it was cached together with others, or blank
     * @param stamp the stamp of that group, or blank
     * @param sum its length and checksum
     */
    record Item(String path, String group, String stamp, String sum) {}

    private Manifest() {}

    /** Whether the path stays inside the output folder, and is valid on every system. */
    static boolean isSafe(String path) {
        return Stream.of(path.split("/", -1))
                .allMatch(name -> NAME.matcher(name).matches());
    }

    /** A damaged list costs only its damaged lines: their files are made again, and never deleted. */
    static List<Item> parse(byte[] bytes) {
        List<String> lines = new String(bytes, UTF_8).lines().toList();
        if (lines.isEmpty() || !lines.get(0).equals(FORMAT)) {
            return List.of();
        }
        return lines.stream()
                .map(line -> line.split("\t", -1))
                .filter(fields -> fields.length == 4 && isSafe(fields[0]))
                .map(fields -> new Item(fields[0], fields[2], fields[3], fields[1]))
                .toList();
    }

    static byte[] bytes(Collection<Item> items) {
        StringBuilder text = new StringBuilder(FORMAT).append('\n');
        items.forEach(item -> text.append(String.join("\t", item.path(), item.sum(), item.group(), item.stamp()))
                .append('\n'));
        return text.toString().getBytes(UTF_8);
    }
}
