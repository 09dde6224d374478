package herald.maps.geometry.drawing;

import herald.game.board.Colour;
import herald.game.table.Faults;
import herald.game.table.Location;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.maps.geometry.picture.Bitmap;
import herald.maps.geometry.shapes.UnusableFileException;
import herald.maps.svg.PathData;
import herald.maps.svg.SvgTag;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.w3c.dom.Text;

/**
 * Rebuilds a drawing from groups, paths, text, gradients, clips and embedded pictures. No markup is copied: every number, colour and
 * picture is parsed and written again, so no script or external reference can get through.
 */
final class SvgSanitiser {
    private static final Pattern EMBEDDED = Pattern.compile("data:image/[a-z]+;base64,");
    private static final Set<String> LEFT_OUT = Set.of("filter", "mask", "pattern", "marker", "flowRoot", "textPath");
    private static final List<String> GRADIENT = List.of("x1", "y1", "x2", "y2", "cx", "cy", "r", "fx", "fy");
    private static final int LONGEST_CHAIN = 8;

    private final SvgFile file;
    private final SvgStyles styles;
    private final Predicate<Element> isLabel;
    private final Map<Element, Colour> fills;
    private final StringBuilder body = new StringBuilder();
    private final StringBuilder definitions = new StringBuilder();
    private final Map<String, String> defined = new HashMap<>();
    private final Map<String, Optional<String>> pictures = new HashMap<>();
    private final Set<String> lost = new TreeSet<>();

    /** Creates a sanitiser that omits the texts matching {@code isLabel} and repaints the shapes listed in {@code fills}. */
    SvgSanitiser(SvgFile file, SvgStyles styles, Predicate<Element> isLabel, Map<Element, Colour> fills) {
        this.file = file;
        this.styles = styles;
        this.isLabel = isLabel;
        this.fills = fills;
    }

    String rebuild(int width, int height, Faults faults) {
        element(file.root(), file.scaledTo(width));
        LEFT_OUT.stream()
                .filter(tag ->
                        file.root().getElementsByTagNameNS(SvgFile.SVG, tag).getLength() > 0)
                .forEach(lost::add);
        Location at = Location.ofFile(file.name());
        if (lost.remove("image")) {
            faults.warn(at, Message.of("geometry.svg.linked-picture"));
        }
        if (!lost.isEmpty()) {
            faults.warn(at, Message.of("geometry.svg.left-out").with("what", Listing.ofWords(Listing.Joint.AND, lost)));
        }
        SvgTag page = new SvgTag("rect").size(width, height);
        SvgTag drawing = SvgTag.group().set("transform", file.scaledTo(width));
        return "<defs><clipPath id=\"art-page\">" + page.alone() + "</clipPath>" + definitions + "</defs>"
                + SvgTag.group().set("clip-path", "url(#art-page)").around(drawing.around(body.toString()));
    }

    private void element(Element element, AffineTransform outer) {
        SortedMap<String, String> style = styles.of(element);
        AffineTransform placing =
                element.isSameNode(file.root()) ? new AffineTransform() : SvgGeometry.placing(file, element);
        AffineTransform whole = new AffineTransform(outer);
        whole.concatenate(placing);
        if ("none".equals(style.remove("display")) || !(Math.abs(placing.getDeterminant()) > 1e-10)) {
            return;
        }
        style.replaceAll((property, value) -> SvgStyles.reference(value)
                .map(id -> define(id, property.equals("clip-path")))
                .orElse(value));
        Colour plain = fills.get(element);
        if (plain != null) {
            String key = style.put("fill", plain.hex());
            style.computeIfPresent("stroke", (property, paint) -> paint.equals(key) ? plain.hex() : paint);
        }
        Function<String, SvgTag> start = tag -> new SvgTag(tag).set(style).set("transform", placing);
        SvgGeometry.shape(element, file.page())
                .filter(shape -> SvgShape.hasSaneBounds(new Path2D.Double(shape, whole)))
                .map(shape -> start.apply("path").set("d", PathData.absolute(shape, decimals(whole))))
                .ifPresent(path -> body.append(path.alone()));
        if (element.getLocalName().equals("image")) {
            picture(element, whole, start);
        } else if (element.getLocalName().equals("text") && !isLabel.test(element)) {
            body.append(text(element, start.apply("text")));
        }
        List<Element> contents = file.contents(element);
        if (!contents.isEmpty()) {
            body.append(start.apply("g").opening());
            contents.forEach(part -> element(part, whole));
            body.append("</g>");
        }
    }

    /** Returns the number of decimals that keeps a path accurate to a tenth of a pixel. */
    private static int decimals(AffineTransform toPixels) {
        return Math.max(0, Math.min(8, (int) Math.ceil(1 + StrictMath.log10(Math.abs(toPixels.getDeterminant())) / 2)));
    }

    private void picture(Element image, AffineTransform toPixels, Function<String, SvgTag> start) {
        Rectangle2D frame = SvgGeometry.frame(image, file.page());
        int across = (int) Math.min(4000, 1 + frame.getWidth() * Math.sqrt(Math.abs(toPixels.getDeterminant())));
        Optional<String> address = pictures.computeIfAbsent(SvgFile.link(image), link -> embedded(link, across));
        if (address.isEmpty()) {
            lost.add("image");
        } else if (!frame.isEmpty()) {
            boolean stretched = image.getAttribute("preserveAspectRatio").equals("none");
            body.append(start.apply("image")
                    .setPrecise("x", frame.getX())
                    .setPrecise("y", frame.getY())
                    .setPrecise("width", frame.getWidth())
                    .setPrecise("height", frame.getHeight())
                    .set("preserveAspectRatio", stretched ? "none" : "xMidYMid")
                    .set("xlink:href", address.get())
                    .alone());
        }
    }

    private Optional<String> embedded(String link, int across) {
        Matcher head = EMBEDDED.matcher(link);
        if (!head.lookingAt()) {
            return Optional.empty();
        }
        try {
            byte[] bytes = Base64.getMimeDecoder().decode(link.substring(head.end()));
            return Optional.of(Bitmap.decode(bytes, file.name()).dataUrl(across));
        } catch (UnusableFileException | IllegalArgumentException e) {
            return Optional.empty();
        }
    }

    private String text(Element element, SvgTag tag) {
        for (String attribute : List.of("x", "y", "dx", "dy")) {
            double[] numbers = SvgGeometry.numbers(element.getAttribute(attribute));
            if (numbers.length > 0) {
                tag.setPrecise(attribute, numbers[0]);
            }
        }
        StringBuilder content = new StringBuilder();
        for (Node node = element.getFirstChild(); node != null; node = node.getNextSibling()) {
            if (node instanceof Text words) {
                content.append(SvgTag.escape(words.getData()));
            } else if (node instanceof Element span
                    && span.getLocalName().equals("tspan")
                    && SvgFile.children(element).contains(span)) {
                content.append(text(span, new SvgTag("tspan").set(plainStyle(span))));
            }
        }
        return tag.around(content.toString());
    }

    /** Drops references from a style, so that definitions cannot refer to each other in a circle. */
    private Map<String, String> plainStyle(Element element) {
        SortedMap<String, String> style = styles.of(element);
        style.values().removeIf(value -> SvgStyles.reference(value).isPresent());
        return style;
    }

    /** Rebuilds a gradient or clip once, and returns a reference to it, or {@code none} if there is no such thing. */
    private String define(String id, boolean clip) {
        String kinds = clip ? "clipPath" : "(linear|radial)Gradient";
        Element source = file.withId(id).orElse(null);
        if (source == null || !source.getLocalName().matches(kinds)) {
            return "none";
        }
        String newId = "art-" + defined.size();
        if (defined.putIfAbsent(id, newId) == null) {
            SvgTag tag = new SvgTag(source.getLocalName()).set("id", newId);
            definitions.append(clip ? clip(source, tag) : gradient(source, tag));
        }
        return "url(#" + defined.get(id) + ")";
    }

    private String clip(Element source, SvgTag tag) {
        tag.set("transform", SvgGeometry.placing(file, source));
        if (source.getAttribute("clipPathUnits").equals("objectBoundingBox")) {
            tag.set("clipPathUnits", "objectBoundingBox");
        }
        StringBuilder paths = new StringBuilder();
        for (Element child : SvgFile.children(source)) {
            AffineTransform placing = SvgGeometry.placing(file, child);
            Element original = file.target(child).orElse(child);
            if (!original.isSameNode(child)) {
                placing.concatenate(SvgGeometry.placing(file, original));
            }
            SvgGeometry.shape(original, file.page())
                    .map(shape -> SvgTag.path(PathData.absolute(placing.createTransformedShape(shape), 3)))
                    .ifPresent(path -> paths.append(path.set(plainStyle(child)).alone()));
        }
        return tag.around(paths.toString());
    }

    /** Follows a gradient's links, because Inkscape keeps the stops in another gradient. */
    private String gradient(Element source, SvgTag tag) {
        List<Element> chain = Stream.iterate(
                        Optional.of(source), Optional::isPresent, link -> link.flatMap(file::target))
                .limit(LONGEST_CHAIN)
                .flatMap(Optional::stream)
                .toList();
        UnaryOperator<String> inherited = name -> chain.stream()
                .map(link -> link.getAttribute(name).strip())
                .filter(value -> !value.isEmpty())
                .findFirst()
                .orElse("");
        for (String name : GRADIENT) {
            if (inherited.apply(name).matches((name.equals("r") ? "(?!-)" : "") + SvgGeometry.NUMBER + "%?")) {
                tag.set(name, inherited.apply(name));
            }
        }
        boolean userSpace = inherited.apply("gradientUnits").equals("userSpaceOnUse");
        tag.set("gradientUnits", userSpace ? "userSpaceOnUse" : "objectBoundingBox");
        AffineTransform turned = SvgGeometry.transform(inherited.apply("gradientTransform"));
        tag.set("gradientTransform", Math.abs(turned.getDeterminant()) > 1e-10 ? turned : new AffineTransform());
        List<Element> stops = chain.stream()
                .map(SvgFile::children)
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(List.of());
        return tag.around(stops.stream().map(this::stop).collect(Collectors.joining()));
    }

    private String stop(Element stop) {
        double offset = SvgGeometry.length(stop, "offset", 1);
        return new SvgTag("stop")
                .setPrecise("offset", offset)
                .set(plainStyle(stop))
                .alone();
    }
}
