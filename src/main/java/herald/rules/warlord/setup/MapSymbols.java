package herald.rules.warlord.setup;

import static java.util.Objects.requireNonNull;

import herald.game.board.Route;
import herald.game.board.Symbol;
import herald.game.board.Terrain;
import herald.game.table.Cell;
import herald.game.table.Faults;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** Chooses how points and routes are drawn (W1). */
final class MapSymbols {
    /** The lowest income at which a point is drawn as a major resource. */
    private static final int MAJOR_INCOME = 2;

    /** The symbols by name. A moderator may name a symbol by its shape or by its meaning. */
    private static final SortedMap<String, Symbol> SYMBOLS = new TreeMap<>(Map.ofEntries(
            Map.entry("square", Symbol.SQUARE),
            Map.entry("major", Symbol.SQUARE),
            Map.entry("circle", Symbol.CIRCLE),
            Map.entry("minor", Symbol.CIRCLE),
            Map.entry("triangle", Symbol.TRIANGLE),
            Map.entry("pass", Symbol.TRIANGLE),
            Map.entry("ford", Symbol.TRIANGLE),
            Map.entry("oasis", Symbol.TRIANGLE),
            Map.entry("pentagon", Symbol.PENTAGON),
            Map.entry("city", Symbol.PENTAGON),
            Map.entry("anchor", Symbol.ANCHOR),
            Map.entry("port", Symbol.ANCHOR),
            Map.entry("sea square", Symbol.SEA_SQUARE),
            Map.entry("sea circle", Symbol.SEA_CIRCLE)));

    private MapSymbols() {}

    static Symbol symbol(MapPoint point, Cell chosen, Faults faults) {
        if (!chosen.isBlank()) {
            return requireNonNull(SYMBOLS.get(chosen.choice(List.copyOf(SYMBOLS.keySet()), faults)));
        }
        return switch (point.kind()) {
            case CITY -> Symbol.PENTAGON;
            case PORT -> Symbol.ANCHOR;
            case COAST -> Symbol.SEA_SQUARE;
            case HIGH_SEAS -> Symbol.SEA_CIRCLE;
            case OASIS -> Symbol.TRIANGLE;
            case CLEAR, FOREST, ROUGH, DESERT, RIVER ->
                point.hindersBoats() ? Symbol.TRIANGLE : point.income() >= MAJOR_INCOME ? Symbol.SQUARE : Symbol.CIRCLE;
        };
    }

    static Terrain terrain(MapPoint point) {
        return switch (point.kind()) {
            case CLEAR, CITY, PORT -> Terrain.PLAIN;
            case FOREST -> Terrain.FOREST;
            case ROUGH -> Terrain.HILLS;
            case DESERT -> Terrain.DESERT;
            case OASIS -> Terrain.OASIS;
            case RIVER -> Terrain.RIVER;
            case COAST -> Terrain.COASTAL_WATER;
            case HIGH_SEAS -> Terrain.SEA;
        };
    }

    static Route.Style line(Connection.By by) {
        return switch (by) {
            case ROAD -> Route.Style.ROAD;
            case TRADE -> Route.Style.TRADE;
            case RIVER -> Route.Style.RIVER;
            case SEA -> Route.Style.SEA_LANE;
        };
    }
}
