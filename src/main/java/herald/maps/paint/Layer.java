package herald.maps.paint;

import static java.nio.charset.StandardCharsets.UTF_8;

import herald.game.board.Colour;
import herald.game.board.Point;
import herald.maps.svg.Box;
import herald.maps.svg.PathData;
import herald.maps.svg.SvgTag;
import herald.maps.text.Label;
import herald.maps.text.MapFont;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.zip.CRC32;

/**
 * Part of a drawing, with the definitions, font characters and legend entries that it needs, so that a map embeds only
 * what it shows. A finished layer may be added to others from any thread.
 */
final class Layer {
    private final StringBuilder markup = new StringBuilder();
    private final Map<String, String> definitions = new LinkedHashMap<>();
    private final Map<MapFont, BitSet> characters = new HashMap<>();
    private final Set<Object> shown = new LinkedHashSet<>();

    /** Returns a layer of whatever the action adds. */
    static Layer of(Consumer<Layer> drawing) {
        Layer layer = new Layer();
        drawing.accept(layer);
        return layer;
    }

    Layer add(SvgTag element) {
        markup.append(element.alone());
        return this;
    }

    Layer add(Layer other) {
        markup.append(other.markup);
        adopt(other);
        return this;
    }

    /** Returns a reference to a part that is written only once, however often it is drawn. */
    SvgTag shared(Layer part) {
        adopt(part);
        String id = idOf(part.markup);
        define(id, () -> SvgTag.group().set("id", id).around(part.markup.toString()));
        return SvgTag.use(id);
    }

    /** Derives a short id from content, so that two maps on one page never use one id for different things. */
    static String idOf(CharSequence content) {
        CRC32 sum = new CRC32();
        sum.update(content.toString().getBytes(UTF_8));
        return "h" + Long.toString(sum.getValue(), Character.MAX_RADIX);
    }

    private void adopt(Layer other) {
        definitions.putAll(other.definitions);
        other.characters.forEach((font, used) -> characters(font).or(used));
        shown.addAll(other.shown);
    }

    Layer addBackdrop(String svg) {
        markup.append(svg);
        return this;
    }

    /** Puts whatever the action adds inside the element. */
    Layer within(SvgTag element, Runnable drawing) {
        markup.append(element.opening());
        drawing.run();
        markup.append(element.closing());
        return this;
    }

    /** Cuts off whatever the action adds outside the box. */
    void clipped(String id, Box box, Runnable drawing) {
        String frame = SvgTag.rect(box).alone();
        define(id, () -> new SvgTag("clipPath").set("id", id).around(frame));
        within(SvgTag.group().set("clip-path", Fills.url(id)), drawing);
    }

    /** Adds text with a pale edge. The text is drawn twice, because Batik does not support {@code paint-order}. */
    void addHaloed(Layer lettering, Colour halo, double width) {
        if (!lettering.markup.isEmpty()) {
            String id = idOf(lettering.markup);
            add(SvgTag.use(id).stroke(halo, width).set("stroke-opacity", 0.8).set("stroke-linejoin", "bevel"));
            within(SvgTag.group().set("id", id), () -> add(lettering));
        }
    }

    /** Defines a path that is stroked several times, and returns its id. */
    String definePath(String data) {
        String id = idOf(data);
        define(id, () -> SvgTag.path(data).set("id", id).alone());
        return id;
    }

    void define(String id, Supplier<String> element) {
        definitions.computeIfAbsent(id, absent -> element.get());
    }

    /** Returns a reference to one of the {@link Signs}, for the caller to position and add. */
    SvgTag sign(String id) {
        define(id, () -> Signs.group(id));
        return SvgTag.use(id);
    }

    SvgTag sign(Enum<?> kind) {
        return sign(Signs.id(kind));
    }

    void write(Label label, Colour colour) {
        MapFont font = label.face();
        for (int i = 0; i < label.lines().size() && !label.isBlank(); i++) {
            String line = label.lines().get(i);
            Point at = label.baseline(i);
            SvgTag text = new SvgTag("text").set("x", Math.rint(at.x())).set("y", Math.rint(at.y()));
            text.set("font-size", label.size()).fill(colour);
            if (font.covers(line)) {
                line.chars().forEach(characters(font)::set);
                markup.append(text.set("class", font.cssClass()).around(SvgTag.escape(line)));
            } else {
                text.set("text-anchor", "middle").set("font-family", "serif");
                markup.append(font.outline(line, label.size(), at)
                        .map(letters -> SvgTag.path(PathData.absolute(letters, 1)))
                        .map(path -> path.fill(colour).set("aria-label", line).alone())
                        .orElse(text.around(SvgTag.escape(line))));
            }
        }
    }

    /** Records a side, an enum constant or a kind of grid cell that the legend should explain. */
    void show(Object kind) {
        shown.add(kind);
    }

    /** Lists the recorded legend items of one class, in the order in which they were first shown. */
    <T> List<T> shown(Class<T> kind) {
        return shown.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    boolean shows(Object kind) {
        return shown.contains(kind);
    }

    String document(SvgTag root) {
        StringBuilder css = new StringBuilder();
        for (MapFont font : MapFont.ALL) {
            BitSet used = characters(font);
            if (!used.isEmpty()) {

                css.append(font.css(new String(used.stream().toArray(), 0, used.cardinality())));
            }
        }
        String head = root.opening() + "<style>" + css + "</style><defs>";
        return String.join("", head, String.join("", definitions.values()), "</defs>", markup, root.closing(), "\n");
    }

    private BitSet characters(MapFont font) {
        return characters.computeIfAbsent(font, unused -> new BitSet());
    }
}
