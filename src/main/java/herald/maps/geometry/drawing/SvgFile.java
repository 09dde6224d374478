package herald.maps.geometry.drawing;

import static java.util.Objects.requireNonNullElse;

import herald.game.text.Message;
import herald.io.XmlFiles;
import herald.maps.geometry.shapes.UnusableFileException;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.w3c.dom.Text;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;

/** A parsed SVG file, within Herald's limits of size and depth. Reading it opens no other file or address. */
public final class SvgFile {
    static final String INKSCAPE = "http://www.inkscape.org/namespaces/inkscape";
    static final String SVG = "http://www.w3.org/2000/svg";

    private static final String XLINK = "http://www.w3.org/1999/xlink";
    private static final int MOST_MEGABYTES = 20;
    private static final int MOST_PROPORTION = 20;
    private static final int DEEPEST = 100;
    private static final int MOST_ELEMENTS = 100_000;

    private final String name;
    private final Element root;
    private final Map<String, Element> byId = new HashMap<>();
    private final StringBuilder styleSheet = new StringBuilder();
    private final Rectangle2D page;
    private int elements;

    private SvgFile(String name, Element root) {
        this.name = name;
        this.root = root;
        if (!root.getLocalName().equals("svg")) {
            throw new UnusableFileException(name, Message.of("geometry.svg.not-svg"));
        }
        index(root, 0);
        countShapes(root, 0);
        page = SvgGeometry.viewBox(root)
                .orElseGet(() -> new Rectangle2D.Double(
                        0, 0, SvgGeometry.length(root, "width", 0), SvgGeometry.length(root, "height", 0)));
        if (!isUsable(page)) {
            throw new UnusableFileException(name, Message.of("geometry.svg.no-page"));
        }
    }

    private static boolean isUsable(Rectangle2D page) {
        double proportion = page.getWidth() / page.getHeight();
        return !page.isEmpty()
                && proportion <= MOST_PROPORTION
                && proportion >= 1.0 / MOST_PROPORTION
                && Double.isFinite(page.getX() + page.getY());
    }

    public static SvgFile read(Path path, String shownAs) {
        return parse(UnusableFileException.read(path, shownAs, MOST_MEGABYTES), shownAs);
    }

    public static SvgFile parse(byte[] bytes, String shownAs) {
        try {
            Document document = XmlFiles.parser(true, 0).parse(new ByteArrayInputStream(bytes));
            return new SvgFile(shownAs, document.getDocumentElement());
        } catch (SAXException | IOException e) {
            int line = e instanceof SAXParseException at ? Math.max(0, at.getLineNumber()) : 0;
            throw new UnusableFileException(
                    shownAs, Message.of("geometry.svg.malformed").with("line", line));
        }
    }

    public String name() {
        return name;
    }

    Element root() {
        return root;
    }

    Rectangle2D page() {
        return page.getBounds2D();
    }

    /** Returns the transform from the drawing's own units to a page of the given width in pixels. */
    AffineTransform scaledTo(double width) {
        double scale = width / page.getWidth();
        return new AffineTransform(scale, 0, 0, scale, -page.getX() * scale, -page.getY() * scale);
    }

    String styleSheet() {
        return styleSheet.toString();
    }

    Optional<Element> withId(String id) {
        return Optional.ofNullable(byId.get(id));
    }

    /** Finds the element of this file that another links to. */
    Optional<Element> target(Element element) {
        String link = link(element);
        return link.startsWith("#") ? withId(link.substring(1)) : Optional.empty();
    }

    static String link(Element element) {
        boolean plain = element.hasAttribute("href");
        return (plain ? element.getAttribute("href") : element.getAttributeNS(XLINK, "href")).strip();
    }

    /** Lists the SVG children, without the elements that editors add for their own use. */
    static List<Element> children(Element parent) {
        List<Element> children = new ArrayList<>();
        for (Node node = parent.getFirstChild(); node != null; node = node.getNextSibling()) {
            if (node instanceof Element child && SVG.equals(requireNonNullElse(child.getNamespaceURI(), SVG))) {
                children.add(child);
            }
        }
        return children;
    }

    static String text(Element element) {
        StringBuilder text = new StringBuilder();
        for (Node node = element.getFirstChild(); node != null; node = node.getNextSibling()) {
            if (node instanceof Text words) {
                text.append(words.getData());
            }
        }
        return text.toString();
    }

    /** Lists what is drawn as part of an element: a group's children, or the original of a clone. */
    List<Element> contents(Element element) {
        return switch (element.getLocalName()) {
            case "svg", "g", "a", "switch" -> children(element);
            case "use" ->
                target(element)
                        .map(original ->
                                original.getLocalName().equals("symbol") ? children(original) : List.of(original))
                        .orElse(List.of());
            default -> List.of();
        };
    }

    private void index(Element element, int depth) {
        checkDepth(depth);
        byId.putIfAbsent(element.getAttribute("id"), element);
        if (element.getLocalName().equals("style")) {
            styleSheet.append(text(element));
        }
        for (Element child : children(element)) {
            index(child, depth + 1);
        }
    }

    /** Enforces the limit on elements. Clones are counted in full, since a few nested clones can expand to millions of shapes. */
    private void countShapes(Element element, int depth) {
        checkDepth(depth);
        elements += 1 + element.getAttribute("d").length() / 400;
        if (elements > MOST_ELEMENTS) {
            throw UnusableFileException.overLimit(name, "geometry.svg.too-many", MOST_ELEMENTS);
        }
        for (Element part : contents(element)) {
            countShapes(part, depth + 1);
        }
    }

    private void checkDepth(int depth) {
        if (depth > DEEPEST) {
            throw UnusableFileException.overLimit(name, "geometry.svg.too-deep", DEEPEST);
        }
    }
}
