package herald.maps.paint;

import herald.game.board.Board;
import herald.game.board.Colour;
import herald.game.board.Place;
import herald.game.board.Point;
import herald.game.board.Route;
import herald.game.board.Spot;
import herald.game.board.Symbol;
import herald.game.board.Terrain;
import herald.game.scene.Arrow;
import herald.game.scene.Holding;
import herald.game.scene.Icon;
import herald.game.scene.Marker;
import herald.game.text.Narrator;
import herald.game.text.Words;
import herald.maps.geometry.shapes.Vectors;
import herald.maps.style.Emblem;
import herald.maps.style.Hatch;
import herald.maps.style.NeutralColours;
import herald.maps.style.PlayerStyle;
import herald.maps.style.PlayerStyles;
import herald.maps.svg.Box;
import herald.maps.svg.PathData;
import herald.maps.svg.SvgTag;
import herald.maps.text.Label;
import herald.maps.text.MapFont;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The key under a map: the captions, the sides, and only those signs that this map uses. */
final class MapLegend {
    /** One entry, whose sample is drawn around the origin. */
    private record Entry(Label words, double sampleWidth, Runnable sample) {
        double width() {
            return sampleWidth + GAP + words.box().width();
        }
    }

    private static final double GAP = 8;
    private static final double BETWEEN = 26;
    private static final double ROW = 36;
    private static final double LINE = 56;
    private static final Box SWATCH = Box.around(Point.ORIGIN, 40, 26);
    private static final Colour SAMPLE = new Colour(0x7b7468);
    private static final PlayerStyle ONE =
            new PlayerStyle("", SAMPLE, new Colour(0xb5ad9c), Hatch.PLAIN, Emblem.ROUNDEL);
    /** With more sides than this, they are listed in smaller type. */
    private static final int MANY = 24;

    private final Layer layer = new Layer();
    private final Layer map;
    private final Board board;
    private final Narrator narrator;
    private final double width;
    private final List<Entry> keys = new ArrayList<>();
    private double height;

    MapLegend(Layer map, Board board, PlayerStyles styles, List<String> captions, Narrator narrator, double width) {
        this.map = map;
        this.board = board;
        this.narrator = narrator;
        this.width = width;
        for (String caption : captions) {
            for (Label line : Label.paragraph(caption, MapFont.ITALIC, 23, width)) {
                layer.write(line.from(new Point(0, height + 14)), NeutralColours.INK);
                height += 28;
            }
        }
        height += captions.isEmpty() ? 0 : 6;
        listSides(styles.sides().stream().filter(map::shows).toList());
        gatherKeys();
        listKeys();
    }

    Layer layer() {
        return layer;
    }

    double height() {
        return height;
    }

    private void listSides(List<PlayerStyle> sides) {
        if (sides.isEmpty()) {
            return;
        }
        double size = sides.size() > MANY ? 0.68 : 1;
        List<Entry> entries = sides.stream()
                .map(side -> new Entry(Label.fitted(side.name(), MapFont.BOLD, 23, 280), 66, () -> swatch(side)))
                .toList();
        double column = size * (entries.stream().mapToDouble(Entry::width).max().orElseThrow() + BETWEEN / 2);
        int rows = (int) Math.ceil(entries.size() / Math.max(1, Math.floor(width / column)));
        int columns = (int) Math.ceil((double) entries.size() / rows);
        double pitch = Math.min(width / columns, column + 2 * BETWEEN);
        for (int i = 0; i < entries.size(); i++) {
            int row = i / columns;
            put(entries.get(i), new Point(i % columns * pitch, height + (row + 0.5) * ROW * size), size);
        }
        height += rows * ROW * size + 6;
        layer.add(SvgTag.path(PathData.through(List.of(new Point(0, height), new Point(width, height))))
                .line(NeutralColours.FADED, 0.7));
        height += 6;
    }

    private void swatch(PlayerStyle side) {
        swatchPart(66, Fills.held(layer, side));
        swatchPart(26, side.colour().hex());
        CounterPainter.emblem(layer, side, new Point(-20, 0), 1.7, NeutralColours.on(side.colour()));
    }

    private void swatchPart(double across, String paint) {
        SvgTag part = SvgTag.rect(new Box(-33, -13, across, 26)).set("rx", 3);
        layer.add(part.set("fill", paint).stroke(NeutralColours.INK, 1));
    }

    private void gatherKeys() {
        for (Icon icon : Icon.values()) {
            key(icon, 28, () -> counter(icon, Marker.State.NORMAL));
        }
        for (Marker.State state : Marker.State.values()) {
            key(state, 30, () -> counter(null, state));
        }
        List<GridGround> grounds = map.shown(GridGround.class);
        for (Symbol symbol : Symbol.values()) {
            if (grounds.stream().noneMatch(ground -> ground.symbol() == symbol)) {
                key(symbol, symbol == Symbol.SUPPLY_CENTRE ? 16 : 28, () -> CounterPainter.symbol(layer, symbol, null));
            }
        }
        ArrowPath straight = new ArrowPath(List.of(new Point(-LINE / 2, 0), new Point(LINE / 2 - 4, 0)));
        for (Arrow.Kind kind : Arrow.Kind.values()) {
            key(kind, LINE, () -> ArrowPainter.draw(layer, kind, false, straight, List.of(), SAMPLE, 0.9));
        }
        key(Feature.FAILURE, LINE, () -> {
            ArrowPainter.draw(layer, Arrow.Kind.MOVE, true, straight, List.of(), SAMPLE, 0.9);
            ArrowPainter.cross(layer, new Point(-4, 0), 90, 0.9);
        });
        key(Feature.ARC, 34, () -> UnitPainter.arc(layer, new Point(-16, 0), 90, 50, 32, SAMPLE));
        for (Holding.Tenure tenure : Holding.Tenure.values()) {
            key(tenure, SWATCH.width(), () -> tenure(tenure));
        }
        for (Terrain terrain : Terrain.values()) {
            SvgTag ground =
                    SvgTag.rect(SWATCH).fill(NeutralColours.ground(terrain)).stroke(NeutralColours.FADED, 0.8);
            key(terrain, SWATCH.width(), () -> layer.add(ground).add(layer.sign(terrain)));
        }
        grounds.forEach(this::key);
        String line = "M-20 0h40";
        for (Route.Style style : Route.Style.values()) {
            key(style, 42, () -> RoutePainter.route(layer, style, line, 1));
        }
        key(Feature.LINK, 44, () -> RoutePainter.link(layer, new Point(-19, 0), new Point(19, 0), 1));
        key(Feature.BARRIER, 42, () -> RoutePainter.barrier(layer, line, 1));
        key(Feature.REGION, 42, () -> RoutePainter.regionBorder(layer, line, 1));
    }

    /** Adds an entry if the map shows it and it has wording. A city is listed once, as a symbol or as a marker. */
    private void key(Enum<?> kind, double sampleWidth, Runnable sample) {
        if (map.shows(kind) && narrator.knows(Signs.key(kind))) {
            String name = ownWordFor(kind).orElseGet(() -> narrator.say(Signs.key(kind)));
            Label words = Label.fitted(name, MapFont.ITALIC, 21, width / 2);
            if (keys.stream().noneMatch(entry -> entry.words().lines().equals(words.lines()))) {
                keys.add(new Entry(words, sampleWidth, sample));
            }
        }
    }

    /** Adds an entry for a kind of grid cell, named by the moderator's own word or else by its symbol or terrain. */
    private void key(GridGround ground) {
        String usual = Signs.key(ground.symbol() == Symbol.NONE ? ground.terrain() : ground.symbol());
        String name = ground.kind().isEmpty() && narrator.knows(usual) ? narrator.say(usual) : ground.kind();
        if (!name.isEmpty()) {
            Label words = Label.fitted(capitalised(name), MapFont.ITALIC, 21, width / 2);
            keys.add(new Entry(words, SWATCH.width(), () -> ground.sample(layer, SWATCH)));
        }
    }

    /** Returns the moderator's word for the places with this symbol. The shortest is used, since "town" also covers "hill town". */
    private Optional<String> ownWordFor(Enum<?> sign) {
        return board.places().stream()
                .filter(place -> sign.equals(place.symbol()) && !place.kind().isEmpty())
                .map(Place::kind)
                .min(Comparator.comparingInt(String::length))
                .map(MapLegend::capitalised);
    }

    private static String capitalised(String name) {
        return name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1);
    }

    private void counter(@Nullable Icon icon, Marker.State state) {
        SvgTag group = CounterPainter.painted(SvgTag.group(), NeutralColours.WASTE);
        layer.within(group.at(Point.ORIGIN, 0.85), () -> {
            if (icon == null) {
                layer.add(layer.sign("plate-square"));
                CounterPainter.state(layer, state, Point.ORIGIN);
            } else {
                CounterPainter.counter(layer, Marker.of(Spot.at(0, 0), icon, null, Words.NONE), null);
            }
        });
    }

    private void tenure(Holding.Tenure tenure) {
        String paint = tenure == Holding.Tenure.TAKEN
                ? ONE.tint().hex()
                : Fills.divided(layer, List.of(ONE.tint(), NeutralColours.LAND), tenure == Holding.Tenure.DISPUTED);
        layer.add(SvgTag.rect(SWATCH).set("fill", paint).stroke(NeutralColours.FADED, 0.8));
        HoldingPainter.outline(layer, tenure, NeutralColours.INK, 0.9, () -> SvgTag.rect(SWATCH.grown(-1)));
    }

    private void listKeys() {
        double across = 0;
        for (Entry entry : keys) {
            if (across > 0 && across + entry.width() > width) {
                across = 0;
                height += ROW;
            }
            put(entry, new Point(across, height + ROW / 2), 1);
            across += entry.width() + BETWEEN;
        }
        height += keys.isEmpty() ? 0 : ROW;
    }

    private void put(Entry entry, Point left, double size) {
        layer.within(SvgTag.group().at(Vectors.shifted(left, entry.sampleWidth() * size / 2, 0), size), () -> {
            entry.sample().run();
            layer.write(entry.words().from(new Point(entry.sampleWidth() / 2 + GAP, 0)), NeutralColours.INK);
        });
    }
}
