package herald.app;

import herald.app.OutboxTask.Kind;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import herald.remote.ItemContent;
import herald.remote.journal.JournalEntry;
import herald.remote.journal.OutboxJournal;
import herald.remote.login.RemoteService;
import herald.remote.upload.ArchiveUpload;
import herald.remote.wiki.WikiUpdate;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides which items are due and finds the route of each. Planning writes nothing. */
final class PostPlanner {
    private final Outbox outbox;
    private final Destinations where;
    private final PostRouter router;
    private final List<OutboxItem> items;
    private final List<PostRoute> due = new ArrayList<>();
    private final List<OutboxItem> past = new ArrayList<>();
    private final List<OutboxItem> left = new ArrayList<>();

    PostPlanner(Outbox outbox, List<OutboxItem> items, Destinations where, PostRouter router) {
        this.outbox = outbox;
        this.items = items;
        this.where = where;
        this.router = router;
        for (OutboxItem item : items) {
            Optional<PostRoute> route = routeOf(item);
            if (outbox.isDone(item) && route.filter(this::hasMoved).isEmpty()) {
                continue;
            }
            if (route.isPresent() && outbox.isPast(item)) {
                past.add(item);
            } else if (route.isPresent()) {
                due.add(route.get());
            } else if (item.kind() == Kind.DELETE || (item.latest() && item.isForHerald())) {
                left.add(item);
            }
        }
    }

    List<PostRoute> due() {
        return due;
    }

    Set<String> signatures() {
        return due.stream().map(PostRoute::signature).collect(Collectors.toSet());
    }

    /** Whether the plan still matches what the moderator was shown: nothing else is due, and each item shown is still due or done. */
    boolean agreesWith(Set<String> shown) {
        Set<String> present = items.stream()
                .flatMap(item -> routeOf(item).stream())
                .map(PostRoute::signature)
                .collect(Collectors.toSet());
        return shown.containsAll(signatures()) && present.containsAll(shown);
    }

    /** Whether some older items are missing from the journal, so that a first run would treat them as sent by hand. */
    boolean leavesOutThePast() {
        return !past.isEmpty();
    }

    boolean hasItemInDoubt() {
        return due.stream().anyMatch(route -> outbox.stateOf(route.item()) == OutboxTask.State.IN_DOUBT);
    }

    /** Records the first run for all readers whom Herald can reach. After this, no item for them is assumed to be sent by hand. */
    void recordFirstRun() {
        outbox.beginJournal(items);
        if (router.forum(true)
                .filter(service -> router.problemWith(service).isEmpty())
                .isPresent()) {
            outbox.begin(Outbox.readers(null), itemsFor(null));
        }
        for (PlayerId player : where.addresses().players()) {
            if (router.serviceFor(player)
                    .filter(service -> router.problemWith(service).isEmpty())
                    .isPresent()) {
                outbox.begin(Outbox.readers(player), itemsFor(player));
            }
        }
    }

    List<Message> lines() throws IOException {
        List<Message> lines = new ArrayList<>();
        for (PostRoute route : due) {
            lines.add(Message.of("remote.plan.line")
                    .with("what", route.item().title())
                    .with("where", route.shown())
                    .with("detail", detail(route)));
        }
        return lines;
    }

    List<Message> notes() {
        List<Message> notes = new ArrayList<>();
        left.stream()
                .filter(item -> item.kind() == Kind.DELETE)
                .map(OutboxItem::title)
                .forEach(notes::add);
        if (!past.isEmpty()) {
            notes.add(Message.of("remote.plan.past").with("count", past.size()));
        }
        if (left.stream().anyMatch(item -> item.kind() == Kind.POST || item.kind() == Kind.EDIT)) {
            String why = where.forum().isPresent() ? "webhook" : where.thread().isPresent() ? "engine" : "thread";
            notes.add(Message.of("remote.left." + why).with("engine", where.engine()));
        }
        List<PlayerId> unreached = left.stream()
                .flatMap(item -> Stream.ofNullable(item.to()))
                .distinct()
                .toList();
        if (!unreached.isEmpty()) {
            notes.add(Message.of("remote.left.private").with("players", Listing.and(unreached)));
        }
        return notes;
    }

    List<Message> problems() {
        return due.stream()
                .flatMap(route -> router.problemWith(route.service()).stream())
                .distinct()
                .toList();
    }

    private Optional<PostRoute> routeOf(OutboxItem item) {
        return item.isForHerald() ? router.route(item, outbox.journal().mark(item.key())) : Optional.empty();
    }

    /** Whether the archive, the wiki or the standings must be sent again because the destination has changed. */
    private boolean hasMoved(PostRoute route) {
        return route.item().replaces()
                && router.problemWith(route.service()).isEmpty()
                && outbox.journal()
                        .get(route.item().key())
                        .filter(entry -> entry.state() == JournalEntry.State.SENT
                                && !entry.destination().equals(route.destination()))
                        .isPresent();
    }

    private List<OutboxItem> itemsFor(@Nullable PlayerId player) {
        return items.stream().filter(item -> Objects.equals(item.to(), player)).toList();
    }

    private Optional<Message> detail(PostRoute route) throws IOException {
        OutboxItem item = route.item();
        OutboxJournal journal = outbox.journal();
        if (item.kind() == Kind.ARCHIVE) {
            ArchiveUpload upload = new ArchiveUpload(item.files().get(0), route.destination(), journal);
            return Optional.of(Message.of("remote.plan.files")
                    .with("changed", upload.changed().size())
                    .with("withdrawn", upload.withdrawn().size()));
        }
        if (item.kind() == Kind.WIKI) {
            WikiUpdate update = new WikiUpdate(where.wiki().orElseThrow(), item.files(), journal);
            return Optional.of(Message.of("remote.plan.pages").with("count", update.changedPages()));
        }
        if (outbox.stateOf(item) == OutboxTask.State.IN_DOUBT) {
            return Optional.of(Message.of("remote.plan.in-doubt"));
        }
        boolean edited = item.replaces()
                && journal.get(item.key())
                        .filter(entry ->
                                !entry.id().isEmpty() && entry.destination().equals(route.destination()))
                        .isPresent();
        if (edited) {
            return Optional.of(Message.of("remote.plan.edit"));
        }
        long pages = item.files().stream().filter(ItemContent::isPage).count();
        int pictures = item.files().size() - (int) pages;
        if (pages > 0 && route.service() != RemoteService.FORUM) {
            return Optional.of(Message.of("remote.plan.own-page").with("count", pictures));
        }
        return Optional.of(Message.of("remote.plan.pictures").with("count", pictures))
                .filter(any -> pictures > 0);
    }
}
