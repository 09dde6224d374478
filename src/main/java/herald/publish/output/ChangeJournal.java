package herald.publish.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Keeps a batch's changes on disk until the moderator has seen the resulting checklist. A run writes its entry before it changes the
 * output, so if it is killed, the next run shows its tasks.
 */
public final class ChangeJournal {
    private static final String CREATED = "created ";
    private static final String CHANGED = "changed ";

    private final OutputStore folder;
    private final String journal;

    public ChangeJournal(Path folder, String batch) {
        this.folder = new OutputStore(folder);
        journal = OutputStore.STATE + batch + "-unshown";
    }

    public List<String> entries() {
        return folder.list(journal);
    }

    /** Records these changes, and returns them together with all earlier ones that have not been shown. */
    public FileChanges add(FileChanges changes) {
        if (!changes.changed().isEmpty()) {
            String text = Stream.concat(
                            changes.created().stream().map(CREATED::concat),
                            changes.changed().stream().map(CHANGED::concat))
                    .collect(Collectors.joining("\n"));
            folder.write(journal + "/" + Stamp.of(text), out -> out.write(text.getBytes(UTF_8)));
        }
        return new FileChanges(paths(CREATED), paths(CHANGED));
    }

    /** Deletes entries whose checklist has been shown. */
    public static void forget(Path folder, List<String> entries) {
        entries.forEach(new OutputStore(folder)::delete);
    }

    private Set<String> paths(String prefix) {
        return entries().stream()
                .flatMap(entry -> folder.read(entry).stream())
                .flatMap(bytes -> new String(bytes, UTF_8).lines())
                .filter(line -> line.startsWith(prefix))
                .map(line -> line.substring(prefix.length()))
                .collect(Collectors.toSet());
    }
}
