package herald.inbox;

import java.util.List;

/**
 * Where one forum's software puts the parts of a post, as CSS selectors within it.
 *
 * @param author blank where the post's own {@code data-author} says
 * @param edited matches, with some text, only if the post was edited
 */
record Forum(String post, String author, String time, String body, String edited) {
    static final List<Forum> KNOWN = List.of(
            // phpBB: a private message, then a post
            new Forum(
                    "div.post.pm",
                    "p.author a[class^=username], p.author span[class^=username], p.author a",
                    "p.author",
                    "div.content",
                    "div.notice"),
            new Forum("div.post[id~=^p\\d+$]", "p.author strong", "p.author", "div.content", "div.notice"),
            // XenForo 2 and 1
            new Forum(
                    "article.message[data-author]",
                    "",
                    ".message-attribution-main, .message-attribution",
                    ".message-body .bbWrapper",
                    ".message-lastEdit"),
            new Forum("li.message[data-author]", "", ".messageMeta .DateTime", "blockquote.messageText", ".editDate"),
            // SMF
            new Forum(
                    "div[id~=^msg\\d+$]",
                    ".poster h4",
                    ".postinfo a.smalltext, .postinfo span.smalltext:not(.modified)",
                    "div.inner[id^=msg_]",
                    "span.modified"),
            // MyBB
            new Forum(
                    "div.post[id^=post_]",
                    ".author_information .largetext",
                    ".post_date",
                    ".post_body",
                    ".edited_post"),
            // vBulletin 4 and 5
            new Forum(
                    "li.postcontainer[id^=post_]",
                    "a.username",
                    ".postdate .date",
                    "blockquote.postcontent",
                    ".lastedited"),
            new Forum("li.b-post", ".author", "time[itemprop=dateCreated]", ".js-post__content-text", ".b-post__edit"),
            // ProBoards
            new Forum("tr.post", "td.left-panel a.user-link", ".info .date", "div.message", "div.edited_by"),
            // Discourse after its scripts have run, then as it is served
            new Forum("article[data-post-id]", ".names .username", ".relative-date", ".cooked", ".post-info.edits"),
            new Forum(".crawler-post", ".creator [itemprop=name]", "time[datetime]", "div.post", ""),
            // Invision
            new Forum(
                    "article.ipsComment",
                    ".cAuthorPane_author",
                    "time[datetime]",
                    "[data-role=commentContent]",
                    "[data-excludequote] strong"));
}
