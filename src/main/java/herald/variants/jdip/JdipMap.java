package herald.variants.jdip;

import static herald.variants.jdip.JdipXml.all;
import static herald.variants.jdip.JdipXml.first;
import static herald.variants.jdip.JdipXml.text;

import herald.game.board.Colour;
import herald.game.text.Message;
import herald.maps.geometry.drawing.SvgStyles;
import herald.maps.geometry.picture.Bitmap;
import herald.variants.source.DraftProvince;
import herald.variants.source.DraftSite;
import herald.variants.source.VariantDraft;
import herald.variants.source.VariantException;
import herald.variants.source.VariantFiles;
import herald.variants.source.VariantSetting;
import java.io.StringWriter;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import javax.xml.transform.OutputKeys;
import javax.xml.transform.Transformer;
import javax.xml.transform.TransformerException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Element;

/** Turns jDip's drawing into an ordinary {@code map.svg}, with its shapes and its units' positions labelled as Herald labels them. */
final class JdipMap {
    private static final String LABEL = "data-name";
    private static final Set<String> UNSHOWN_LAYERS = Set.of("BriefLabelLayer", "FullLabelLayer");

    private final VariantFiles files;
    private final Optional<String> file;
    private final JdipBoard board;
    private final VariantDraft draft;
    private final Map<String, Colour> colours = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private @Nullable Element root;
    private @Nullable VariantException unreadable;

    JdipMap(VariantFiles files, Optional<String> file, JdipBoard board, VariantDraft draft) {
        this.files = files;
        this.file = file;
        this.board = board;
        this.draft = draft;
        try {
            root = file.map(name -> JdipXml.read(files, name)).orElse(null);
        } catch (VariantException e) {
            unreadable = e;
        }
        for (Element power : root == null ? List.<Element>of() : all(root, "jdipNS:POWERCOLOR")) {
            SvgStyles.readColour(text(power, "color")).ifPresent(colour -> colours.put(text(power, "power"), colour));
        }
    }

    Optional<Colour> colourOf(List<String> powerNames) {
        return powerNames.stream().map(colours::get).filter(Objects::nonNull).findFirst();
    }

    Optional<String> svg() {
        if (unreadable != null) {
            throw unreadable;
        }
        return Optional.ofNullable(root).map(this::rewrite);
    }

    private String rewrite(Element svg) {
        Element hidden = svg.getOwnerDocument().createElement("g");
        hidden.setAttribute("display", "none");
        Set<DraftProvince> shaped = labelShapes(svg);
        for (Element place : all(svg, "jdipNS:PROVINCE")) {
            board.find(text(place, "name"))
                    .ifPresent(site -> first(place, "jdipNS:UNIT").ifPresent(unit -> {
                        // A coast that the board does not have must not move its province's unit.
                        if (!site.coast().isEmpty() || !text(place, "name").matches(".*[-/]..")) {
                            hidden.appendChild(circle(unit, 1, "unit " + site.code()));
                        }
                        if (shaped.add(site.province())) {
                            hidden.appendChild(circle(unit, 10, site.province().code));
                        }
                    }));
        }
        all(svg, "image").forEach(this::embed);
        all(svg, "*").stream()
                .filter(element -> element.getTagName().contains(":")
                        || UNSHOWN_LAYERS.contains(element.getAttribute("id"))
                        || element.getTagName().matches("filter|marker|pattern|mask|script"))
                .forEach(element -> element.getParentNode().removeChild(element));
        svg.appendChild(hidden);
        svg.setAttribute("xmlns", "http://www.w3.org/2000/svg");
        svg.setAttribute("xmlns:xlink", "http://www.w3.org/1999/xlink");
        return written(svg);
    }

    /** Labels each province's visible shape, such as {@code _spa}, or else its invisible one for the mouse, {@code spa}. */
    private Set<DraftProvince> labelShapes(Element svg) {
        Set<DraftProvince> visible = new HashSet<>();
        for (Element shape : all(svg, "*")) {
            String id = shape.getAttribute("id");
            if (id.startsWith("_")) {
                board.find(id.substring(1)).ifPresent(site -> visible.add(label(shape, site)));
            }
        }
        Set<DraftProvince> shaped = new HashSet<>(visible);
        all(svg, "g").stream()
                .filter(layer -> layer.getAttribute("id").equals("MouseLayer"))
                .forEach(layer -> {
                    layer.setAttribute("display", "none");
                    for (Element shape : all(layer, "*")) {
                        board.find(shape.getAttribute("id"))
                                .filter(any -> shape.hasAttribute("id"))
                                .ifPresent(site -> {
                                    if (visible.contains(site.province())) {
                                        shape.getParentNode().removeChild(shape);
                                    } else {
                                        shaped.add(label(shape, site));
                                    }
                                });
                    }
                });
        return shaped;
    }

    private static DraftProvince label(Element shape, DraftSite site) {
        shape.setAttribute(LABEL, site.province().code);
        return site.province();
    }

    private static Element circle(Element unit, int radius, String label) {
        Element circle = unit.getOwnerDocument().createElement("circle");
        circle.setAttribute("cx", text(unit, "x"));
        circle.setAttribute("cy", text(unit, "y"));
        circle.setAttribute("r", String.valueOf(radius));
        circle.setAttribute(LABEL, label);
        return circle;
    }

    /** Embeds a picture from the drawing's folder. Such a picture already shows the province names, so Herald's are turned off. */
    private void embed(Element image) {
        String link = text(image, "xlink:href");
        if (link.matches("[^:/\\\\]+")) {
            Bitmap picture = Bitmap.decode(files.bytes(VariantFiles.beside(file.orElseThrow(), link)), link);
            image.setAttribute("xlink:href", picture.dataUrl(picture.width()));
            draft.set(VariantSetting.MAP_NAMES, "no");
        }
    }

    private static String written(Element svg) {
        try {
            Transformer copier = TransformerFactory.newDefaultInstance().newTransformer();
            copier.setOutputProperty(OutputKeys.METHOD, "xml");
            StringWriter text = new StringWriter();
            copier.transform(new DOMSource(svg), new StreamResult(text));
            return text.toString().replace("\r\n", "\n");
        } catch (TransformerException e) {
            throw VariantException.in(
                    "map.svg", Message.of("variants.fault.bad-xml").with("line", 0));
        }
    }
}
