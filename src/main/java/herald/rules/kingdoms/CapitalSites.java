package herald.rules.kingdoms;

import herald.game.board.Board;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the provinces in which a capital may be founded (K1). */
final class CapitalSites {
    private static final int GRADES_OF_ROOM = 1000;

    private final KingdomsState state;
    private final Board board;
    private final Map<PlaceId, Integer> toNearestCapital = new HashMap<>();
    private final Map<PlaceId, Long> yieldNearby = new HashMap<>();

    CapitalSites(KingdomsState state) {
        this.state = state;
        this.board = state.setup().board();
        state.inPlay().forEach(player -> state.capital(player).ifPresent(this::measureFrom));
    }

    /** Returns the provinces that could hold the player's capital, ignoring the distance from other capitals. */
    List<PlaceId> free(PlayerId player) {
        return state.provinces().stream()
                .filter(province -> province.owner() == null || province.belongsTo(player))
                .map(ProvinceState::place)
                .filter(place -> !state.setup().geography().ruins().contains(place))
                .toList();
    }

    /**
     * Returns the distance from other capitals that a new capital must exceed. The configured distance is reduced until
     * at least one of the given places qualifies.
     */
    int distance(List<PlaceId> free) {
        int usual = state.setup().number(KingdomsNumber.CAPITAL_DISTANCE);
        return Math.min(usual, free.stream().mapToInt(this::room).max().orElse(Integer.MAX_VALUE) - 1);
    }

    /** Returns the given places that are far enough from the other capitals. */
    List<PlaceId> among(List<PlaceId> free) {
        int distance = distance(free);
        return free.stream().filter(place -> room(place) > distance).toList();
    }

    /** The provinces within two routes of a site, with the site itself. */
    Set<PlaceId> around(PlaceId site) {
        Set<PlaceId> near = new HashSet<>(board.neighbours(site));
        board.neighbours(site).forEach(next -> near.addAll(board.neighbours(next)));
        return near;
    }

    /**
     * Scores a site for a random draw, first by the yield of the land around it and then by its distance from the
     * nearest capital.
     */
    long grade(PlaceId site) {
        long land = yieldNearby.computeIfAbsent(
                site, any -> around(site).stream().mapToLong(this::landYield).sum());
        return land * GRADES_OF_ROOM + Math.min(room(site), GRADES_OF_ROOM - 1);
    }

    /** Returns the sum of the RP and gold that the province yields without a settlement. */
    long landYield(PlaceId place) {
        Income income = state.setup().geography().land(place).income();
        return (long) income.rp() + income.gold();
    }

    void found(PlayerId player, PlaceId site) {
        state.put(state.province(site).takenBy(player).with(Settlement.CAPITAL));
        measureFrom(site);
    }

    /** The distance to the nearest capital. */
    int room(PlaceId place) {
        return toNearestCapital.getOrDefault(place, Integer.MAX_VALUE);
    }

    /**
     * Updates the distances after a capital is founded, visiting only the provinces that are nearest to the new
     * capital. Measuring the whole board for each capital makes placement eight times slower with 160 players.
     */
    private void measureFrom(PlaceId capital) {
        toNearestCapital.put(capital, 0);
        Deque<PlaceId> edge = new ArrayDeque<>(List.of(capital));
        while (!edge.isEmpty()) {
            PlaceId here = edge.remove();
            int further = room(here) + 1;
            for (PlaceId next : board.neighbours(here)) {
                if (further < room(next)) {
                    toNearestCapital.put(next, further);
                    edge.add(next);
                }
            }
        }
    }
}
