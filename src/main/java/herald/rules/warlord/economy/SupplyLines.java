package herald.rules.warlord.economy;

import static java.util.Objects.requireNonNull;

import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.rules.warlord.setup.Connection;
import herald.rules.warlord.setup.MapPoint;
import herald.rules.warlord.state.PlaceState;
import herald.rules.warlord.state.Threats;
import herald.rules.warlord.state.WarlordState;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;

/** Finds which of a player's home cities receives the EP of each point (W6). */
final class SupplyLines {
    private final WarlordState state;
    private final PlayerId player;
    private final Threats threats;
    private final Map<PlaceId, PlaceId> receivers = new LinkedHashMap<>();
    /**
     * The player's points that the search has not yet reached. The search stops when none is left, so that it need not
     * cover a large map.
     */
    private final Set<PlaceId> unreached = new HashSet<>();

    SupplyLines(WarlordState state, PlayerId player, List<PlaceId> homeCities) {
        this.state = state;
        this.player = player;
        threats = new Threats(state, player);
        List<PlaceId> cities = homeCities.stream().filter(this::isOpen).toList();
        state.holdings().of(player).stream()
                .map(PlaceState::place)
                .filter(this::isOpen)
                .forEach(unreached::add);
        cities.forEach(city -> reach(city, city));
        spread(cities, this::overland);
        // Sea lanes are used only for points that no road reaches. The search repeats, because an island may have a
        // second port.
        for (int reached = 0; reached < receivers.size(); ) {
            reached = receivers.size();
            spread(List.copyOf(receivers.keySet()), this::oversea);
            spread(List.copyOf(receivers.keySet()), this::overland);
        }
    }

    /** Returns the home city that receives the point's EP, or nothing if the point is cut off. */
    Optional<PlaceId> receiver(PlaceId place) {
        return Optional.ofNullable(receivers.get(place));
    }

    /** Returns the points that have a route to the cities, nearest first. */
    List<PlaceId> nearestFirst() {
        return List.copyOf(receivers.keySet());
    }

    private void spread(List<PlaceId> starts, BiPredicate<PlaceId, Connection> passable) {
        Deque<PlaceId> queue = new ArrayDeque<>(starts);
        while (!queue.isEmpty() && !unreached.isEmpty()) {
            PlaceId here = queue.remove();
            for (Connection connection : state.setup().connections(here)) {
                if (!receivers.containsKey(connection.to()) && passable.test(here, connection)) {
                    reach(connection.to(), requireNonNull(receivers.get(here)));
                    queue.add(connection.to());
                }
            }
        }
    }

    private void reach(PlaceId place, PlaceId receiver) {
        receivers.put(place, receiver);
        unreached.remove(place);
    }

    private boolean overland(PlaceId from, Connection connection) {
        return connection.by() != Connection.By.SEA
                && !state.isWater(from)
                && !state.isWater(connection.to())
                && isOpen(connection.to());
    }

    private boolean oversea(PlaceId from, Connection connection) {
        return connection.by() == Connection.By.SEA && carriesBySea(from) && carriesBySea(connection.to());
    }

    private boolean carriesBySea(PlaceId place) {
        MapPoint point = state.point(place);
        return point.isWater()
                || (point.isPort()
                        && state.holding(place).heldBy(player)
                        && isOpen(place)
                        && !threats.blockaded(place));
    }

    private boolean isOpen(PlaceId place) {
        return !threats.isEnemy(state.holder(place)) && !threats.enemyArmyAt(place);
    }
}
