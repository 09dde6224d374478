package herald.maps.geometry.drawing;

import herald.game.board.Colour;
import herald.maps.geometry.shapes.Rings;
import herald.maps.geometry.shapes.Shapes;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LineString;
import org.w3c.dom.Element;

/**
 * One shape of a drawing, or the bounding box of one text. Hidden elements are included.
 *
 * @param outline in pixels, with every transform applied
 * @param names its labels, titles and ids and those of the groups around it, innermost first
 * @param style its paint properties, including inherited ones
 */
record SvgShape(Element element, Path2D outline, List<String> names, Map<String, String> style) {
    /** A shape beyond these bounds is a mistake, and flattening its curves would take very long. */
    private static final Rectangle2D SANE_BOUNDS = new Rectangle2D.Double(-1e5, -1e5, 2e5, 2e5);

    private record Context(AffineTransform transform, List<String> names, Map<String, String> style) {}

    /** Lists the shapes of a drawing in the order in which they are painted. */
    static List<SvgShape> all(SvgFile file, double width, Function<Element, Map<String, String>> styles) {
        return withTexts(file, width, styles).stream()
                .filter(shape -> !shape.isText())
                .toList();
    }

    static List<SvgShape> withTexts(SvgFile file, double width, Function<Element, Map<String, String>> styles) {
        List<SvgShape> shapes = new ArrayList<>();
        Context page = new Context(file.scaledTo(width), List.of(), styles.apply(file.root()));
        file.contents(file.root()).forEach(element -> collect(file, element, page, styles, shapes));
        return shapes;
    }

    private static void collect(
            SvgFile file,
            Element element,
            Context outer,
            Function<Element, Map<String, String>> styles,
            List<SvgShape> shapes) {
        AffineTransform transform = new AffineTransform(outer.transform());
        transform.concatenate(SvgGeometry.placing(file, element));
        Map<String, String> style = new HashMap<>(outer.style());
        // An inherited display:none overrides the element's own value, since nothing in a hidden layer is visible.
        styles.apply(element)
                .forEach((property, value) -> style.merge(
                        property, value, (old, own) -> property.equals("display") && old.equals("none") ? old : own));
        List<String> names =
                Stream.concat(namesOf(element), outer.names().stream()).toList();
        Context inner = new Context(transform, names, style);
        SvgGeometry.shape(element, file.page())
                .or(() -> SvgText.extent(element, style, styles))
                .map(shape -> new Path2D.Double(shape, transform))
                .filter(SvgShape::hasSaneBounds)
                .ifPresent(outline -> {
                    boolean evenOdd = "evenodd".equals(style.get("fill-rule"));
                    outline.setWindingRule(evenOdd ? Path2D.WIND_EVEN_ODD : Path2D.WIND_NON_ZERO);
                    shapes.add(new SvgShape(element, outline, names, style));
                });
        file.contents(element).forEach(part -> collect(file, part, inner, styles, shapes));
    }

    boolean filled() {
        return !"none".equals(style.get("fill"));
    }

    boolean isText() {
        return element.getLocalName().equals("text");
    }

    boolean isVisible() {
        return !"none".equals(style.get("display"))
                && !"hidden".equals(style.get("visibility"))
                && Stream.of("opacity", "fill-opacity")
                        .allMatch(share -> Double.parseDouble(style.getOrDefault(share, "1")) > 0);
    }

    /** Returns the fill colour, if the shape is visible and filled with one flat colour. */
    Optional<Colour> fill() {
        return isVisible() ? SvgStyles.colour(style.getOrDefault("fill", "black")) : Optional.empty();
    }

    /** Returns each subpath as a line, with its curves flattened. */
    List<LineString> lines() {
        return Shapes.subpaths(outline);
    }

    /** Returns the area that the outline fills, even if it crosses itself. */
    Geometry area() {
        return Rings.fill(lines(), outline.getWindingRule() == Path2D.WIND_EVEN_ODD);
    }

    static boolean hasSaneBounds(Path2D outline) {
        Rectangle2D box = outline.getBounds2D();
        return SANE_BOUNDS.contains(box.getMinX(), box.getMinY()) && SANE_BOUNDS.contains(box.getMaxX(), box.getMaxY());
    }

    private static Stream<String> namesOf(Element element) {
        Stream<String> titles = SvgFile.children(element).stream()
                .filter(child -> child.getLocalName().equals("title"))
                .map(SvgFile::text);
        Stream<String> labels =
                Stream.of(element.getAttributeNS(SvgFile.INKSCAPE, "label"), element.getAttribute("data-name"));
        return Stream.concat(Stream.concat(labels, titles), Stream.of(element.getAttribute("id")))
                .filter(name -> !name.isBlank());
    }
}
