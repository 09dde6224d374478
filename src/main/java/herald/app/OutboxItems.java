package herald.app;

import static herald.app.SentParts.PART;

import herald.app.OutboxTask.Kind;
import herald.engine.history.Correction;
import herald.game.text.Digest;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.Narrator;
import herald.game.text.PlayerId;
import herald.game.text.Spelling;
import herald.io.Checksum;
import herald.io.TextFiles;
import herald.publish.IndexedPost;
import herald.publish.Publisher;
import herald.publish.context.Post;
import herald.publish.player.PrivatePages;
import herald.remote.journal.JournalEntry;
import herald.remote.journal.OutboxJournal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Turns the output into the items to send, in their order. */
record OutboxItems(Path output, PostEditions editions, OutboxJournal journal, Narrator narrator) {
    /** The same reminder is not sent again within this time. It is under a day, so that a daily script never misses one. */
    private static final Duration BETWEEN_REMINDERS = Duration.ofHours(20);

    List<OutboxItem> published(List<IndexedPost> posts) throws IOException {
        List<OutboxItem> items = new ArrayList<>(List.of(whole(Kind.ARCHIVE, List.of(output.resolve("site.zip")))));
        List<OutboxItem> messages = new ArrayList<>();
        for (IndexedPost post : posts) {
            if (post.kind() == Post.Kind.CORRECTION && post.to() == null) {
                items.addAll(1, deletions(post));
            }
            if (post.kind() == Post.Kind.STANDINGS || post.kind() == Post.Kind.RECORDS) {
                items.addAll(pinned(post));
            } else if (post.kind() != Post.Kind.BRIEF
                    && editions.otherFormsOf(post).noneMatch(this::wasSent)) {
                List<String> texts = texts(post);
                String name = new SentParts(journal, post.name() + " " + editions.of(post))
                        .toContinue(texts)
                        .name();
                (post.to() == null ? items : messages).addAll(parts(post, texts, name, name, attachments(post, posts)));
            }
        }
        List<Path> wiki = wikiFiles();
        if (!wiki.isEmpty()) {
            items.add(whole(Kind.WIKI, wiki));
        }
        items.addAll(messages);
        return items;
    }

    /** Returns a post's attachments. A player's private page shows the present position, so only his last report carries it. */
    private List<Path> attachments(IndexedPost post, List<IndexedPost> posts) {
        PlayerId player = post.to();
        if (player == null || !isReport(post)) {
            return post.attachments();
        }
        boolean last = posts.subList(posts.indexOf(post) + 1, posts.size()).stream()
                .noneMatch(later -> player.equals(later.to()) && isReport(later));
        Path page = output.resolve(PrivatePages.pathOf(player));
        return last && Files.isRegularFile(page)
                ? Stream.concat(post.attachments().stream(), Stream.of(page)).toList()
                : post.attachments();
    }

    private static boolean isReport(IndexedPost post) {
        return post.kind() == Post.Kind.SECRETS || post.kind() == Post.Kind.MESSAGE;
    }

    /** Returns the wiki's dump files. DokuWiki has no dump, so its front page, which changes with every step, is used instead. */
    private List<Path> wikiFiles() throws IOException {
        Path front = output.resolve("wiki/campaign.wiki");
        if (!Files.isRegularFile(front)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(front.getParent())) {
            List<Path> dumps = files.filter(
                            file -> String.valueOf(file.getFileName()).matches("import(\\.\\d+)?\\.xml"))
                    .sorted()
                    .toList();
            return dumps.isEmpty() ? List.of(front) : dumps;
        }
    }

    List<OutboxItem> reminders(Instant now) {
        List<OutboxItem> items = new ArrayList<>();
        for (IndexedPost post : Publisher.reminders(output)) {
            String name = post.name() + " " + post.gist();
            items.addAll(parts(
                    post,
                    texts(post),
                    name,
                    post.kind() == Post.Kind.REMINDER ? datedName(name, now) : name,
                    post.attachments()));
        }
        return items;
    }

    /** Appends the time of the first attempt to a reminder's name, so that a later reminder counts as a separate item. */
    private String datedName(String name, Instant now) {
        Pattern dated = Pattern.compile(Pattern.quote(name) + " at (\\d{1,12})" + PART + "\\d+");
        return name + " at "
                + journal.startingWith(name)
                        .flatMap(entry -> dated.matcher(entry.key())
                                .results()
                                .map(found -> Long.parseLong(found.group(1)))
                                .filter(made -> entry.state() == JournalEntry.State.SENDING
                                        || made > now.minus(BETWEEN_REMINDERS).getEpochSecond()))
                        .findFirst()
                        .orElse(now.getEpochSecond());
    }

    private List<OutboxItem> parts(
            IndexedPost post, List<String> texts, String idName, String keyName, List<Path> files) {
        Kind kind = switch (post.kind()) {
            case MESSAGE, ORDER_TEMPLATE, RECEIPT -> Kind.OPTIONAL_PRIVATE;
            default -> post.to() == null ? Kind.POST : Kind.PRIVATE;
        };
        return IntStream.rangeClosed(1, texts.size())
                .mapToObj(number -> new OutboxItem(
                        digest(idName + PART + number),
                        keyName + PART + number,
                        SentParts.version(texts, number),
                        kind,
                        editions.isLatest(post),
                        title(post, number),
                        texts.get(number - 1),
                        number == 1 ? files : List.of(),
                        post))
                .toList();
    }

    private static List<String> texts(IndexedPost post) {
        return post.parts().stream().map(TextFiles::read).toList();
    }

    /** Returns the items of a pinned post. If the post has shrunk, its spare parts are emptied so that no old figures stay visible. */
    private List<OutboxItem> pinned(IndexedPost post) throws IOException {
        List<OutboxItem> items = new ArrayList<>();
        for (int number = 1; number <= post.parts().size() || hasPost(post.name() + PART + number); number++) {
            String text = number <= post.parts().size()
                    ? TextFiles.read(post.parts().get(number - 1))
                    : narrator.say("remote.item.spare-part");
            List<Path> files = number == 1 ? post.attachments() : List.of();
            String key = post.name() + PART + number;
            String version = digest(text + checksums(files));
            items.add(new OutboxItem(
                    digest(key + version), key, version, Kind.EDIT, true, title(post, number), text, files, post));
        }
        return items;
    }

    private boolean wasSent(String name) {
        return new SentParts(journal, name).wasEverWhole();
    }

    private boolean hasPost(String key) {
        return journal.get(key).filter(entry -> !entry.id().isEmpty()).isPresent();
    }

    private OutboxItem whole(Kind kind, List<Path> files) throws IOException {
        String key = Spelling.slug(kind.name());
        String version = digest(checksums(files));
        return new OutboxItem(
                digest(key + version), key, version, kind, true, Message.of("remote.item", kind), "", files, null);
    }

    /** A deletion is listed for as long as its correction is the latest news or has not been posted. */
    private List<OutboxItem> deletions(IndexedPost notice) {
        Correction correction = editions.correctionOf(notice);
        String name = notice.name() + " " + editions.of(notice);
        boolean withdrawn = !correction.withdrawn().isEmpty();
        List<Message> titles = (withdrawn ? correction.withdrawn() : editions.takenBackBy(correction))
                .stream()
                        .filter(old -> !old.uneventful())
                        .map(old -> Message.of("remote.item.quoted")
                                .with("title", old.opening().title()))
                        .toList();
        if ((wasSent(name) && !editions.isLatest(notice)) || (titles.isEmpty() && !withdrawn)) {
            return List.of();
        }
        Path list = output.resolve("wiki/delete-withdrawn-" + correction.number() + ".txt");
        Message task = Message.of(withdrawn ? "publish.task.withdrawn" : "publish.task.taken-back")
                .with("posts", Listing.and(titles))
                .with("number", correction.number());
        Message title = Message.of("remote.item.delete")
                .with("task", task)
                .with("list", Files.exists(list) ? list.toString() : "");
        String key = "delete " + name + PART + 1;
        return List.of(new OutboxItem(
                digest(key), key, "1", Kind.DELETE, editions.isLatest(notice), title, "", List.of(), null));
    }

    private static Message title(IndexedPost post, int number) {
        return Message.of("remote.item.post")
                .with("subject", post.subject())
                .with("player", Optional.ofNullable(post.to()))
                .with("part", post.parts().size() > 1 || number > 1 ? number : 0);
    }

    private static String checksums(List<Path> files) throws IOException {
        StringBuilder sums = new StringBuilder();
        for (Path file : files) {
            sums.append(Checksum.of(file));
        }
        return sums.toString();
    }

    private static String digest(String text) {
        return new Digest().add(text).hex().substring(0, 16);
    }
}
