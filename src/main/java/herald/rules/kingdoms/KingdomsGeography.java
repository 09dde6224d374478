package herald.rules.kingdoms;

import static java.util.Objects.requireNonNull;

import herald.game.board.Board;
import herald.game.board.Terrain;
import herald.game.text.PlaceId;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;

/** The map: each province's terrain, and the income from terrain and settlements. */
record KingdomsGeography(
        Board board, Map<PlaceId, Land> lands, Set<PlaceId> ruins, NavigableMap<Settlement, Income> settlements) {
    /**
     * A kind of terrain. {@code passOn} is the lowest d6 roll that finds a pass into it, or 0 if no roll is needed
     * (K11).
     */
    record Land(String kind, Income income, int passOn, Terrain drawnAs) {}

    Land land(PlaceId place) {
        return requireNonNull(lands.get(place));
    }

    Income income(ProvinceState province) {
        return land(province.place())
                .income()
                .plus(province.effectiveSettlement().in(settlements).orElse(Income.NONE));
    }
}
