package herald.publish.site;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.commonmark.renderer.text.TextContentRenderer;
import org.jspecify.annotations.Nullable;

/**
 * Converts the moderator's Markdown to HTML. Raw HTML is escaped and a picture becomes a link, so that a page loads nothing from other
 * sites.
 */
final class StoryHtml {
    private static final Parser PARSER = Parser.builder().build();
    private static final HtmlRenderer HTML = HtmlRenderer.builder()
            .escapeHtml(true)
            .sanitizeUrls(true)
            .percentEncodeUrls(true)
            .build();
    private static final Pattern ELSEWHERE = Pattern.compile("(?i)(https?://|mailto:).+");
    private static final int LOWEST_HEADING = 6;

    private StoryHtml() {}

    static String html(String markdown) {
        Node story = PARSER.parse(markdown);
        story.accept(new FitToPage());
        return HTML.render(story);
    }

    static List<String> paragraphs(String markdown) {
        TextContentRenderer plain = TextContentRenderer.builder().build();
        List<String> paragraphs = new ArrayList<>();
        for (Node block = PARSER.parse(markdown).getFirstChild(); block != null; block = block.getNext()) {
            paragraphs.add(plain.render(block).strip().replace('\n', ' '));
        }
        return paragraphs;
    }

    private static final class FitToPage extends AbstractVisitor {
        @Override
        public void visit(Heading heading) {
            heading.setLevel(Math.min(LOWEST_HEADING, heading.getLevel() + 1));
            visitChildren(heading);
        }

        @Override
        public void visit(Image image) {
            if (image.getFirstChild() == null) {
                image.appendChild(new Text(image.getDestination()));
            }
            relink(image, image.getDestination(), image.getTitle());
        }

        @Override
        public void visit(Link link) {
            relink(link, link.getDestination(), link.getTitle());
        }

        /** Keeps web and mail links, and reduces any other link to its text, since files beside the story are not in the archive. */
        private void relink(Node old, String destination, @Nullable String title) {
            visitChildren(old);
            Consumer<Node> keep = old::insertBefore;
            if (ELSEWHERE.matcher(destination).matches()) {
                Link link = new Link(destination, title);
                old.insertBefore(link);
                keep = link::appendChild;
            }
            while (old.getFirstChild() != null) {
                keep.accept(old.getFirstChild());
            }
            old.unlink();
        }
    }
}
