package herald.game.board;

import herald.game.text.Spelling;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Chooses how to draw a place from the words of its kind, such as {@code dense woods} or {@code hill fort}. */
final class PlaceKinds {
    private static final Map<String, Terrain> TERRAINS = byWord(Map.ofEntries(
            Map.entry(
                    Terrain.FOREST,
                    "forest forested wood wooded woodland jungle rainforest tree grove taiga copse orchard"),
            Map.entry(Terrain.HILLS, "hill hilly highland upland downs ridge foothill rough broken"),
            Map.entry(Terrain.MOUNTAINS, "mountain mountainous mount peak alp alpine crag volcano mtn"),
            Map.entry(Terrain.MARSH, "marsh marshes marshland marshy swamp bog fen mire wetland moor moorland delta"),
            Map.entry(Terrain.DESERT, "desert sand arid waste wasteland badland"),
            Map.entry(Terrain.SAND_HILL, "dune"),
            Map.entry(Terrain.OASIS, "oasis oases"),
            Map.entry(Terrain.RIVER, "river stream ford canal"),
            Map.entry(Terrain.COASTAL_WATER, "lake loch shallow lagoon bay strait reef pond"),
            Map.entry(Terrain.SEA, "sea ocean water"),
            Map.entry(Terrain.CAMP, "camp"),
            Map.entry(Terrain.IMPASSABLE, "impassable blocked chasm")));

    private static final Map<String, Symbol> SYMBOLS = byWord(Map.of(
            Symbol.CAPITAL, "capital palace",
            Symbol.CITY, "city cities metropolis",
            Symbol.SQUARE, "town",
            Symbol.CIRCLE, "village hamlet settlement",
            Symbol.PENTAGON, "fort fortress castle keep citadel stronghold tower",
            Symbol.ANCHOR, "port harbour harbor dock",
            Symbol.TRIANGLE, "pass mine",
            Symbol.RUINS, "ruin temple shrine tomb"));

    private PlaceKinds() {}

    static Terrain terrain(String kind) {
        Terrain terrain = lastOf(kind, TERRAINS).orElse(Terrain.PLAIN);
        // A sea port or a lake town stands on land.
        return terrain.isWater() && symbol(kind) != Symbol.NONE ? Terrain.PLAIN : terrain;
    }

    static Symbol symbol(String kind) {
        List<String> words = Spelling.words(kind);
        return words.contains("capital")
                ? Symbol.CAPITAL
                : lastOf(kind, SYMBOLS).orElse(Symbol.NONE);
    }

    /** Returns the value for the last known word of the kind, so that "wooded hills" are drawn as hills. */
    private static <T> Optional<T> lastOf(String kind, Map<String, T> known) {
        return Spelling.words(kind).stream()
                .map(word -> known.containsKey(word) ? word : word.replaceFirst("s$", ""))
                .flatMap(word -> Stream.ofNullable(known.get(word)))
                .reduce((earlier, later) -> later);
    }

    private static <T> Map<String, T> byWord(Map<T, String> words) {
        Map<String, T> byWord = new HashMap<>();
        words.forEach((drawing, list) -> Spelling.words(list).forEach(word -> byWord.put(word, drawing)));
        return Map.copyOf(byWord);
    }
}
