package herald.formula.state;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A breadth-first search from one place, which stops as early as it can and may be resumed. */
public final class PlaceSearch {
    private final GameState state;
    private final Map<GameRow, Integer> distances = new LinkedHashMap<>();
    private final Deque<GameRow> edge = new ArrayDeque<>();

    public PlaceSearch(GameState state, GameRow start) {
        this.state = state;
        distances.put(start, 0);
        edge.add(start);
    }

    /**
     * Searches until the goal is found, or until all places within {@code mostSteps} have been found.
     *
     * @param leadsOn whether the search may continue from a place; the start is tested too
     * @return the number of steps to the goal, or infinity
     */
    public double reach(Predicate<GameRow> leadsOn, @Nullable GameRow goal, double mostSteps) {
        while (!distances.containsKey(goal)
                && !edge.isEmpty()
                && requireNonNull(distances.get(edge.peek())) < mostSteps) {
            GameRow here = edge.remove();
            int further = requireNonNull(distances.get(here)) + 1;
            if (leadsOn.test(here)) {
                for (GameRow next : state.neighbours(here)) {
                    if (distances.putIfAbsent(next, further) == null) {
                        edge.add(next);
                    }
                }
            }
        }
        Integer steps = distances.get(goal);
        return steps == null ? Double.POSITIVE_INFINITY : steps;
    }

    /** The places found so far, the nearest first. */
    public Set<GameRow> found() {
        return Collections.unmodifiableSet(distances.keySet());
    }
}
