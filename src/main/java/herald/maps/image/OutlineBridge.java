package herald.maps.image;

import herald.game.board.Point;
import herald.maps.text.MapFont;
import java.awt.BasicStroke;
import java.awt.Shape;
import java.awt.Stroke;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.Optional;
import org.apache.batik.bridge.BridgeContext;
import org.apache.batik.bridge.CSSUtilities;
import org.apache.batik.bridge.PaintServer;
import org.apache.batik.bridge.SVGPathElementBridge;
import org.apache.batik.gvt.GraphicsNode;
import org.apache.batik.gvt.ShapeNode;
import org.apache.batik.parser.AWTPathProducer;
import org.apache.batik.parser.ParseException;
import org.apache.batik.parser.PathParser;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Element;

/**
 * Builds the shape of a path, or of a text in the bundled fonts. Batik's own bridge for paths keeps an object for each
 * segment in case a script edits it, which would take most of a map's memory. Its bridge for text is slow, and needs a
 * font on the machine.
 */
final class OutlineBridge extends SVGPathElementBridge {
    /** The furthest that a mitred corner extends, in stroke widths. */
    private static final double LONGEST_MITRE = 2;

    /** Text with a wider stroke than this is treated as a halo. */
    private static final double HALO = 1.5;

    static boolean builds(Element element) {
        return switch (element.getLocalName()) {
            case "path" -> true;
            case "text" ->
                face(element)
                        .filter(face -> face.canOutline(element.getTextContent()))
                        .isPresent();
            default -> false;
        };
    }

    /** A shape whose bounds are estimated with a margin. Batik would otherwise stroke it once to find its bounds and again to paint. */
    private static final class LooselyBounded extends ShapeNode {
        private double margin = Double.NaN;

        @Override
        public @Nullable Rectangle2D getPrimitiveBounds() {
            if (Double.isNaN(margin) || !isVisible || shape == null) {
                return super.getPrimitiveBounds();
            }
            Rectangle2D box = shape.getBounds2D();
            box.setRect(
                    box.getX() - margin,
                    box.getY() - margin,
                    box.getWidth() + 2 * margin,
                    box.getHeight() + 2 * margin);
            return box;
        }
    }

    @Override
    protected GraphicsNode instantiateGraphicsNode() {
        return new LooselyBounded();
    }

    @Override
    protected void buildShape(BridgeContext context, Element element, ShapeNode node) {
        Stroke stroke = PaintServer.convertStroke(element);
        double width = stroke instanceof BasicStroke pen ? pen.getLineWidth() : 0;
        if (!element.hasAttribute("marker-mid")) {
            ((LooselyBounded) node).margin = LONGEST_MITRE * width;
        }
        if (element.getLocalName().equals("text")) {
            node.setShape(width > HALO ? coarse(letters(element)) : letters(element));
        } else {
            node.setShape(parse(element));
        }
    }

    /** Flattens the curves of letters for a halo, where the difference is invisible and painting is then much faster. */
    private static Shape coarse(Shape letters) {
        Path2D straightened = new Path2D.Float();
        straightened.append(letters.getPathIterator(null, 0.6), false);
        return straightened;
    }

    private static Shape letters(Element text) {
        Point middle = new Point(number(text, "x"), number(text, "y"));
        MapFont face = face(text).orElseThrow();
        return face.outline(text.getTextContent(), number(text, "font-size"), middle)
                .orElseThrow();
    }

    private static Optional<MapFont> face(Element text) {
        return MapFont.ALL.stream()
                .filter(face -> face.cssClass().equals(text.getAttribute("class")))
                .findFirst();
    }

    private static double number(Element element, String attribute) {
        return Double.parseDouble(element.getAttribute(attribute));
    }

    private static Shape parse(Element path) {
        AWTPathProducer outline = new AWTPathProducer();
        outline.setWindingRule(CSSUtilities.convertFillRule(path));
        PathParser parser = new PathParser();
        parser.setPathHandler(outline);
        try {
            parser.parse(path.getAttribute("d"));
        } catch (ParseException broken) {
            // SVG says that a path is drawn up to its first error.
        }
        return outline.getShape();
    }
}
