package herald.remote.journal;

import herald.game.text.Message;
import herald.remote.AddressedItem;
import herald.remote.Delivery;
import herald.remote.DeliveryCheck;
import herald.remote.PrivateChannel;
import herald.remote.PublicChannel;
import herald.remote.PublicItem;
import herald.remote.RemoteRefusal;
import herald.remote.journal.JournalEntry.State;
import java.io.IOException;
import java.time.Instant;
import java.util.Optional;

/**
 * Sends an item exactly once. The journal records it as being sent before any request is made. If a later run finds it in that state, the
 * channel is searched for it before anything else is done.
 *
 * @param key the item's name in the journal
 */
public record ItemSender(OutboxJournal journal, String key, String version, String destination, Doubt doubt) {
    /** The moderator's decision about an item when the channel cannot tell whether it arrived. */
    public enum Doubt {
        UNRESOLVED,
        ARRIVED,
        RESEND
    }

    private interface Sending {
        Delivery run() throws IOException;
    }

    private interface Search {
        DeliveryCheck since(Instant tried) throws IOException;
    }

    public Delivery post(PublicChannel channel, PublicItem item) throws IOException {
        return once(() -> channel.post(item), tried -> channel.find(item, tried));
    }

    public Delivery send(PrivateChannel channel, AddressedItem item) throws IOException {
        return once(() -> channel.send(item), tried -> channel.find(item, tried));
    }

    /** Edits the item's earlier post, or posts it if there is none. */
    public Delivery postOrEdit(PublicChannel channel, PublicItem item) throws IOException {
        Optional<JournalEntry> earlier =
                journal.get(key).filter(entry -> entry.destination().equals(destination));
        String id = earlier.map(JournalEntry::id).orElse("");
        if (id.isEmpty()
                && earlier.filter(entry -> entry.state() == State.SENDING || entry.state() == State.SENT)
                        .isPresent()) {
            Optional<Delivery> found = lookFor(earlier.get(), tried -> channel.find(item, tried));
            if (found.isPresent() && earlier.get().version().equals(version)) {
                return found.get();
            }
            id = found.map(Delivery::id).orElse("");
        }
        if (!id.isEmpty()) {
            Delivery post = Delivery.of(id, "");
            try {
                return recorded(id, () -> channel.edit(post, item));
            } catch (RemoteRefusal refused) {
                if (refused.scope() != RemoteRefusal.Scope.POST_GONE) {
                    throw refused;
                }
            }
        }
        return recorded("", () -> channel.post(item));
    }

    private Delivery once(Sending sending, Search search) throws IOException {
        Optional<JournalEntry> open = journal.get(key).filter(entry -> entry.state() == State.SENDING);
        Optional<Delivery> found = open.isPresent() ? lookFor(open.get(), search) : Optional.empty();
        return found.isPresent() ? found.get() : recorded("", sending);
    }

    private Optional<Delivery> lookFor(JournalEntry entry, Search search) throws IOException {
        DeliveryCheck check = entry.destination().equals(destination)
                ? search.since(entry.time())
                : new DeliveryCheck.CannotTell(Message.of("remote.doubt.moved"));
        if (check instanceof DeliveryCheck.Arrived arrived) {
            Delivery found = arrived.delivery();
            journal.record(JournalEntry.of(key, State.SENT, entry.version(), destination, found.id()));
            return Optional.of(found);
        }
        if (check instanceof DeliveryCheck.CannotTell unknown && doubt != Doubt.RESEND) {
            if (doubt == Doubt.UNRESOLVED) {
                throw RemoteRefusal.ofItem(Message.of("remote.doubt").with("why", unknown.why()));
            }
            journal.record(entry.become(State.BY_HAND));
            return Optional.of(Delivery.of("", ""));
        }
        return Optional.empty();
    }

    private Delivery recorded(String id, Sending sending) throws IOException {
        JournalEntry entry = JournalEntry.of(key, State.SENDING, version, destination, id);
        journal.record(entry);
        try {
            Delivery delivery = sending.run();
            journal.record(JournalEntry.of(
                    key, State.SENT, version, destination, delivery.id().isEmpty() ? id : delivery.id()));
            return delivery;
        } catch (RemoteRefusal refused) {
            journal.record(entry.become(State.UNSENT));
            throw refused;
        }
    }
}
