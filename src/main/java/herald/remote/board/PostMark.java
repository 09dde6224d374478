package herald.remote.board;

import java.util.regex.Pattern;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;

/** The identifying last line of Herald's posts and messages, by which Herald finds an item again after a lost response. */
final class PostMark {
    private static final String NAME = "Herald ";
    private static final String GREY = "#808080";
    private static final String LINE = "span[style*=" + GREY + "]:not(blockquote *):matchesOwn(^" + NAME + "\\w+$)";
    private static final int LONGEST_SUBJECT = 80;

    private PostMark() {}

    /** Writes the line in that size, which is the board's small print. */
    static String line(String mark, String small) {
        return "[size=" + small + "][color=" + GREY + "]" + NAME + mark + "[/color][/size]";
    }

    /** Whether the body has the mark outside quotations. Only the text is checked, since a board may have disabled colours. */
    static boolean isIn(Element body, String mark) {
        Element own = body.clone();
        own.select("blockquote").remove();
        return Pattern.compile(Pattern.quote(NAME + mark) + "(?![a-zA-Z0-9])")
                .matcher(own.text())
                .find();
    }

    static boolean isAnyIn(Element body) {
        return body.selectFirst(LINE) != null;
    }

    /** Removes Herald's items from a post's body. MyBB may have merged them with the moderator's text, separated by a horizontal rule. */
    static Element withoutMarkedParts(Element body) {
        Element rest = body.shallowClone();
        Element part = new Element("div");
        for (Node node :
                body.clone().appendChild(new Element("hr")).childNodes().toArray(Node[]::new)) {
            if (!node.nameIs("hr")) {
                part.appendChild(node);
            } else {
                if (!isAnyIn(part)) {
                    rest.appendChild(part);
                }
                part = new Element("div");
            }
        }
        return rest;
    }

    /** Shortens a subject to a length that all three boards accept. */
    static String subject(String subject) {
        return cut(subject, LONGEST_SUBJECT);
    }

    /** Builds a private message's subject, which includes the mark so that the list of sent messages shows it. */
    static String subject(String subject, String mark) {
        return cut(subject, LONGEST_SUBJECT - inSubject(mark).length()) + inSubject(mark);
    }

    static String inSubject(String mark) {
        return " [" + mark + "]";
    }

    private static String cut(String text, int most) {
        return text.codePointCount(0, text.length()) <= most
                ? text
                : text.substring(0, text.offsetByCodePoints(0, most - 1)) + "…";
    }
}
