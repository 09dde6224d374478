package herald.remote.board;

import herald.remote.RemoteRefusal;
import java.io.IOException;
import java.time.Duration;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jsoup.nodes.Element;

/** Pages through a thread or a folder by its numbered page links, which every theme and language has. */
record NumberedPages(BoardAccount account) {
    /** The pause between pages, so that reading a long thread does not overload a small server. */
    private static final Duration BETWEEN_PAGES = Duration.ofMillis(250);

    private static final int MOST_PAGES = 2000;

    interface Visitor {
        /** Returns whether to go on. */
        boolean visit(BoardPage page) throws IOException;
    }

    /** Goes from the first page to the last. */
    void forwards(BoardPage first, Visitor visitor) throws IOException {
        BoardPage page = first;
        for (int number = 2; visitor.visit(page) && links(page).containsKey(number); number++) {
            page = turnTo(number, page);
        }
    }

    /**
     * Goes from the last page to the first. This finds the newest posts first, and misses none if a post is deleted meanwhile, since the
     * others then move to pages that have not been read yet.
     */
    void backwards(BoardPage first, Visitor visitor) throws IOException {
        NavigableMap<Integer, String> links = links(first);
        int last = links.isEmpty() ? 1 : links.lastKey();
        BoardPage page = last == 1 ? first : turnTo(last, first);
        for (int number = last - 1; visitor.visit(page) && number > 0; number--) {
            page = number == 1 ? first : turnTo(number, page);
        }
    }

    private BoardPage turnTo(int number, BoardPage from) throws IOException {
        String address = links(from).get(number);
        if (number > MOST_PAGES) {
            throw RemoteRefusal.stop(account.session().say("too-many-pages").with("most", MOST_PAGES));
        }
        if (address == null) {
            throw account.refusal(from);
        }
        account.session().pauseUntil(from.received().plus(BETWEEN_PAGES));
        return account.open(address);
    }

    private NavigableMap<Integer, String> links(BoardPage page) {
        NavigableMap<Integer, String> links = new TreeMap<>();
        for (Element link : page.html().select(account.selectors().pageLinks())) {
            if (link.text().matches("[0-9]{1,6}")) {
                links.put(Integer.valueOf(link.text()), link.absUrl("href"));
            }
        }
        return links;
    }
}
