package herald.remote.board;

import herald.remote.RemoteRefusal;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import tools.jackson.databind.JsonNode;

/** Simple Machines Forum 2.1 in its theme Curve2. */
final class Smf extends BoardSoftware {
    private static final String AUTHOR =
            ".poster h4 > a[href*=action=profile], .poster h4:not(:has(a[href*=action=profile]))";
    private static final String FOLDER = "index.php?action=pm;sort=date;desc;start=0;f=";
    private static final String KEPT = "attach_del[]";
    private static final Pattern BOARD = Pattern.compile("board[=,](\\d+)");
    private static final Pattern SESSION_NAME = Pattern.compile("smf_session_var = \"(\\w+)\"");
    private static final Pattern MOST_FILES = Pattern.compile("maxFileAmount: (\\d{1,6})");
    private static final Pattern MOST_KIB = Pattern.compile("maxTotalSize: ([1-9]\\d{0,8})");

    private static final BoardAddresses ADDRESSES = new BoardAddresses(
            Pattern.compile("[?;/&]topic[=,](\\d+)"),
            "index.php?action=login",
            "index.php?topic={t}.0",
            "index.php?topic={t}.msg{p}#msg{p}",
            "index.php?action=post;topic={t}.0",
            "index.php?action=post;msg={p};topic={t}.0",
            FOLDER + "inbox",
            List.of(FOLDER + "sent"),
            "index.php?action=pm;sa=send");

    private static final BoardSelectors SELECTORS = new BoardSelectors(
            "script:containsData(smf_member_id = ):not(:containsData(smf_member_id = 0))",
            "#profile_menu_top",
            "#fatal_error .padding, #errors #error_list, .errorbox:not(#errors, .inner *)",
            BoardSelectors.NONE,
            BoardSelectors.NONE,
            "#personal_messages .capacity_bar .full",
            "a.nav_page",
            new BoardSelectors.PostSelectors(
                    "div[id~=^msg\\d+$]",
                    AUTHOR,
                    ".postinfo a.smalltext",
                    "span.modified",
                    "div.inner[id^=msg_]",
                    "div.post > .noticebox"),
            new BoardSelectors.PostSelectors(
                    "div[id~=^msg\\d+$]",
                    AUTHOR,
                    ".postinfo span.smalltext",
                    BoardSelectors.NONE,
                    "div.inner[id^=msg_]",
                    BoardSelectors.NONE),
            new BoardSelectors.FolderSelectors(
                    "tr:has(> td.pm_subject)", "td.pm_subject > a", "td.pm_from_to", "td.pm_time"));

    private static final Waits WAITS =
            new Waits(Duration.ZERO, Duration.ofSeconds(5), Optional.of(Duration.ofSeconds(5)));

    /** The bytes uploaded so far with the current form. SMF relies on the browser to keep this total. */
    private int uploaded;

    Smf() {
        super(ADDRESSES, SELECTORS, WAITS, new LoginFields("user", "passwrd"), "8pt");
    }

    /** Reads the zone from the member's settings, because the clock on each page gives only today's offset. */
    @Override
    BoardClock clock(BoardAccount account, BoardPage thread) throws RemoteRefusal {
        BoardPage settings = account.open("index.php?action=profile;area=theme");
        return BoardClock.showing(settings.html().select("#inner_wrap time").text(), settings.served())
                .in(BoardClock.zoneIn(settings.html()
                        .select("select[name=timezone] option[selected]")
                        .val()));
    }

    /** Returns the feed of the thread's forum section, because SMF has no feed for a single thread. */
    @Override
    Optional<String> feed(BoardPage thread, String threadNumber) {
        return boardOf(thread).map(board -> "index.php?action=.xml;sa=recent;type=atom;limit=255;board=" + board);
    }

    private static Optional<String> boardOf(BoardPage page) {
        return page.html().select(".navigate_section a").stream()
                .map(link -> BOARD.matcher(link.attr("href")))
                .filter(Matcher::find)
                .map(board -> board.group(1))
                .reduce((parent, child) -> child);
    }

    /** Uploads a picture in a separate request. If it were sent with the post, SMF would silently drop one that is too large. */
    @Override
    Upload upload(BoardAccount account, BoardForm form, String mark, String name, byte[] picture) throws RemoteRefusal {
        long files = form.named(Pattern.quote(KEPT)).stream()
                .filter(kept -> !kept.value().equals("0"))
                .count();
        int bytes = picture.length + (files == 0 ? 0 : uploaded);
        if (exceeds(form, MOST_FILES, files + 1.0) || exceeds(form, MOST_KIB, bytes / 1024.0)) {
            return new Upload(form, "", "");
        }
        String address = "index.php?action=uploadAttach;sa=add;board="
                + boardOf(form.page()).orElse("0") + ";" + sessionKey(form);
        JsonNode file = account.json(account.session()
                        .prepare(form.sentTo(account.session().absolute(address))
                                .carrying(new BoardForm.Picture("attachment[]", name, picture))))
                .path("files")
                .path(0);
        String id = file.path("attachID").asString("");
        if (id.isEmpty()) {
            return new Upload(
                    form,
                    "",
                    Jsoup.parse(file.path("errors").path(1).asString("")).text());
        }
        uploaded = bytes;
        return new Upload(form.adding(KEPT, id), id, "");
    }

    private static boolean exceeds(BoardForm form, Pattern limit, double amount) {
        return form.page()
                .inScript(limit)
                .filter(most -> amount > Integer.parseInt(most))
                .isPresent();
    }

    /** The session's CSRF token, as a parameter whose name and value are both random. */
    private static String sessionKey(BoardForm form) {
        String name = form.page().inScript(SESSION_NAME).orElse("");
        return name + "=" + form.value(name);
    }

    @Override
    String pictureTag(BoardAccount account, String id, String name, int later) {
        return "[attach id=" + id + "]" + name + "[/attach]";
    }

    /** Drops all pictures by clearing {@code attach_del[]}. Despite its name, that field lists the files to keep. */
    @Override
    BoardForm withoutPictures(BoardAccount account, BoardForm form, String mark) {
        return form.with(KEPT, "0");
    }

    /**
     * Addresses the message by member number. A name would be split at a comma, and would also reach any member who logs in under that name
     * but is displayed under another.
     */
    @Override
    Optional<BoardForm> addressed(BoardAccount account, BoardForm form, String name) throws RemoteRefusal {
        // The board stores some punctuation as HTML entities, so each such character is replaced by a wildcard.
        String search = URLEncoder.encode(name.replaceAll("[^\\p{L}\\p{N} ]", "*"), StandardCharsets.UTF_8);
        BoardPage answer = account.session()
                .get("index.php?action=suggest;suggest_type=member;search=" + search + ";" + sessionKey(form) + ";xml");
        Element offered = Jsoup.parse(answer.body(), Parser.xmlParser()).selectFirst("smf > items");
        if (offered == null) {
            throw account.refusal(answer);
        }
        return exactly(name, offered.children(), item -> Parser.unescapeEntities(item.text(), false))
                .map(member -> form.with("to", "").with("bcc", "").with("recipient_to[]", member.id()));
    }
}
