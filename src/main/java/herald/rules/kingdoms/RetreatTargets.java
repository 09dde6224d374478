package herald.rules.kingdoms;

import herald.game.text.ForceId;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;

/** Finds the provinces to which beaten armies may retreat (K17). */
final class RetreatTargets {
    private final KingdomsState state;
    private final Set<PlaceId> occupied;
    private final Map<ForceId, Set<PlaceId>> passesNotFound = new HashMap<>();
    private final Map<PlayerId, ToIntFunction<PlaceId>> fromCapital = new HashMap<>();

    RetreatTargets(KingdomsState state) {
        this.state = state;
        this.occupied = new HashSet<>(state.armiesByPlace().keySet());
    }

    List<Army> retreating() {
        return state.armies().stream().filter(Army::retreating).toList();
    }

    /** Returns the retreating armies that have more than one possible destination. */
    List<Army> choosers() {
        return retreating().stream().filter(army -> of(army).size() > 1).toList();
    }

    /**
     * Returns whether the army has no safe retreat, because each destination needs a roll for a pass or may be taken by
     * another army first.
     */
    boolean isInPeril(Army army) {
        return of(army).stream()
                .allMatch(place -> (!cameFrom(army, place) && state.passNeeded(army, place) > 0)
                        || retreating().stream()
                                .anyMatch(other -> !other.id().equals(army.id())
                                        && of(other).contains(place)));
    }

    /** The provinces to which an army may retreat. */
    List<PlaceId> of(Army army) {
        Set<PlaceId> barred = passesNotFound.getOrDefault(army.id(), Set.of());
        return state.setup().board().neighbours(army.place()).stream()
                .filter(place -> !occupied.contains(place) && !barred.contains(place))
                .filter(place -> state.friendly(place, army.player())
                        || (cameFrom(army, place) && !state.hostile(place, army.player())))
                .toList();
    }

    /**
     * Returns the army's possible destinations in the order used in notices, starting with its default when it has no
     * order.
     */
    List<PlaceId> listed(Army army) {
        return of(army).stream()
                .sorted(preference(army).thenComparing(Comparator.naturalOrder()))
                .toList();
    }

    /**
     * Ranks the destinations of an army with no order: first the province that it came from, and then the nearest to
     * its capital.
     */
    Comparator<PlaceId> preference(Army army) {
        return Comparator.<PlaceId, Boolean>comparing(place -> !cameFrom(army, place))
                .thenComparingInt(place -> fromCapital
                        .computeIfAbsent(army.player(), state::distanceFromCapital)
                        .applyAsInt(place));
    }

    static boolean cameFrom(Army army, PlaceId place) {
        return army.origin().equals(Optional.of(place));
    }

    void bar(Army army, PlaceId place) {
        passesNotFound.computeIfAbsent(army.id(), any -> new HashSet<>()).add(place);
    }

    void enter(Army army, PlaceId place) {
        occupied.add(place);
        state.put(army.haltedIn(place));
    }
}
