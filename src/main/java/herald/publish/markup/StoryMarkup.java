package herald.publish.markup;

import herald.publish.markup.MarkupTag.Use;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Link;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;

/** Converts the moderator's Markdown to forum or wiki markup. HTML is treated as text, and nested lists are flattened. */
record StoryMarkup(Profile profile, InlineMarkup inline, BlockMarkup blocks) {
    private static final Parser PARSER = Parser.builder().build();

    List<PostBlock> of(String markdown) {
        return children(PARSER.parse(markdown)).stream()
                .flatMap(node -> block(node).stream())
                .toList();
    }

    private List<PostBlock> block(Node node) {
        if (node instanceof Heading) {
            return blocks.label(inline.escape(plain(node)));
        }
        if (node instanceof FencedCodeBlock || node instanceof IndentedCodeBlock) {
            return List.of(blocks.code(literal(node).lines().toList()));
        }
        if (node instanceof OrderedList numbered) {
            int number = Objects.requireNonNullElse(numbered.getMarkerStartNumber(), 1);
            List<PostBlock> paragraphs = new ArrayList<>();
            for (Node item : children(node)) {
                paragraphs.addAll(blocks.paragraph(inline.escape(number++ + ". ") + String.join(" ", leaves(item))));
            }
            return paragraphs;
        }
        if (node instanceof ListBlock) {
            return List.of(blocks.list(leaves(node)));
        }
        if (node instanceof BlockQuote) {
            return leaves(node).stream()
                    .flatMap(markup -> blocks.quote(markup).stream())
                    .toList();
        }
        String lineBreak =
                profile.has(Use.LINE_BREAK) ? profile.tag(Use.LINE_BREAK).open() : "\n";
        return blocks.paragraph(
                node instanceof Paragraph
                        ? line(node, EnumSet.noneOf(Use.class), lineBreak)
                        : inline.escape(plain(node)));
    }

    /** Returns each paragraph under a node, at any depth, as one line of markup. */
    private List<String> leaves(Node top) {
        return descendants(top).stream()
                .filter(node -> node instanceof org.commonmark.node.Block)
                .map(node -> node instanceof Paragraph || node instanceof Heading
                        ? line(node, EnumSet.noneOf(Use.class), " ")
                        : inline.escape(literal(node)))
                .filter(markup -> !markup.isBlank())
                .toList();
    }

    /** Renders inline content. MyBB cannot nest a tag in one of the same kind, so an open style is not opened again. */
    private String line(Node parent, Set<Use> open, String lineBreak) {
        StringBuilder markup = new StringBuilder();
        StringBuilder words = new StringBuilder();
        for (Node node : children(parent)) {
            Optional<String> tagged = node instanceof HardLineBreak ? Optional.of(lineBreak) : tagged(node, open);
            if (tagged.isPresent()) {
                markup.append(inline.escape(words.toString())).append(tagged.get());
                words.setLength(0);
            } else {
                words.append(plain(node));
            }
        }
        return markup + inline.escape(words.toString());
    }

    private Optional<String> tagged(Node node, Set<Use> open) {
        if (node instanceof Link || node instanceof Image) {
            String address = node instanceof Link link ? link.getDestination() : ((Image) node).getDestination();
            return Optional.of(inline.link(address, plain(node).isBlank() ? address : plain(node)));
        }
        Use style = node instanceof StrongEmphasis ? Use.BOLD : node instanceof Emphasis ? Use.ITALIC : null;
        if (style == null || open.contains(style)) {
            return Optional.empty();
        }
        Set<Use> more = EnumSet.of(style);
        more.addAll(open);
        return Optional.of(inline.styled(style, line(node, more, " ")));
    }

    private static String plain(Node node) {
        return descendants(node).stream().map(StoryMarkup::literal).collect(Collectors.joining());
    }

    private static String literal(Node node) {
        if (node instanceof Text text) {
            return text.getLiteral();
        }
        if (node instanceof Code code) {
            return code.getLiteral();
        }
        if (node instanceof HtmlInline html) {
            return html.getLiteral();
        }
        if (node instanceof HtmlBlock html) {
            return html.getLiteral();
        }
        if (node instanceof FencedCodeBlock code) {
            return code.getLiteral();
        }
        if (node instanceof IndentedCodeBlock code) {
            return code.getLiteral();
        }
        return node instanceof SoftLineBreak || node instanceof HardLineBreak ? " " : "";
    }

    /** Lists the node and all below it in reading order. It does not recurse, since a story may nest to any depth. */
    private static List<Node> descendants(Node top) {
        List<Node> found = new ArrayList<>();
        Deque<Node> pending = new ArrayDeque<>(List.of(top));
        while (!pending.isEmpty()) {
            Node node = pending.pop();
            found.add(node);
            Stream.iterate(node.getLastChild(), Objects::nonNull, Node::getPrevious)
                    .forEach(pending::push);
        }
        return found;
    }

    private static List<Node> children(Node parent) {
        return Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNext)
                .toList();
    }
}
