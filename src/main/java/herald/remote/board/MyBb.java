package herald.remote.board;

import herald.remote.RemoteRefusal;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;

/**
 * MyBB 1.8 in its default theme. MyBB merges a reply into the same member's last post if that is under an hour old, so one post may hold
 * several items, and the moderator's own text too.
 */
final class MyBb extends BoardSoftware {
    private static final String ATTACHED = "tr[id~=^attachment_\\d+$]";

    private static final BoardAddresses ADDRESSES = new BoardAddresses(
            Pattern.compile("(?:[?&]tid=|/thread-)(\\d+)"),
            "member.php?action=login",
            "showthread.php?tid={t}&mode=linear",
            "showthread.php?tid={t}&pid={p}&mode=linear#pid{p}",
            "newreply.php?tid={t}",
            "editpost.php?pid={p}",
            // Folder 1 lists only the unread messages.
            "private.php?fid=0",
            List.of("private.php?fid=2"),
            "private.php?action=send");

    private static final BoardSelectors.PostSelectors POST = new BoardSelectors.PostSelectors(
            "div.post[id^=post_]:not(.deleted_post)",
            ".author_information .largetext",
            ".post_date",
            ".edited_post",
            ".post_body",
            ".unapproved_post");

    private static final BoardSelectors SELECTORS = new BoardSelectors(
            "a[href*=action=logout]:not(.mycode_url)",
            ".welcome strong a",
            "div.error li, table.tborder:has(> tbody > tr:eq(0) > .thead > .smalltext > strong) td.trow1:only-child",
            "td.trow1[align=center] > p",
            ".navigation ~ .red_alert",
            ".red_alert:has(+ form[name=pmForm])",
            "div.pagination:not(.pagination_breadcrumb) a",
            POST,
            POST,
            new BoardSelectors.FolderSelectors(
                    "tr:has(> td > input[name^=check])", "a[href*=action=read]", "td:eq(3)", "td:eq(4)"));

    /** Posts have no initial wait, because a merged reply needs none. For any other reply, the board says how long to wait. */
    private static final Waits WAITS = new Waits(Duration.ZERO, Duration.ZERO, Optional.of(Duration.ofSeconds(60)));

    MyBb() {
        super(ADDRESSES, SELECTORS, WAITS, new LoginFields("username", "password"), "x-small");
    }

    /** Reads the offset from the page's clock. MyBB applies today's offset to all times, even those from before the clocks changed. */
    @Override
    BoardClock clock(BoardAccount account, BoardPage thread) {
        return BoardClock.showing(thread.html().select("#current_time").text(), thread.served());
    }

    @Override
    Optional<String> feed(BoardPage thread, String threadNumber) {
        return Optional.empty();
    }

    /** Uploads a picture. Its file name begins with the mark, to distinguish the pictures of merged items. */
    @Override
    Upload upload(BoardAccount account, BoardForm form, String mark, String name, byte[] picture) throws RemoteRefusal {
        BoardForm next =
                account.revise(form.carrying(new BoardForm.Picture("attachments[]", mark + "-" + name, picture))
                        .with("newattachment", "1"));
        List<String> added = new ArrayList<>(picturesOf(next, mark));
        added.removeAll(picturesOf(form, mark));
        return added.isEmpty()
                ? new Upload(next, "", account.complaint(next.page()))
                : new Upload(next, added.get(0), "");
    }

    private static List<String> picturesOf(BoardForm form, String mark) {
        return form.element().select(ATTACHED).stream()
                .filter(row -> row.text().startsWith(mark + "-"))
                .map(row -> row.id().replaceAll("\\D", ""))
                .toList();
    }

    /** Returns an image tag, because the attachment tag would show a thumbnail of 96 pixels, on which a map is unreadable. */
    @Override
    String pictureTag(BoardAccount account, String id, String name, int later) {
        return "[img]" + account.session().absolute("attachment.php?aid=" + id) + "[/img]";
    }

    @Override
    BoardForm withoutPictures(BoardAccount account, BoardForm form, String mark) throws RemoteRefusal {
        BoardForm rest = form;
        for (String id : picturesOf(form, mark)) {
            rest = account.revise(rest.with("attachmentaid", id).with("attachmentact", "remove"));
        }
        return rest;
    }

    @Override
    String marked(String text, String mark) {
        return beginning(mark) + super.marked(text, mark);
    }

    /** An empty tag that marks where an item begins. The separator between merged posts cannot be used, as the administrator sets it. */
    private static String beginning(String mark) {
        return "[font=" + mark + "][/font]";
    }

    @Override
    Optional<String> replaced(String source, String mark, String marked) {
        String last = markLine(mark);
        int to = source.indexOf(last);
        int from = source.lastIndexOf(beginning(mark), to);
        return from < 0
                ? Optional.empty()
                : Optional.of(source.substring(0, from) + marked + source.substring(to + last.length()));
    }

    /** Addresses a message. MyBB needs the name in its exact case, and would treat a comma as the start of a second name. */
    @Override
    Optional<BoardForm> addressed(BoardAccount account, BoardForm form, String name) throws RemoteRefusal {
        if (name.length() < 2 || name.contains(",")) {
            return Optional.empty();
        }
        JsonNode offered = account.json(account.session()
                .get("xmlhttp.php?action=get_users&query=" + URLEncoder.encode(name, StandardCharsets.UTF_8)));
        List<String> names = offered.valueStream()
                .map(member -> member.path("text").asString(""))
                .toList();
        return exactly(name, names, Function.identity())
                .map(member -> form.with("to", member)
                        .with("bcc", "")
                        .with("options[savecopy]", "1")
                        .without("options[readreceipt]"));
    }
}
