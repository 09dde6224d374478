package herald.maps.raster;

import herald.game.board.Point;
import herald.maps.svg.Trace;
import herald.maps.type.Face;
import herald.maps.type.SystemFonts;
import java.util.List;
import java.util.stream.IntStream;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.NamedNodeMap;
import org.w3c.dom.NodeList;

/** Swaps a map's lettering for its outlines. That is quicker than Batik's text, and needs no font on the machine. */
final class Typesetter {
    private static final String SVG = "http://www.w3.org/2000/svg";

    private Typesetter() {}

    static void outline(Document map) {
        for (Element style : elements(map, "style")) {
            if (style.getTextContent().startsWith("@font-face")) {
                style.getParentNode().removeChild(style);
            }
        }
        for (Element text : elements(map, "text")) {
            Face.ALL.stream()
                    .filter(face -> face.cssClass().equals(text.getAttribute("class")))
                    .findFirst()
                    .flatMap(face -> face.outline(
                            text.getTextContent(),
                            number(text, "font-size"),
                            new Point(number(text, "x"), number(text, "y"))))
                    .ifPresentOrElse(
                            letters ->
                                    replace(text, new Trace(0.01).add(letters).toString()),
                            SystemFonts::prepare);
        }
    }

    private static void replace(Element text, String outline) {
        Element path = text.getOwnerDocument().createElementNS(SVG, "path");
        NamedNodeMap attributes = text.getAttributes();
        for (int i = 0; i < attributes.getLength(); i++) {
            path.setAttributeNS(
                    null, attributes.item(i).getNodeName(), attributes.item(i).getNodeValue());
        }
        path.setAttributeNS(null, "d", outline);
        text.getParentNode().replaceChild(path, text);
    }

    private static double number(Element element, String attribute) {
        return Double.parseDouble(element.getAttribute(attribute));
    }

    /** A copy, since the document's own list changes as it is edited. */
    private static List<Element> elements(Document map, String name) {
        NodeList found = map.getElementsByTagNameNS(SVG, name);
        return IntStream.range(0, found.getLength())
                .mapToObj(i -> (Element) found.item(i))
                .toList();
    }
}
