package herald.maps.paint;

import herald.game.board.Colour;
import herald.game.board.Place;
import herald.game.board.Point;
import herald.game.board.Symbol;
import herald.game.board.Terrain;
import herald.game.text.PlaceId;
import herald.game.text.Spelling;
import herald.maps.style.NeutralColours;
import herald.maps.svg.Box;
import herald.maps.svg.SvgTag;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The appearance of one kind of grid cell. Kinds with the same terrain and symbol, such as woods and jungle, or with neither, get different
 * colours and small marks, so that each can be found in the legend.
 *
 * @param mark the SVG path of the mark that is scattered among the terrain's signs, or blank
 */
record GridGround(String kind, Terrain terrain, Symbol symbol, Colour colour, String mark) {
    private static final List<Colour> HUES = IntStream.of(
                    0xd3dc7f, 0xe6ebee, 0xf0c96a, 0xdba783, 0xbfb0cc, 0x9fc4b4, 0xb3aca0, 0xe8b7b7)
            .mapToObj(Colour::new)
            .toList();

    /** Seven marks with eight hues give 56 different pairs. */
    private static final List<String> MARKS = List.of(
            "M-6-3h12M-6 0h12M-6 3h12",
            "M-4 3l-2-5M0 3v-7M4 3l2-5",
            "M0-5v10M-4.3-2.5l8.6 5M-4.3 2.5l8.6-5",
            "M-3.5 0a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0",
            "M-5 0h10M0-5v10",
            "M0-5l5 5-5 5-5-5z",
            "M-6 2l3-4 3 4 3-4 3 4");

    private static final String WAVE = "M-9 0q3-4 6 0t6 0 6 0";
    private static final Pattern OPEN = Pattern.compile("|plains?|clear|open|land|grass(land)?s?");

    /** Assigns each place its appearance. Among kinds that would look alike, open land or else the commonest keeps the usual look. */
    static Map<PlaceId, GridGround> of(List<Place> places) {
        Map<GridGround, List<Place>> kinds = places.stream()
                .collect(Collectors.groupingBy(
                        place -> usual(place, Spelling.key(place.kind())), LinkedHashMap::new, Collectors.toList()));
        List<List<Place>> inTurn = new ArrayList<>(kinds.values());
        inTurn.sort(Comparator.<List<Place>, Boolean>comparing(alike ->
                        !OPEN.matcher(Spelling.key(alike.get(0).kind())).matches())
                .thenComparing(alike -> -alike.size()));
        Set<GridGround> used = new HashSet<>();
        Map<PlaceId, GridGround> grounds = new LinkedHashMap<>();
        int varied = 0;
        for (List<Place> alike : inTurn) {
            Place first = alike.get(0);
            GridGround usual = usual(first, first.kind());
            GridGround ground = used.add(usual(first, "")) ? usual : usual.varied(varied++);
            alike.forEach(place -> grounds.put(place.id(), ground));
        }
        return grounds;
    }

    private static GridGround usual(Place place, String kind) {
        Terrain terrain = place.terrain();
        return new GridGround(kind, terrain, place.symbol(), colour(terrain), terrain.isWater() ? WAVE : "");
    }

    private GridGround varied(int number) {
        double share = terrain == Terrain.PLAIN ? 0.65 : 0.35;
        Colour mixed = NeutralColours.mix(colour, HUES.get(number % HUES.size()), share);
        return new GridGround(kind, terrain, symbol, mixed, MARKS.get(number % MARKS.size()));
    }

    /** Returns a terrain's colour. These are stronger than a province's, because terrain is all that a grid map shows. */
    private static Colour colour(Terrain terrain) {
        return switch (terrain) {
            case PLAIN, ISLAND, CAMP -> new Colour(0xece3bd);
            case FOREST -> new Colour(0xb7cb98);
            case HILLS -> new Colour(0xdcc597);
            case MOUNTAINS -> new Colour(0xc4b8a6);
            case MARSH -> new Colour(0xbfd3bb);
            case RIVER -> new Colour(0xd3e2cf);
            case DESERT, SAND_HILL -> new Colour(0xf5dd9f);
            case OASIS -> new Colour(0xd3dc9f);
            case COASTAL_WATER -> new Colour(0xc3dde2);
            case SEA -> new Colour(0xa5c6d2);
            case IMPASSABLE -> new Colour(0xb0aaa0);
        };
    }

    /** Draws the terrain's sign and the mark alternately at the points. */
    void strew(Layer layer, List<Point> points, double scale) {
        boolean signed = Signs.has(terrain);
        for (int i = 0; i < points.size(); i++) {
            if (!mark.isEmpty() && (!signed || i % 2 == 1)) {
                Colour ink = terrain.isWater() ? NeutralColours.SEA_LINE : NeutralColours.darker(colour, 0.5);
                layer.add(SvgTag.path(mark).line(ink, 1.1).at(points.get(i), scale));
            } else if (signed) {
                layer.add(layer.sign(terrain).at(points.get(i), scale));
            }
        }
    }

    /** Draws the legend's sample in the box, which is centred on the origin. */
    void sample(Layer layer, Box swatch) {
        layer.add(SvgTag.rect(swatch).fill(colour).stroke(NeutralColours.FADED, 0.8));
        if (symbol != Symbol.NONE) {
            layer.within(SvgTag.group().at(Point.ORIGIN, 0.7), () -> CounterPainter.symbol(layer, symbol, null));
        } else if (Signs.has(terrain) && !mark.isEmpty()) {
            strew(layer, List.of(new Point(-9, 0), new Point(11, 0)), 0.85);
        } else {
            strew(layer, List.of(Point.ORIGIN), 1);
        }
    }
}
