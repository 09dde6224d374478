package herald.rules.crusade;

import static herald.rules.crusade.Crusade.MESSAGES;

import herald.game.dice.Dice;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.game.text.Reading;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/**
 * Finds the paths that are open to a leader who must retreat (C27). A path, called a way here, is a list of places that begins with the
 * battlefield.
 */
record RetreatPaths(CrusadeState state, PendingRetreat retreat) {
    static List<RetreatPaths> all(CrusadeState state) {
        return state.retreats().stream()
                .map(retreat -> new RetreatPaths(state, retreat))
                .toList();
    }

    Leader leader() {
        return state.leader(retreat.leader());
    }

    /** The part of the way that the leader cannot choose. */
    List<PlaceId> start() {
        return Stream.concat(Stream.of(leader().place()), Stream.ofNullable(retreat.backTo()))
                .toList();
    }

    /** Whether the leader cannot stop in that place, either now or once the leaders who retreat before him have arrived. */
    private boolean isBarred(PlaceId place) {
        return isHeldByEnemy(place)
                || state.isLocked(place)
                || state.retreats().stream()
                        .filter(other -> place.equals(other.backTo()))
                        .map(other -> new RetreatPaths(state, other))
                        .anyMatch(other -> other.barsOnReturn(this, place));
    }

    /**
     * Whether this leader's return to the place blocks it for another retreating leader who is his enemy. Attackers with a clear way back
     * retreat first, in the order of their moves.
     */
    private boolean barsOnReturn(RetreatPaths other, PlaceId place) {
        Leader leader = leader();
        boolean earlier = !place.equals(other.retreat.backTo())
                || leader.arrival() < other.leader().arrival();
        return earlier
                && leader.hasArmy()
                && state.relations().hostile(leader.player(), other.leader().player())
                && !isBarred(place);
    }

    /** Whether the place is an enemy city or holds an enemy army. An enemy army that has yet to retreat from there does not count. */
    private boolean isHeldByEnemy(PlaceId place) {
        PlayerId player = leader().player();
        return state.isEnemyCity(place, player)
                || state.enemyArmiesAt(place, player).stream().anyMatch(enemy -> !state.isRetreating(enemy));
    }

    boolean isComplete(List<PlaceId> way) {
        return way.size() > 1 && !isBarred(last(way));
    }

    /**
     * The least costly way through each place that the leader may choose next. The list is empty if he has no choice.
     */
    List<List<PlaceId>> options() {
        return isComplete(start())
                ? List.of()
                : onward(start()).stream()
                        .flatMap(way -> cheapest(way).stream().limit(1))
                        .toList();
    }

    boolean hasChoice() {
        return options().size() > 1 || cheapest(start()).size() > 1;
    }

    /**
     * The continuations of a way that pass the fewest barred places, one for each place in which the leader could stop.
     */
    List<List<PlaceId>> cheapest(List<PlaceId> from) {
        Set<PlaceId> seen = new HashSet<>(from);
        List<List<PlaceId>> ways = List.of(from);
        while (!ways.isEmpty() && ways.stream().noneMatch(this::isComplete)) {
            ways = ways.stream()
                    .flatMap(way -> onward(way).stream())
                    .filter(way -> seen.add(last(way)))
                    .toList();
        }
        return ways.stream().filter(this::isComplete).toList();
    }

    /**
     * Completes a way as C27 does when there is no order: by the least loss, then by nearness to a city of the leader's
     * own, then by lot.
     */
    Optional<List<PlaceId>> byDefault(List<PlaceId> from, Dice dice) {
        List<List<PlaceId>> ways = cheapest(from);
        if (ways.size() < 2) {
            return ways.stream().findFirst();
        }
        Leader leader = leader();
        List<PlaceId> homes = state.citiesOf(leader.player()).stream()
                .map(City::place)
                .filter(city -> !city.equals(leader.place()))
                .toList();
        Map<PlaceId, Integer> distances = state.setup().board().distances(homes);
        ToIntFunction<List<PlaceId>> distance = way -> distances.getOrDefault(last(way), Integer.MAX_VALUE);
        int least = ways.stream().mapToInt(distance).min().orElseThrow();
        List<List<PlaceId>> nearest =
                ways.stream().filter(way -> distance.applyAsInt(way) == least).toList();

        return Optional.of(dice.rank(
                        "retreat " + leader.id().name(),
                        nearest,
                        way -> last(way).code())
                .get(0));
    }

    /** Returns the way as far as an order takes the leader, or the reason why the order is illegal. */
    Reading<List<PlaceId>> ordered(List<PlaceId> named) {
        List<PlaceId> way = new ArrayList<>(start());
        List<PlaceId> chosen = named.stream().dropWhile(way::contains).toList();
        if (isComplete(way) && !named.contains(last(way))) {
            return Reading.refused(MESSAGES.of("void.must-go-back").with("place", last(way)));
        }
        for (PlaceId next : chosen) {
            if (isComplete(way)) {
                break;
            }
            if (way.contains(next) || !state.setup().board().adjacent(last(way), next)) {
                return Reading.refused(
                        MESSAGES.of("void.no-way-on").with("from", last(way)).with("to", next));
            }
            way.add(next);
        }
        if (way.size() == 1) {
            return Reading.refused(MESSAGES.of("void.must-leave").with("place", last(way)));
        }
        return cheapest(way).isEmpty()
                ? Reading.refused(MESSAGES.of("void.dead-end").with("place", last(way)))
                : Reading.of(way);
    }

    /** The number of elements that the leader loses on that way. */
    int loss(List<PlaceId> way) {
        return retreat.pursuit() == null ? 0 : (way.size() - 2) * state.setup().number(CrusadeNumber.RETREAT_LOSS);
    }

    /** Whether the losses on that way would destroy the army (C23). */
    boolean breaksUp(List<PlaceId> way) {
        return loss(way) > 0
                && leader().troops().size() - loss(way) < state.setup().number(CrusadeNumber.SMALLEST_ARMY);
    }

    /**
     * Whether the army may be destroyed if it gets no order, either by the losses on its best way or because an enemy who retreats first
     * blocks that way.
     */
    boolean isInPeril() {
        List<List<PlaceId>> ways = cheapest(start());
        return retreat.pursuit() != null && ways.stream().allMatch(way -> breaksUp(way) || mayBeClosed(last(way)));
    }

    private boolean mayBeClosed(PlaceId place) {
        return all(state).stream()
                .filter(other -> other.leader().hasArmy()
                        && state.relations().hostile(other.leader().player(), leader().player()))
                .anyMatch(other -> Stream.concat(other.options().stream(), other.cheapest(other.start()).stream())
                        .anyMatch(way -> last(way).equals(place)));
    }

    static PlaceId last(List<PlaceId> way) {
        return way.get(way.size() - 1);
    }

    private List<List<PlaceId>> onward(List<PlaceId> way) {
        return state.setup().board().neighbours(last(way)).stream()
                .filter(next -> !way.contains(next))
                .map(next -> Stream.concat(way.stream(), Stream.of(next)).toList())
                .toList();
    }
}
