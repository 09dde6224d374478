package herald.inbox;

import herald.inbox.InboundMessage.Line;
import herald.inbox.InboundMessage.Role;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.select.Elements;
import org.jsoup.select.Evaluator;
import org.jsoup.select.Selector;

/**
 * A saved page of a thread or of private messages.
 *
 * @param posts empty if the page is from no forum that Herald knows
 * @param number the page's place in its thread, or 1 if it does not say
 * @param pagesInThread how many pages the thread has, according to the page's links
 */
record ForumPage(String file, List<InboundMessage> posts, int number, int pagesInThread) {
    private static final Pattern PAGE_OF = Pattern.compile("Page (\\d{1,4}) of (\\d{1,4})");
    private static final Pattern SENT = Pattern.compile("(?:Sent|\\bon): ?(.+?)(?: ?From:.*| ?».*)?$");

    private static final Pattern EDITED =
            Pattern.compile("(?i).*?(?:\\bon|modified:|edit(?:ed)? ?:|;) (.+?\\d:\\d\\d(?::\\d\\d)?(?: ?[ap]m)?)");
    private static final String PAGE_LINKS =
            ".pagination, .pageNav, .pagelinks, .ipsPagination, .ui-pagination, .pagenav";
    private static final String CURRENT_PAGE = "[class*=current], [class*=active], [class*=selected], [aria-current]";
    private static final String ATTACHMENT = "a[href*=download/file.php?id], a[href*=attachment.php],"
            + " a[href*=action=dlattach], a[href*=/attachments/], a.attachment, a.ipsAttachLink,"
            + " :is(.attachbox, .inline-attachment, .attachments, .message-attachments) img:not([class~=icon]), img.attachment";
    private static final String NOT_THE_POST =
            "blockquote:not(.postcontent, .messageText), .signature, .message-signature";

    private static final Map<String, Evaluator> SELECTORS = new ConcurrentHashMap<>();

    static ForumPage of(String file, Document page) {
        // phpBB repeats earlier messages under a private one.
        page.select("#topicreview").remove();
        PrintViews.rebuild(page);
        for (ForumSelectors forum : ForumSelectors.KNOWN) {
            Elements posts = page.select(forum.post());
            // An author is required, since a theme that keeps the post markup but moves the names would make every
            // sender a stranger.
            if (posts.stream()
                    .anyMatch(post -> post.selectFirst(forum.body()) != null
                            && !author(forum, post).isEmpty())) {
                return of(file, page, forum, posts);
            }
        }
        return new ForumPage(file, List.of(), 1, 1);
    }

    /** Creates a page. If the text around the posts says "Page 2 of 3", that overrides the given numbers. */
    static ForumPage numbered(String file, List<InboundMessage> posts, String frame, int number, int pages) {
        Matcher said = PAGE_OF.matcher(frame);
        return said.find()
                ? new ForumPage(file, posts, Integer.parseInt(said.group(1)), Integer.parseInt(said.group(2)))
                : new ForumPage(file, posts, number, pages);
    }

    /** Reads the page. The posts are removed from it first, so that nothing a member wrote is mistaken for the page's own text. */
    private static ForumPage of(String file, Document page, ForumSelectors forum, Elements posts) {
        posts.remove();
        page.select("title, textarea").remove();
        String frame = page.text();
        FileClock clock = FileClock.of(
                frame,
                page.select(":containsOwn(All times are) > span[title], #nav-footer li.rightside > span[title]")
                        .attr("title"),
                page.select("#inner_wrap .user time").text());
        ImportLimits limits = new ImportLimits();
        Elements links = page.select(PAGE_LINKS);
        return numbered(
                file,
                posts.stream()
                        .flatMap(post -> post(file, forum, post, limits).stream())
                        .map(post -> post.readBy(clock))
                        .toList(),
                frame,
                highestNumber(links.select(CURRENT_PAGE)),
                highestNumber(links));
    }

    private static int highestNumber(Elements links) {
        return links.select("a, span, li").stream()
                .map(Element::ownText)
                .filter(text -> text.matches("[0-9]{1,4}"))
                .mapToInt(Integer::parseInt)
                .max()
                .orElse(1);
    }

    private static Optional<InboundMessage> post(String file, ForumSelectors forum, Element post, ImportLimits limits) {
        String author = author(forum, post);
        String edited = takeEditTime(forum, post);
        Element body = post.selectFirst(css(forum.body()));
        if (body == null && author.isEmpty()) {
            return Optional.empty();
        }
        String time = Optional.ofNullable(post.selectFirst(css(forum.time())))
                .map(ForumPage::time)
                .orElse("");
        // MyBB gives every private message the id post_0.
        String id = post.id().matches(".*[1-9].*") ? post.id() : time;
        List<Line> lines = new ArrayList<>(
                body == null ? List.of(new Line(post.text(), Role.ATTACHMENT)) : HtmlLines.of(body, limits));
        post.select(css(ATTACHMENT)).stream()
                .filter(link -> link.closest(NOT_THE_POST) == null)
                .map(link ->
                        link.hasText() ? link.text() : link.select(css("img")).attr("alt"))
                .filter(name -> !name.isBlank())
                .map(name -> new Line(name, Role.ATTACHMENT))
                .distinct()
                .forEach(lines::add);
        return Optional.of(InboundMessage.signed(file, List.of(author), time, id, edited, lines));
    }

    private static String author(ForumSelectors forum, Element post) {
        return forum.author().isEmpty()
                ? post.attr("data-author")
                : Optional.ofNullable(post.selectFirst(css(forum.author())))
                        .map(ForumPage::name)
                        .orElse("");
    }

    private static String name(Element author) {
        return author.select(css("a")).stream()
                .filter(Element::hasText)
                .findFirst()
                .orElse(author)
                .text();
    }

    /** Reads and removes the note of an edit, which MyBB puts inside the date and Invision inside the body. */
    private static String takeEditTime(ForumSelectors forum, Element post) {
        if (forum.edited().isEmpty()) {
            // Discourse gives every post a time of change, which is the time of posting until the post is edited.
            String modified = post.select(css("[itemprop=dateModified]")).attr("content");
            return modified.equals(post.select(css("time[datetime]")).attr("datetime")) ? "" : modified;
        }
        return post.select(css(forum.edited())).remove().stream()
                .filter(Element::hasText)
                .findFirst()
                .map(note -> {
                    String time = time(note);
                    Matcher within = EDITED.matcher(time);
                    return within.lookingAt() ? within.group(1) : time;
                })
                .orElse("");
    }

    private static String time(Element element) {
        for (String attribute : List.of("data-timestamp", "data-time")) {
            String count = element.select(css("[" + attribute + "]")).attr(attribute);
            if (count.matches("[0-9]{9,13}")) {
                return Instant.ofEpochSecond(Long.parseLong(count) / (count.length() > 11 ? 1000 : 1))
                        .toString();
            }
        }
        String machine = element.select(css("time[datetime]")).attr("datetime");
        if (!machine.isEmpty()) {
            return machine;
        }
        // "Today" and "2 hours ago" may carry the date itself as a tooltip. A link's tooltip is the post's subject.
        for (Element hinted : element.select(css("[title~=\\d{4}]:not(a)"))) {
            if (hinted.attr("title").contains(":")) {
                return hinted.attr("title");
            }
            hinted.text(hinted.attr("title"));
        }
        // The reason for an edit is cut off, because the member wrote it.
        String text = element.text().replace('\u00A0', ' ').split("Reason ?:", 2)[0];
        Matcher sent = SENT.matcher(text);
        return (sent.find() ? sent.group(1) : text.substring(text.lastIndexOf('»') + 1)).strip();
    }

    /** Returns a parsed selector from the cache, since parsing takes longer than searching a post with it. */
    private static Evaluator css(String selector) {
        return SELECTORS.computeIfAbsent(selector, Selector::evaluatorOf);
    }
}
