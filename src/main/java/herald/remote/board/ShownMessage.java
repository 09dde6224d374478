package herald.remote.board;

import org.jsoup.nodes.Element;

/**
 * A post or a message as a page shows it.
 *
 * @param anchor its id in the page, such as {@code msg12}
 * @param sent the time as the board shows it, perhaps among other words
 * @param edited the time of its last edit in the same form, or blank
 * @param whole the whole element, including the attachments and the author's signature
 * @param held whether it awaits approval
 */
record ShownMessage(
        String anchor, String author, String sent, String edited, Element body, Element whole, boolean held) {
    String number() {
        return anchor.replaceAll("\\D", "");
    }

    /** Whether the message has that mark in its own text, and not merely in a quotation. */
    boolean carries(String mark) {
        return PostMark.isIn(body, mark);
    }
}
