package herald.app;

import herald.game.text.Message;
import herald.remote.AddressedItem;
import herald.remote.Delivery;
import herald.remote.PublicChannel;
import herald.remote.PublicItem;
import herald.remote.RemoteRefusal;
import herald.remote.journal.ItemSender;
import herald.remote.journal.JournalEntry;
import herald.remote.journal.JournalEntry.State;
import herald.remote.journal.OutboxJournal;
import herald.remote.login.RemoteService;
import herald.remote.login.UserEnvironment;
import herald.remote.upload.ArchiveUpload;
import herald.remote.wiki.WikiUpdate;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Sends the items in order. A failure holds back the items that depend on it: everything after the archive, the later items for the same
 * readers, and all items for a server that has refused Herald or does not answer.
 */
final class PostRunner {
    private final OutboxJournal journal;
    private final Destinations where;
    private final Connections connections;
    private final ItemSender.Doubt doubt;
    private final ProgressListener progress;
    private final List<Message> sent = new ArrayList<>();
    private final List<Message> notes = new ArrayList<>();
    private final List<Message> failures = new ArrayList<>();
    private final Set<String> stopped = new HashSet<>();

    private PostRunner(
            OutboxJournal journal,
            Destinations where,
            Connections connections,
            ItemSender.Doubt doubt,
            ProgressListener progress) {
        this.journal = journal;
        this.where = where;
        this.connections = connections;
        this.doubt = doubt;
        this.progress = progress;
    }

    static Posted run(
            List<PostRoute> routes,
            OutboxJournal journal,
            Destinations where,
            UserEnvironment environment,
            PostOptions options,
            ProgressListener progress) {
        Predicate<String> recorded =
                id -> journal.startingWith("").anyMatch(entry -> entry.id().equals(id));
        try (Connections connections = new Connections(where, environment, progress, recorded)) {
            return new PostRunner(journal, where, connections, options.inDoubt().doubt, progress).sendAll(routes);
        }
    }

    private Posted sendAll(List<PostRoute> routes) {
        for (PostRoute route : routes) {
            boolean held = stopped.contains(serverOf(route)) || stopped.contains(queueOf(route));
            if (!held && !attempt(route) && route.service() == RemoteService.UPLOAD) {
                break;
            }
        }
        if (sent.size() < routes.size()) {
            failures.add(Message.of("remote.post.unsent").with("count", routes.size() - sent.size()));
        }
        return new Posted(List.copyOf(sent), notes.stream().distinct().toList(), List.copyOf(failures));
    }

    private boolean attempt(PostRoute route) {
        Message why;
        try {
            Delivery delivery = send(route);
            Message line = Message.of("remote.post.sent")
                    .with("what", route.item().title())
                    .with("url", delivery.url());
            sent.add(line);
            progress.sent(line);
            notes.addAll(delivery.notes());
            return true;
        } catch (RemoteRefusal refused) {
            why = refused.why();
            if (refused.scope() == RemoteRefusal.Scope.SERVER) {
                stopped.add(serverOf(route));
            }
        } catch (IOException noAnswer) {
            why = Message.of("remote.post.no-answer");
            stopped.add(serverOf(route));
        }
        if (!route.item().replaces()) {
            stopped.add(queueOf(route));
        }
        failures.add(Message.of("remote.post.failed")
                .with("what", route.item().title())
                .with("why", why));
        return false;
    }

    private Delivery send(PostRoute route) throws IOException {
        OutboxItem item = route.item();
        ItemSender sender = new ItemSender(journal, item.key(), item.version(), route.destination(), doubt);
        AddressedItem message = route.message();
        if (message != null) {
            return sender.send(connections.messages(route.service()), message);
        }
        PublicItem post = route.post();
        if (post != null) {
            PublicChannel thread = connections.thread(route.service());
            return item.replaces() ? sender.postOrEdit(thread, post) : sender.post(thread, post);
        }
        return synchronise(route);
    }

    /** Updates the archive or the wiki. Each file is recorded in the journal, and the item is done when all its files are. */
    private Delivery synchronise(PostRoute route) throws IOException {
        OutboxItem item = route.item();
        JournalEntry entry = JournalEntry.of(item.key(), State.SENDING, item.version(), route.destination(), "");
        List<Message> remarks = List.of();
        if (route.service() == RemoteService.WIKI) {
            journal.record(entry);
            remarks = connections.update(new WikiUpdate(where.wiki().orElseThrow(), item.files(), journal));
        } else {
            ArchiveUpload upload = new ArchiveUpload(item.files().get(0), route.destination(), journal);
            if (journal.get(item.key())
                    .filter(last -> last.state() == State.BY_HAND)
                    .isPresent()) {
                upload.distrustJournal();
            }
            journal.record(entry);
            connections.upload(upload);
        }
        journal.record(entry.become(State.SENT));
        return new Delivery("", "", remarks);
    }

    /** Names a route's server. Discord's webhook and bot count as two, because they have separate credentials and may fail separately. */
    private static String serverOf(PostRoute route) {
        return route.service() + (route.service() == RemoteService.DISCORD && route.message() != null ? " bot" : "");
    }

    private static String queueOf(PostRoute route) {
        return route.item().source() == null
                ? route.item().key()
                : Outbox.readers(route.item().to());
    }
}
