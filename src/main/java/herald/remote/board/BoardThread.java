package herald.remote.board;

import herald.remote.RemoteRefusal;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Reads the campaign's thread. */
final class BoardThread {
    private final BoardAccount account;
    private final BoardAddresses addresses;
    private final URI given;
    private @Nullable String number;

    /**
     * Creates a reader for the thread.
     *
     * @param given any address of the thread, such as that of one of its pages or posts
     */
    BoardThread(BoardAccount account, URI given) {
        this.account = account;
        this.given = given;
        addresses = account.addresses();
    }

    /** Returns the thread's number. If the given address names only a post, the number is taken from the reply link on that page. */
    String number() throws RemoteRefusal {
        if (number == null) {
            number = addresses.threadNumberIn(given.toString()).orElse(null);
        }
        if (number == null) {
            BoardPage page = account.open(given.toString());
            number = page.html().select("a[href~=mode=reply|action=post;|newreply\\.php]").stream()
                    .filter(link -> !postsOn(page).isEmpty()
                            && link.closest(account.selectors().post().body()) == null)
                    .flatMap(link -> addresses.threadNumberIn(link.attr("href")).stream())
                    .findFirst()
                    .orElseThrow(() -> RemoteRefusal.stop(account.session().say("no-thread")));
        }
        return number;
    }

    /** Fills in one of the board's addresses. */
    String address(String pattern, String post) throws RemoteRefusal {
        return account.session().absolute(pattern.replace("{t}", number()).replace("{p}", post));
    }

    BoardPage firstPage() throws RemoteRefusal {
        return account.open(address(addresses.thread(), ""));
    }

    List<ShownMessage> postsOn(BoardPage page) {
        return account.selectors().post().readAll(page);
    }

    /** Returns the posts, starting with the last page. It stops after a page on which a post satisfies {@code enough}. */
    List<ShownMessage> posts(BoardPage first, Predicate<ShownMessage> enough) throws IOException {
        List<ShownMessage> posts = new ArrayList<>();
        new NumberedPages(account).backwards(first, page -> {
            List<ShownMessage> shown = postsOn(page);
            if (!page.has(account.selectors().post().whole())
                    || shown.stream().anyMatch(post -> post.author().isEmpty())) {
                throw account.refusal(page);
            }
            posts.addAll(shown);
            return shown.stream().noneMatch(enough);
        });
        return posts;
    }

    /** The moderator's post with that mark, or else another member's. */
    Optional<ShownMessage> marked(String mark) throws IOException {
        return posts(firstPage(), post -> account.isOwn(post) && post.carries(mark)).stream()
                .filter(post -> post.carries(mark))
                .max(Comparator.comparing(account::isOwn));
    }

    /** Finds the moderator's post with that mark. Its last known number is tried first, which avoids reading every page. */
    Optional<ShownMessage> ownPost(String mark, String lastSeenAs) throws IOException {
        if (lastSeenAs.matches("\\d+")) {
            Optional<ShownMessage> there = postsOn(account.open(address(addresses.post(), lastSeenAs))).stream()
                    .filter(post -> account.isOwn(post) && post.carries(mark))
                    .findFirst();
            if (there.isPresent()) {
                return there;
            }
        }
        return marked(mark).filter(account::isOwn);
    }
}
