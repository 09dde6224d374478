package herald.inbox;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.select.Elements;

/** Converts the print views of SMF and MyBB, which have no element around a post, to the layout of phpBB's print view. */
final class PrintViews {
    private PrintViews() {}

    static void rebuild(Document page) {
        for (Element header : page.select("#posts > div.postheader")) {
            Elements bold = header.select("> strong");
            Element body = header.nextElementSibling();
            if (bold.size() == 3 && body != null && body.hasClass("postbody")) {
                header.replaceWith(post(bold.get(1).text(), bold.get(2).text(), List.of(body)));
            }
        }
        Element first = page.selectFirst("td > hr[size=1] + strong");
        if (first != null && page.selectFirst(".post_body") == null) {
            rebuildMyBb(Objects.requireNonNull(first.parent()));
        }
    }

    /**
     * Converts MyBB's print view, where each post is an {@code <hr>}, then {@code <b>subject</b> - author - <b>date</b>}, then its text.
     */
    private static void rebuildMyBb(Element cell) {
        List<List<Node>> posts = new ArrayList<>();
        for (Node node : cell.childNodes()) {
            if (node.nameIs("hr") && node.hasAttr("size")) {
                posts.add(new ArrayList<>());
            } else if (!posts.isEmpty()) {
                posts.get(posts.size() - 1).add(node);
            }
        }
        cell.empty();
        for (List<Node> nodes : posts) {
            int[] bold = IntStream.range(0, nodes.size())
                    .filter(i -> nodes.get(i).nameIs("strong"))
                    .toArray();
            if (bold.length > 1) {
                String author = new Element("div")
                        .appendChildren(nodes.subList(bold[0] + 1, bold[1]))
                        .text();
                cell.appendChild(post(
                        author.replaceAll("^- | -$", ""),
                        ((Element) nodes.get(bold[1])).text(),
                        nodes.subList(bold[1] + 1, nodes.size())));
            }
        }
    }

    private static Element post(String author, String time, List<Node> body) {
        Element post = new Element("div").addClass("post");
        post.appendElement("div").addClass("date").appendElement("strong").text(time);
        post.appendElement("div").addClass("author").appendElement("strong").text(author);
        post.appendElement("div").addClass("content").appendChildren(body);
        return post;
    }
}
