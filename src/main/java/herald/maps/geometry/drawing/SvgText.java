package herald.maps.geometry.drawing;

import herald.game.text.Spelling;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.w3c.dom.Element;

/** Reads the words of an SVG text element, and estimates its size. */
final class SvgText {
    private static final double USUAL_SIZE = 16;

    /** The width of an average letter, as a fraction of the font size. The true width depends on the viewer's font. */
    private static final double LETTER = 0.56;

    private SvgText() {}

    /** Returns the words, with a space between lines. */
    static String words(Element text) {
        return lines(text).stream()
                .map(Element::getTextContent)
                .collect(Collectors.joining(" "))
                .replaceAll("\\s+", " ")
                .strip();
    }

    /** Returns the box around a text in its own units, or nothing for any other element. */
    static Optional<Shape> extent(
            Element text, Map<String, String> style, Function<Element, Map<String, String>> styles) {
        if (!text.getLocalName().equals("text")) {
            return Optional.empty();
        }
        Rectangle2D all = null;
        double baseline = first(text, "y", 0);
        for (Element line : lines(text)) {
            Map<String, String> own = new HashMap<>(style);
            own.putAll(styles.apply(line));
            double size = size(own.getOrDefault("font-size", ""));
            double width = LETTER * size * line.getTextContent().strip().length();
            double before = List.of("start", "middle", "end").indexOf(own.getOrDefault("text-anchor", "start")) / 2.0;
            baseline = first(line, "y", all == null ? baseline : baseline + size);
            double left = first(line, "x", first(text, "x", 0)) - before * width;
            Rectangle2D box = new Rectangle2D.Double(left, baseline - 0.8 * size, width, size);
            all = all == null ? box : all.createUnion(box);
        }
        return Optional.ofNullable(all);
    }

    /** Splits a text into lines. Drawing programs write each line as a {@code tspan} with its own position. */
    private static List<Element> lines(Element text) {
        List<Element> spans = SvgFile.children(text).stream()
                .filter(span -> span.getLocalName().equals("tspan"))
                .toList();
        String inSpans = spans.stream().map(Element::getTextContent).collect(Collectors.joining());
        boolean byLines = spans.stream().allMatch(span -> span.hasAttribute("x") || span.hasAttribute("y"))
                && Spelling.same(inSpans, text.getTextContent());
        return byLines && !spans.isEmpty() ? spans : List.of(text);
    }

    private static double size(String typed) {
        double[] numbers = SvgGeometry.numbers(typed);
        return numbers.length == 0 || typed.endsWith("%") || typed.endsWith("em") ? USUAL_SIZE : numbers[0];
    }

    private static double first(Element element, String attribute, double otherwise) {
        double[] numbers = SvgGeometry.numbers(element.getAttribute(attribute));
        return numbers.length == 0 ? otherwise : numbers[0];
    }
}
