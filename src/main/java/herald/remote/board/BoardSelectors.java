package herald.remote.board;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;

/**
 * The CSS selectors for the parts of a board's pages in its stock theme. None depends on the board's language.
 *
 * @param loggedIn an element that is present only for a logged-in member
 * @param member that member's name
 * @param complaint the board's error message
 * @param notice the board's success message, which it shows before redirecting
 * @param approval the warning in the reply form that the post will be hidden until it is approved
 * @param fullInbox the warning that the inbox is full
 */
record BoardSelectors(
        String loggedIn,
        String member,
        String complaint,
        String notice,
        String approval,
        String fullInbox,
        String pageLinks,
        PostSelectors post,
        PostSelectors message,
        FolderSelectors folder) {

    /** A selector that matches nothing, for a part that a board does not have. */
    static final String NONE = ":not(*)";

    /**
     * The selectors for the parts of a post or message.
     *
     * @param held marks a post that awaits approval
     */
    record PostSelectors(String whole, String author, String sent, String edited, String body, String held) {
        /** Reads the page's posts, skipping the stubs with no text that deleted posts may leave. */
        List<ShownMessage> readAll(BoardPage page) {
            return page.html().select(whole).stream()
                    .filter(post -> post.selectFirst(body) != null)
                    .map(this::read)
                    .toList();
        }

        private ShownMessage read(Element post) {
            return new ShownMessage(
                    post.id(),
                    textOf(post, author),
                    timeIn(post, sent, edited),
                    timeIn(post, edited, NONE),
                    post.expectFirst(body),
                    post,
                    post.selectFirst(held) != null);
        }
    }

    /**
     * The selectors for a folder's list of messages.
     *
     * @param link the link to the message, whose text is the subject
     */
    record FolderSelectors(String row, String link, String sender, String sent) {
        private static final Pattern NUMBER = Pattern.compile("(?:[?&;]p=|pmid=|#msg)(\\d+)");

        List<ListedMessage> readAll(BoardPage page) {
            List<ListedMessage> listed = new ArrayList<>();
            for (Element line : page.html().select(row)) {
                Element subject = line.selectFirst(link);
                Matcher number = NUMBER.matcher(subject == null ? "" : subject.attr("href"));
                if (subject != null && number.find()) {
                    listed.add(new ListedMessage(
                            number.group(1),
                            textOf(line, sender),
                            subject.text(),
                            timeIn(line, sent, link + ", " + sender),
                            subject.absUrl("href")));
                }
            }
            return listed;
        }
    }

    private static String textOf(Element within, String selector) {
        return within.select(selector).stream()
                .filter(Element::hasText)
                .map(Element::text)
                .findFirst()
                .orElse("");
    }

    /** Returns the text that contains a time. Member names and edit reasons are removed, because they might be mistaken for a time. */
    private static String timeIn(Element within, String selector, String leftOut) {
        Element found = within.selectFirst(selector);
        if (found == null) {
            return "";
        }
        Element time = found.clone();
        time.select(leftOut).remove();
        time.select("a[href~=profile|user-], [class^=username], em").remove();
        // MyBB shows "2 hours ago", and has the date in a tooltip.
        time.select("span[title]").forEach(span -> span.text(span.attr("title")));
        String exact = time.select("time[datetime]").attr("datetime");
        return exact.isEmpty() ? time.text() : exact;
    }
}
