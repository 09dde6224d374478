package herald.app;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import herald.game.Step;
import herald.game.text.Message;
import herald.io.AtomicFile;
import herald.io.Checksum;
import herald.remote.MessageSource;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The messages in a campaign's folder {@code collected}, each under the step that was open when it came. The earlier text
 * of an edited message moves to a folder {@code earlier}, which is not imported.
 */
final class CollectedFiles implements MessageSource.Store {
    static final String FOLDER = "collected";

    private static final Pattern NAME = Pattern.compile("[\\w-]{1,100}\\.(html|json|eml|txt)");

    private final Path present;
    private final Set<Path> closed = new HashSet<>();

    /** The latest copy of each message, by its name. */
    private final Map<String, Path> latest = new TreeMap<>();

    private final List<Message> notes = new ArrayList<>();
    private int fetched;

    CollectedFiles(Path campaign, List<Step> closedSteps, Step open) throws IOException {
        Path root = campaign.resolve(FOLDER);
        present = root.resolve(open.toString());
        List<Path> folders = new ArrayList<>(
                closedSteps.stream().map(step -> root.resolve(step.toString())).toList());
        closed.addAll(folders);
        // After a step is reopened, the messages that came for later steps count for the reopened step.
        for (Path turn : entries(root)) {
            entries(turn).stream().filter(folder -> !closed.contains(folder)).forEach(folders::add);
        }
        folders.add(present);
        for (Path folder : folders) {
            for (Path file : entries(folder)) {
                String name = String.valueOf(file.getFileName());
                if (NAME.matcher(name).matches()) {
                    latest.put(name, file);
                }
            }
        }
    }

    @Override
    public boolean has(String name) {
        return latest.containsKey(name);
    }

    /** Stores a message. A disk failure is thrown unchecked, so that the source does not mistake it for a failure of its server. */
    @Override
    public void keep(String name, byte[] bytes) {
        if (!NAME.matcher(name).matches()) {
            throw new IllegalArgumentException("Not a message's name: " + name);
        }
        try {
            Path old = latest.get(name);
            byte[] before = old == null ? null : Files.readAllBytes(old);
            if (before != null && lines(before).equals(lines(bytes))) {
                return;
            }
            Path file = present.resolve(name);
            if (before != null && file.equals(old)) {
                AtomicFile.write(present.resolve("earlier").resolve(Checksum.of(before) + "-" + name), before);
            }
            AtomicFile.write(file, bytes);
            latest.put(name, file);
            fetched++;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Splits a message into lines for comparison, so that line endings changed by Git do not count as an edit by the sender. */
    private static List<String> lines(byte[] message) {
        return new String(message, ISO_8859_1).lines().toList();
    }

    @Override
    public void note(Message note) {
        notes.add(note);
    }

    List<Message> notes() {
        return List.copyOf(notes);
    }

    int fetched() {
        return fetched;
    }

    /** Returns all messages for the open step, not only the new ones, so that the next run imports what a killed run fetched. */
    List<Path> toImport() {
        return latest.values().stream()
                .filter(file -> !closed.contains(file.getParent()))
                .toList();
    }

    private static List<Path> entries(Path folder) throws IOException {
        try (Stream<Path> entries = Files.isDirectory(folder) ? Files.list(folder) : Stream.empty()) {
            return entries.sorted().toList();
        }
    }
}
