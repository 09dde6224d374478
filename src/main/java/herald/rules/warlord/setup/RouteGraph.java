package herald.rules.warlord.setup;

import static java.util.Objects.requireNonNull;

import herald.game.text.PlaceId;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The routes that are open to one kind of traveller, such as an army or a fleet, and their costs. */
@FunctionalInterface
public interface RouteGraph {
    int LONGEST_FILLED = 4;

    /** The points that can be entered from there, each with its cost. */
    Map<PlaceId, Integer> from(PlaceId place);

    default RouteGraph avoiding(Predicate<PlaceId> barred) {
        return place -> {
            Map<PlaceId, Integer> open = new LinkedHashMap<>(from(place));
            open.keySet().removeIf(barred);
            return open;
        };
    }

    /** The legs of a route, up to its first gap. */
    default List<Leg> along(PlaceId start, List<PlaceId> route) {
        List<Leg> legs = new ArrayList<>();
        Leg last = new Leg(start, 0);
        for (PlaceId next : route) {
            Integer cost = from(last.to()).get(next);
            if (cost == null) {
                break;
            }
            last = new Leg(next, last.bound() + cost);
            legs.add(last);
        }
        return legs;
    }

    /**
     * Finds the quickest route to any goal. The route excludes its start, and a tie is decided by the precedence of the
     * points.
     */
    default Optional<List<PlaceId>> quickest(PlaceId start, Predicate<PlaceId> goal) {
        record Reach(PlaceId place, PlaceId from, int cost, int found) {}
        Map<PlaceId, PlaceId> cameFrom = new HashMap<>();
        PriorityQueue<Reach> queue =
                new PriorityQueue<>(Comparator.comparingInt(Reach::cost).thenComparingInt(Reach::found));
        queue.add(new Reach(start, start, 0, 0));
        int found = 0;
        while (!queue.isEmpty()) {
            Reach reach = queue.remove();
            if (cameFrom.putIfAbsent(reach.place(), reach.from()) != null) {
                continue;
            }
            if (goal.test(reach.place())) {
                Deque<PlaceId> route = new ArrayDeque<>();
                for (PlaceId at = reach.place(); !at.equals(start); at = requireNonNull(cameFrom.get(at))) {
                    route.addFirst(at);
                }
                return Optional.of(List.copyOf(route));
            }
            for (Map.Entry<PlaceId, Integer> step : from(reach.place()).entrySet()) {
                queue.add(new Reach(step.getKey(), reach.place(), reach.cost() + step.getValue(), ++found));
            }
        }
        return Optional.empty();
    }

    /**
     * Completes a route that names only its goal, if the goal is near and has a single shortest route. Any other route
     * is returned unchanged.
     */
    default List<PlaceId> filledIn(PlaceId start, List<PlaceId> route) {
        List<List<PlaceId>> ways = waysMeant(start, route);
        return ways.size() == 1 ? ways.get(0) : route;
    }

    /**
     * Returns the routes that an order may mean if it names only a nearby goal: the quickest one, and any other with no
     * more steps.
     */
    default List<List<PlaceId>> waysMeant(PlaceId start, List<PlaceId> route) {
        if (route.size() != 1 || from(start).containsKey(route.get(0))) {
            return List.of();
        }
        Predicate<PlaceId> goal = route.get(0)::equals;
        return quickest(start, goal).filter(way -> way.size() <= LONGEST_FILLED).stream()
                .flatMap(way -> Stream.concat(
                        Stream.of(way),
                        way.stream()
                                .map(stage -> avoiding(stage::equals))
                                .filter(others -> others.steps(start, goal)
                                        .filter(steps -> steps <= way.size())
                                        .isPresent())
                                .flatMap(others -> others.quickest(start, goal).stream())))
                .distinct()
                .toList();
    }

    /** The goal that is quickest to reach, which may be the start itself. */
    default Optional<PlaceId> nearest(PlaceId start, Predicate<PlaceId> goal) {
        return quickest(start, goal).map(route -> end(start, route));
    }

    /** The last point of a route, which is its start if the route is empty. */
    static PlaceId end(PlaceId start, List<PlaceId> route) {
        return route.isEmpty() ? start : route.get(route.size() - 1);
    }

    /** Returns the fewest steps from the start to a goal, ignoring movement costs. */
    default Optional<Integer> steps(PlaceId start, Predicate<PlaceId> goal) {
        RouteGraph level = place -> {
            Map<PlaceId, Integer> each = new LinkedHashMap<>(from(place));
            each.replaceAll((next, cost) -> 1);
            return each;
        };
        return level.quickest(start, goal).map(List::size);
    }
}
