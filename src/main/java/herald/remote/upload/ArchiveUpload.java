package herald.remote.upload;

import herald.game.text.Digest;
import herald.game.text.Message;
import herald.io.Checksum;
import herald.remote.RemoteRefusal;
import herald.remote.journal.JournalEntry;
import herald.remote.journal.JournalEntry.State;
import herald.remote.journal.OutboxJournal;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.zip.ZipFile;

/** Uploads the archive's changed files to a host, and deletes the files that Herald sent but the archive no longer contains. */
public final class ArchiveUpload {
    /** A file that every archive has. A folder without it is assumed to hold none of Herald's files. */
    private static final String SIGN = "assets/herald.js";

    /** Matches the paths that an archive can contain. Only these are ever deleted, because the journal may come from a stranger. */
    private static final Pattern ARCHIVE_FILE =
            Pattern.compile("(?U)([\\w-][\\w -]*/)*[\\w-][\\w .-]*\\.(html|js|css|svg|png|gif|xml|ics|ttf|txt)");

    private static final String FILE = "file ";

    private final Path zip;
    private final String destination;
    private final OutboxJournal journal;
    private final String prefix;
    private final Map<String, String> checksums = new TreeMap<>();

    /** Prepares an upload. The files come from {@code site.zip}, which excludes anything that others have left in the output folder. */
    public ArchiveUpload(Path zip, String destination, OutboxJournal journal) throws IOException {
        this.zip = zip;
        this.destination = destination;
        this.journal = journal;
        prefix = FILE + new Digest().add(destination).hex().substring(0, 8) + " ";
        try (ZipFile archive = new ZipFile(zip.toFile())) {
            archive.stream().forEach(file -> checksums.put(file.getName(), Checksum.of(file.getSize(), file.getCrc())));
        }
    }

    public List<String> changed() {
        return checksums.keySet().stream()
                .filter(path -> journal.get(prefix + path)
                        .filter(entry -> entry.isDone() && entry.version().equals(checksums.get(path)))
                        .isEmpty())
                .toList();
    }

    public List<String> withdrawn() {
        return journal.startingWith(prefix)
                .filter(entry -> entry.state() != State.REMOVED)
                .map(entry -> entry.key().substring(prefix.length()))
                .filter(path -> !checksums.containsKey(path)
                        && ARCHIVE_FILE.matcher(path).matches())
                .toList();
    }

    /** Marks every file as unsent, because after a manual upload the journal no longer matches the host. */
    public void distrustJournal() {
        journal.record(journal.startingWith(prefix)
                .filter(JournalEntry::isDone)
                .map(entry -> entry.become(State.UNSENT))
                .toList());
    }

    public void send(FileHost host) throws IOException {
        boolean ours = host.has(SIGN);
        if (!ours && host.has("index.html")) {
            throw RemoteRefusal.stop(Message.of("remote.upload.taken").with("where", destination));
        }
        if (!ours) {
            journal.record(journal.startingWith(prefix)
                    .map(entry -> entry.become(State.REMOVED))
                    .toList());
        } else if (journal.startingWith(prefix).findAny().isEmpty()) {
            adoptEarlierFiles();
        }
        // Pages are uploaded last, so that no page appears before its maps.
        List<String> due = changed().stream()
                .sorted(Comparator.comparing((String path) -> !path.equals(SIGN))
                        .thenComparing(path -> path.endsWith(".html")))
                .toList();
        journal.record(due.stream().map(path -> entry(path, State.SENDING)).toList());
        try (ZipFile archive = new ZipFile(zip.toFile())) {
            for (String path : due) {
                try (InputStream content = archive.getInputStream(archive.getEntry(path))) {
                    host.put(path, content);
                }
                journal.record(entry(path, State.SENT));
            }
        }
        for (String path : withdrawn()) {
            journal.record(entry(path, State.SENDING));
            host.delete(path);
            journal.record(entry(path, State.REMOVED));
        }
    }

    /**
     * Copies the journal's entries from earlier addresses, for an archive whose address has changed, as when a drive gets a new letter. Any
     * file that Herald has ever sent may be there, and must be deleted if it is withdrawn.
     */
    private void adoptEarlierFiles() {
        journal.record(journal.startingWith(FILE)
                .filter(entry -> entry.state() != State.REMOVED && entry.key().length() > prefix.length())
                .map(entry -> entry(entry.key().substring(prefix.length()), State.UNSENT))
                .toList());
    }

    private JournalEntry entry(String path, State state) {
        return JournalEntry.of(prefix + path, state, checksums.getOrDefault(path, ""), "", "");
    }
}
