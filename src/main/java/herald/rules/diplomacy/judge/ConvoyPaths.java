package herald.rules.diplomacy.judge;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/** Finds chains of fleets between two provinces. A fleet on an island at either end does not count as part of a chain. */
final class ConvoyPaths {
    /** The search in {@link #needs} is exponential, so after this many steps the fleet is assumed to be needed. */
    private static final int MAX_STEPS = 10_000;

    private final ProvinceGraph graph;
    private final int from;
    private final int to;
    private final IntPredicate usable;
    private int steps;

    ConvoyPaths(ProvinceGraph graph, int from, int to, IntPredicate usable) {
        this.graph = graph;
        this.from = from;
        this.to = to;
        this.usable = p -> p != from && p != to && usable.test(p);
    }

    boolean exist() {
        return !shortest().isEmpty();
    }

    /** Returns the fleets of a shortest chain in sailing order, or an empty list if there is no chain. */
    List<Integer> shortest() {
        return search(from, to);
    }

    /** Returns whether chains of fleets link this fleet to both ends. */
    boolean joins(int fleet) {
        return usable.test(fleet) && linked(fleet, from) && linked(fleet, to);
    }

    /** Returns whether some chain would break without this fleet (DATC 6.G.19). */
    boolean needs(int fleet) {
        return joins(fleet) && extend(from, new BitSet(), fleet, false);
    }

    private boolean linked(int fleet, int shore) {
        return graph.joinedByWater(fleet, shore) || !search(fleet, shore).isEmpty();
    }

    private List<Integer> search(int start, int goal) {
        int[] queue = new int[graph.size()];
        int[] cameFrom = new int[graph.size()];
        BitSet seen = new BitSet(graph.size());
        queue[0] = start;
        seen.set(start);
        int tail = 1;
        for (int head = 0; head < tail; head++) {
            int here = queue[head];
            if (here != start && graph.joinedByWater(here, goal)) {
                Deque<Integer> chain = new ArrayDeque<>();
                for (int link = here; link != start; link = cameFrom[link]) {
                    chain.addFirst(link);
                }
                return List.copyOf(chain);
            }
            for (ProvinceGraph.Crossing border : graph.fleetBorders(here)) {
                int next = border.to().province();
                if (!seen.get(next) && usable.test(next)) {
                    seen.set(next);
                    cameFrom[next] = here;
                    queue[tail++] = next;
                }
            }
        }
        return List.of();
    }

    /**
     * Returns whether the chain can be extended to the destination so that it includes the fleet. Only chains without a short cut are
     * searched, in which each fleet borders no other fleet of the chain except its two neighbours.
     */
    private boolean extend(int here, BitSet bypassed, int fleet, boolean passed) {
        if (here != from && graph.joinedByWater(here, to)) {
            return passed;
        }
        if (++steps > MAX_STEPS) {
            return true;
        }
        BitSet near = (BitSet) bypassed.clone();
        Stream.of(graph.fleetBorders(here))
                .forEach(border -> near.set(border.to().province()));
        return Stream.of(graph.fleetBorders(here))
                .mapToInt(border -> border.to().province())
                .filter(next -> !bypassed.get(next) && usable.test(next))
                .anyMatch(next -> extend(next, near, fleet, passed || next == fleet));
    }
}
