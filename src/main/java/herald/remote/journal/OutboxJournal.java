package herald.remote.journal;

import static java.nio.charset.StandardCharsets.UTF_8;

import herald.game.text.Digest;
import herald.game.text.Message;
import herald.game.text.Spelling;
import herald.io.AtomicFile;
import herald.remote.RemoteRefusal;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The file {@code outbox/journal.txt} of a campaign. Its first line gives the format and a random name. Each further line
 * is an entry, with tabs between state, key, version, destination, id and time, and replaces any earlier one of its key.
 * The caller must hold the campaign's lock.
 */
public final class OutboxJournal {
    public static final String FOLDER = "outbox";

    private static final int FORMAT = 1;
    private static final Pattern HEADER = Pattern.compile("\\W?Herald outbox (\\d{1,6}) (\\S+).*");
    private static final int FIELDS = 6;
    private static final String BLANK = "-";

    /** The characters of a mark. They cannot spell words, and none is easily mistaken for another. */
    private static final String MARK_SIGNS = "23456789bcdfghjkmnpqrstvwxz";

    private static final int MARK_LENGTH = 8;

    private final Path file;
    private final Map<String, JournalEntry> entries = new LinkedHashMap<>();
    private String name = UUID.randomUUID().toString();
    private boolean rewritten;

    private OutboxJournal(Path file) {
        this.file = file;
    }

    /** Reads the journal, and writes nothing. A damaged one is refused, since guessing could repeat a post. */
    public static OutboxJournal of(Path campaign) throws IOException {
        OutboxJournal journal = new OutboxJournal(campaign.resolve(FOLDER).resolve("journal.txt"));
        if (Files.exists(journal.file)) {
            journal.read(new String(Files.readAllBytes(journal.file), UTF_8));
        }
        return journal;
    }

    public Optional<JournalEntry> get(String key) {
        return Optional.ofNullable(entries.get(key));
    }

    public Stream<JournalEntry> startingWith(String prefix) {
        return List.copyOf(entries.values()).stream()
                .filter(entry -> entry.key().startsWith(prefix));
    }

    /** The mark by which an item is recognised on a forum. No other campaign's item has it. */
    public String mark(String key) {
        BigInteger rest = new BigInteger(new Digest().add(name).add(key).hex(), 16);
        BigInteger base = BigInteger.valueOf(MARK_SIGNS.length());
        StringBuilder mark = new StringBuilder();
        for (; mark.length() < MARK_LENGTH; rest = rest.divide(base)) {
            mark.append(MARK_SIGNS.charAt(rest.mod(base).intValue()));
        }
        return mark.toString();
    }

    public void record(JournalEntry entry) {
        record(List.of(entry));
    }

    /** Writes the entries to disk before returning. A failure is unchecked, so that it is not mistaken for a network failure. */
    public void record(List<JournalEntry> added) {
        if (added.isEmpty()) {
            return;
        }
        try {
            if (!rewritten) {
                // This drops the entries that were replaced, and any line that a killed run left unfinished.
                String header = "Herald outbox " + FORMAT + " " + name + "\n";
                AtomicFile.write(file, (header + lines(entries.values())).getBytes(UTF_8));
                rewritten = true;
            }
            AtomicFile.append(file, lines(added).getBytes(UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        added.forEach(entry -> entries.put(entry.key(), entry));
    }

    private void read(String text) throws RemoteRefusal {
        List<String> lines = text.lines().toList();
        Matcher header = HEADER.matcher(lines.isEmpty() ? "" : lines.get(0));
        if (!header.matches()) {
            throw damaged(1);
        }
        if (Integer.parseInt(header.group(1)) > FORMAT) {
            throw RemoteRefusal.stop(Message.of("remote.journal.newer").with("file", file.toString()));
        }
        name = header.group(2);
        for (int i = 1; i < lines.size(); i++) {
            Optional<JournalEntry> entry = parse(lines.get(i));
            boolean cutShort = i == lines.size() - 1 && !text.endsWith("\n");
            if (entry.isEmpty() && !cutShort && !lines.get(i).isBlank()) {
                throw damaged(i + 1);
            }
            entry.ifPresent(one -> entries.put(one.key(), one));
        }
    }

    private RemoteRefusal damaged(int line) {
        return RemoteRefusal.stop(Message.of("remote.journal.damaged")
                .with("file", file.toString())
                .with("line", Integer.toString(line)));
    }

    /** Parses one line. The time is the last field, so a line that was truncated anywhere fails to parse. */
    private static Optional<JournalEntry> parse(String line) {
        List<String> fields = Stream.of(line.strip().split("\t", -1))
                .map(field -> field.equals(BLANK) ? "" : field)
                .toList();
        try {
            return Stream.of(JournalEntry.State.values())
                    .filter(state -> fields.size() == FIELDS
                            && Spelling.slug(state.name()).equals(fields.get(0)))
                    .findFirst()
                    .map(state -> new JournalEntry(
                            fields.get(1),
                            state,
                            fields.get(2),
                            fields.get(3),
                            fields.get(4),
                            Instant.parse(fields.get(5))));
        } catch (DateTimeParseException noTime) {
            return Optional.empty();
        }
    }

    private static String lines(Collection<JournalEntry> entries) {
        return entries.stream()
                .map(entry -> Stream.of(
                                Spelling.slug(entry.state().name()),
                                entry.key(),
                                entry.version(),
                                entry.destination(),
                                entry.id(),
                                entry.time().toString())
                        .map(field -> field.isEmpty() ? BLANK : field.replaceAll("\\p{Cntrl}", " "))
                        .collect(Collectors.joining("\t", "", "\n")))
                .collect(Collectors.joining());
    }
}
