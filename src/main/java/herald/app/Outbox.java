package herald.app;

import herald.game.table.Faults;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import herald.publish.IndexedPost;
import herald.remote.journal.JournalEntry;
import herald.remote.journal.JournalEntry.State;
import herald.remote.journal.OutboxJournal;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compares the items in a campaign's output with the journal, to find which have been sent. */
final class Outbox {
    private static final String FIRST = "first ";
    private static final String ANYONE = "record";

    private final OutboxJournal journal;
    private final OutboxItems items;
    private final List<IndexedPost> posts;

    Outbox(OpenCampaign open, Path out, List<IndexedPost> posts) throws IOException {
        this.posts = posts;
        journal = OutboxJournal.of(open.root());
        items = new OutboxItems(
                new OutputFolder(out, open.root()).path(),
                new PostEditions(open.campaign().chronicle(open.ledger(), new Faults())),
                journal,
                open.context().narrator());
    }

    OutboxJournal journal() {
        return journal;
    }

    List<OutboxItem> published() throws IOException {
        return items.published(posts);
    }

    List<OutboxItem> reminders(Instant now) {
        return items.reminders(now);
    }

    /** Lists the tasks for a moderator who posts by hand. Until he first ticks an item, the list starts at the last publication. */
    List<OutboxTask> tasks(List<OutboxItem> all) {
        boolean begun = journal.get(FIRST + ANYONE).isPresent();
        return all.stream()
                .filter(item -> item.latest()
                        || stateOf(item) == OutboxTask.State.IN_DOUBT
                        || (begun && !isDone(item) && isNeeded(item)))
                .map(item -> new OutboxTask(
                        item.id(),
                        item.kind(),
                        item.title(),
                        item.subject(),
                        item.to(),
                        item.text(),
                        item.files(),
                        stateOf(item)))
                .toList();
    }

    /** Whether an older unsent item stays listed. Many moderators never send the optional private messages, which would pile up. */
    private static boolean isNeeded(OutboxItem item) {
        return item.kind() != OutboxTask.Kind.OPTIONAL_PRIVATE;
    }

    List<OutboxTask> tick(List<String> ids, boolean done, Instant now) throws IOException {
        List<OutboxItem> published = published();
        List<OutboxItem> list =
                published.stream().anyMatch(item -> ids.contains(item.id())) ? published : reminders(now);
        List<OutboxItem> ticked =
                list.stream().filter(item -> ids.contains(item.id())).toList();
        if (ticked.size() < ids.size()) {
            throw new RefusedException(Message.of("remote.tick.gone"));
        }
        beginJournal(published);
        ticked.stream()
                .filter(item -> done != isDone(item))
                .forEach(item -> record(item, done ? State.BY_HAND : State.UNSENT));
        return tasks(list);
    }

    /** Records an item's state. The id of Herald's own standings post is kept, so that Herald can go on editing that post. */
    private void record(OutboxItem item, State state) {
        Optional<JournalEntry> earlier = journal.get(item.key()).filter(entry -> item.replaces());
        journal.record(JournalEntry.of(
                item.key(),
                state,
                item.version(),
                earlier.map(JournalEntry::destination).orElse(""),
                earlier.map(JournalEntry::id).orElse("")));
    }

    /** Whether Herald takes the item as sent by hand, because it is older than the first run for its readers. */
    boolean isPast(OutboxItem item) {
        return !item.latest()
                && journal.get(item.key()).isEmpty()
                && journal.get(FIRST + readers(item.to())).isEmpty();
    }

    /**
     * Returns the journal's name for an item's readers: the public or one player. Each has a separate first run, because a player's channel
     * may be set up later.
     */
    static String readers(@Nullable PlayerId player) {
        return player == null ? "post" : "message to " + player.name();
    }

    /** Starts the journal when the moderator first records anything. Items older than the last publication count as sent by hand. */
    void beginJournal(List<OutboxItem> published) {
        begin(ANYONE, published);
    }

    /** Records the first run for these readers, and that their older items were sent by hand. */
    void begin(String readers, List<OutboxItem> theirs) {
        if (journal.get(FIRST + readers).isEmpty()) {
            Stream<JournalEntry> past = theirs.stream()
                    .filter(item -> isPast(item) && !isDone(item))
                    .map(item -> JournalEntry.of(item.key(), State.PAST, item.version(), "", ""));
            journal.record(Stream.concat(past, Stream.of(JournalEntry.of(FIRST + readers, State.SENT, "", "", "")))
                    .toList());
        }
    }

    boolean isDone(OutboxItem item) {
        OutboxTask.State state = stateOf(item);
        return state == OutboxTask.State.SENT || state == OutboxTask.State.TICKED;
    }

    OutboxTask.State stateOf(OutboxItem item) {
        JournalEntry entry = journal.get(item.key()).orElse(null);
        if (entry == null) {
            // A post that was sent whole gains parts if the forum's limit is lowered later.
            boolean sentWhole =
                    !item.replaces() && SentParts.around(item.key(), journal).isWhole();
            return sentWhole ? OutboxTask.State.SENT : OutboxTask.State.TO_SEND;
        }
        if (entry.state() == State.SENDING
                && item.source() != null
                && entry.id().isEmpty()) {
            return OutboxTask.State.IN_DOUBT;
        }
        if (!entry.isDone() || (item.replaces() && !entry.version().equals(item.version()))) {
            return OutboxTask.State.TO_SEND;
        }
        return entry.state() == State.SENT ? OutboxTask.State.SENT : OutboxTask.State.TICKED;
    }
}
