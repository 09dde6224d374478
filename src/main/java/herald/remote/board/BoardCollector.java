package herald.remote.board;

import herald.game.text.Digest;
import herald.remote.MessageSource;
import herald.remote.RemoteRefusal;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.jspecify.annotations.Nullable;

/**
 * One run of collecting from the thread and the inbox.
 *
 * @param since when the last step closed, or null if none has
 * @param isPlayer whether a member may send orders. Nobody else's private messages are opened
 */
record BoardCollector(
        BoardAccount account,
        BoardThread thread,
        Predicate<String> isPlayer,
        @Nullable Instant since,
        MessageSource.Store store) {

    private static final Pattern POST_IN_FEED = Pattern.compile("#(?:p|msg)(\\d+)$");

    /** The tolerance for comparing times, since most times are shown only to the minute. */
    private static final Duration ROUNDING = Duration.ofMinutes(1);

    private record FeedTimes(String sent, String changed) {}

    void collect() throws IOException {
        BoardPage first = thread.firstPage();
        List<ShownMessage> posts = thread.posts(first, post -> false);
        BoardClock clock =
                account.software().clock(account, first).seeing(posts.stream().map(ShownMessage::sent));
        Map<String, FeedTimes> exact = exactTimes(first);
        for (ShownMessage post : posts) {
            keepPost(post, exact.get(post.number()), clock);
        }
        new BoardCollector(account, thread, isPlayer, since == null ? begun(posts, clock) : since, store)
                .collectMessages(clock);
    }

    /** Returns when the thread began. Any orders in an earlier private message belong to another game. */
    private static @Nullable Instant begun(List<ShownMessage> posts, BoardClock clock) {
        return posts.stream()
                .map(post -> clock.instant(post.sent()).orElse(Instant.EPOCH))
                .min(Comparator.naturalOrder())
                .orElse(null);
    }

    /** Stores a post. An old post is stored only if it was stored before, so that the store can detect an edit. */
    private void keepPost(ShownMessage post, @Nullable FeedTimes exact, BoardClock clock) throws IOException {
        String name = "post-" + post.number() + ".html";
        String sent = exact == null ? post.sent() : exact.sent();
        Element body = account.isOwn(post) ? PostMark.withoutMarkedParts(post.body()) : post.body();
        String marked = exact == null || exact.changed().equals(sent) ? post.edited() : exact.changed();
        // If MyBB has merged the moderator's post with one of Herald's, the edits are Herald's and are ignored.
        String edited = account.isOwn(post) && PostMark.isAnyIn(post.body()) ? "" : marked;
        if (!isHeralds(post) && (store.has(name) || !isOld(edited.isEmpty() ? sent : edited, clock))) {
            store.keep(
                    name,
                    CollectedPage.of(post, body, clock.plain(sent), clock.plain(edited))
                            .bytes(clock));
        }
    }

    /** Reads exact times, with seconds, from the board's feed. Many boards disable the feed, and the result is then empty. */
    private Map<String, FeedTimes> exactTimes(BoardPage first) throws RemoteRefusal {
        Optional<String> feed = account.software().feed(first, thread.number());
        Map<String, FeedTimes> times = new HashMap<>();
        if (feed.isPresent()) {
            for (Element entry : Jsoup.parse(account.session().get(feed.get()).body(), Parser.xmlParser())
                    .select("entry")) {
                Matcher post = POST_IN_FEED.matcher(entry.select("> link").attr("href"));
                String sent = entry.select("> published").text();
                if (post.find() && !sent.isEmpty()) {
                    times.put(
                            post.group(1),
                            new FeedTimes(sent, entry.select("> updated").text()));
                }
            }
        }
        return times;
    }

    private void collectMessages(BoardClock clock) throws IOException {
        BoardPage inbox = account.open(account.addresses().inbox());
        if (!MessageFolders.isFolder(inbox) && !account.complaint(inbox).isEmpty()) {
            store.note(account.session().say("no-inbox").with("words", account.complaint(inbox)));
            return;
        }
        if (inbox.has(account.selectors().fullInbox())) {
            store.note(account.session().say("inbox-full"));
        }
        Set<String> strangers = new TreeSet<>();
        BoardPage page = inbox;
        for (ListedMessage listed : new MessageFolders(account).list(inbox, message -> isOld(message.sent(), clock))) {
            if (isOld(listed.sent(), clock) || store.has(nameOf(listed.number()))) {
                continue;
            }
            if (isPlayer.test(listed.sender())) {
                page = listed.address().equals(page.address().toString()) ? page : account.open(listed.address());
                keepMessages(listed, page, clock);
            } else {
                strangers.add(listed.sender());
            }
        }
        strangers.forEach(sender -> store.note(account.session().say("stranger").with("name", sender)));
    }

    /** Stores the wanted messages on a page. SMF may show a whole conversation, of which the folder lists only the last message. */
    private void keepMessages(ListedMessage listed, BoardPage page, BoardClock clock) throws IOException {
        List<ShownMessage> shown = new MessageFolders(account).shownOn(page);
        if (shown.isEmpty()) {
            throw account.refusal(page);
        }
        for (ShownMessage message : shown) {
            // MyBB gives every message the number 0.
            String number = shown.size() == 1 ? listed.number() : message.number();
            boolean wanted = number.equals(listed.number())
                    || (isPlayer.test(message.author()) && !account.isOwn(message) && !isOld(message.sent(), clock));
            if (wanted && !isHeralds(message) && !store.has(nameOf(number))) {
                CollectedPage kept = CollectedPage.of(
                        message, message.body(), clock.plain(message.sent()), clock.plain(message.edited()));
                store.keep(nameOf(number), kept.anchoredAt("message-" + number).bytes(clock));
            }
        }
    }

    /** Whether Herald sent the message. A moderator who also plays receives his own report in his inbox. */
    private boolean isHeralds(ShownMessage message) {
        return account.isOwn(message)
                && !PostMark.withoutMarkedParts(message.body()).hasText();
    }

    /**
     * Returns a message's file name. It includes a digest of the board's address, because a stored message is not fetched again and a
     * campaign's previous board may have used the same number.
     */
    private String nameOf(String number) {
        String board = new Digest().add(account.session().absolute("")).hex().substring(0, 4);
        return "message-" + number + "-" + board + ".html";
    }

    private boolean isOld(String shown, BoardClock clock) {
        Instant closed = since;
        return closed != null
                && clock.instant(shown)
                        .filter(time -> time.plus(ROUNDING).isBefore(closed))
                        .isPresent();
    }
}
