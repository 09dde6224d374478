package herald.remote.board;

import herald.remote.RemoteRefusal;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;

/** phpBB 3.3 in its theme prosilver. */
final class PhpBb extends BoardSoftware {
    private static final String NAME = "[class^=username]";
    private static final String FOLDER = "ucp.php?i=pm&st=0&sk=t&sd=d&folder=";
    private static final String ATTACHED = "attachment_data\\[\\d+]\\[attach_id]";

    private static final BoardAddresses ADDRESSES = new BoardAddresses(
            Pattern.compile("(?:viewtopic|posting)\\.php\\?(?:.*&)?t=(\\d+)"),
            "ucp.php?mode=login",
            "viewtopic.php?t={t}&st=0&sk=t&sd=a",
            "viewtopic.php?p={p}#p{p}",
            "posting.php?mode=reply&t={t}",
            "posting.php?mode=edit&p={p}",
            FOLDER + "inbox",
            List.of(FOLDER + "outbox", FOLDER + "sentbox"),
            "ucp.php?i=pm&mode=compose");

    private static final BoardSelectors SELECTORS = new BoardSelectors(
            "a[href*=mode=logout]:not(.postlink, .postlink-local)",
            "#username_logged_in " + NAME,
            "form .error, #message p, #cp-main .panel p > strong",
            "#message p",
            BoardSelectors.NONE,
            "#viewfolder .notice",
            ".action-bar .pagination a",
            new BoardSelectors.PostSelectors(
                    "div.post[id~=^p\\d+$]:not(.deleted)",
                    "p.author " + NAME,
                    "p.author",
                    "div.notice:not(:has(> br + br))",
                    "div.content",
                    ".post-notice.unapproved"),
            new BoardSelectors.PostSelectors(
                    "div.post.pm", "p.author " + NAME, "p.author", "div.notice", "div.content", BoardSelectors.NONE),
            new BoardSelectors.FolderSelectors(
                    "ul.pmlist li.row", "a.topictitle[href*=mode=view]", NAME, ".list-inner"));

    /** The form age is over a second, because phpBB treats a form that is returned within the same second as a bot's. */
    private static final Waits WAITS = new Waits(Duration.ofMillis(1100), Duration.ofSeconds(15), Optional.empty());

    PhpBb() {
        super(ADDRESSES, SELECTORS, WAITS, new LoginFields("username", "password"), "85");
    }

    /** Reads the zone from the member's settings, because the page footer shows only a translated name. */
    @Override
    BoardClock clock(BoardAccount account, BoardPage thread) throws RemoteRefusal {
        BoardPage settings = account.open("ucp.php?i=ucp_prefs&mode=personal");
        String format = settings.html().select("input[name=dateformat]").val();
        return new BoardClock(
                BoardClock.zoneIn(settings.html()
                        .select("select[name=tz] option[selected]")
                        .val()),
                format.matches("[^mn]*[dj].*") ? BoardClock.DAY_FIRST : BoardClock.MONTH_FIRST,
                settings.served());
    }

    @Override
    Optional<String> feed(BoardPage thread, String threadNumber) {
        return thread.has("link[href*=feed/topic/]")
                ? Optional.of("app.php/feed/topic/" + threadNumber)
                : Optional.empty();
    }

    @Override
    Upload upload(BoardAccount account, BoardForm form, String mark, String name, byte[] picture) throws RemoteRefusal {
        BoardForm next = account.revise(form.carrying(new BoardForm.Picture("fileupload", name, picture))
                .with("add_file", "1"));
        List<BoardForm.Field> attached = next.named(ATTACHED);
        return attached.size() > form.named(ATTACHED).size()
                ? new Upload(next, attached.get(0).value(), "")
                : new Upload(next, "", account.complaint(next.page()));
    }

    /** Returns an attachment tag. phpBB numbers attachments from the newest, so the tag's number is {@code later}. */
    @Override
    String pictureTag(BoardAccount account, String id, String name, int later) {
        return "[attachment=" + later + "]" + name + "[/attachment]";
    }

    @Override
    BoardForm withoutPictures(BoardAccount account, BoardForm form, String mark) throws RemoteRefusal {
        BoardForm rest = form;
        for (int left = form.named(ATTACHED).size(); left > 0; left--) {
            rest = account.revise(rest.with("delete_file[0]", "1"));
        }
        return rest;
    }

    /** Addresses a message. The board looks up the name and shows the member that it found, before anything is written. */
    @Override
    Optional<BoardForm> addressed(BoardAccount account, BoardForm form, String name) throws RemoteRefusal {
        BoardForm next = account.revise(form.with("username_list", name).with("add_to", "1"));
        List<Element> found = next.element().select("ul.recipients " + NAME);
        return exactly(name, found, Element::text)
                .filter(member -> next.named("address_list.*").size() == 1)
                .map(member -> next.without("username_list"));
    }
}
