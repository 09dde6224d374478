package herald.maps.geometry.layout;

import static java.util.Objects.requireNonNull;

import herald.game.board.Board;
import herald.game.board.Place;
import herald.game.board.Route;
import herald.game.text.PlaceId;
import herald.maps.geometry.chart.Pair;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** A board's places by their number in its table, and its routes with each pair of places joined at most once. */
public final class Network {
    /** A route between two numbered places. */
    public record Edge(int from, int to, boolean seaLane) {}

    private final List<Place> places;
    private final List<Edge> edges = new ArrayList<>();
    private final int[][] neighbours;

    public Network(Board board) {
        places = board.places();
        Map<PlaceId, Integer> numbers = new HashMap<>();
        places.forEach(place -> numbers.put(place.id(), numbers.size()));
        Map<Pair, Boolean> onlyBySea = new TreeMap<>();
        board.routes()
                .forEach(route ->
                        onlyBySea.merge(Pair.of(route), route.style() == Route.Style.SEA_LANE, Boolean::logicalAnd));
        onlyBySea.forEach((pair, bySea) -> edges.add(
                new Edge(requireNonNull(numbers.get(pair.one())), requireNonNull(numbers.get(pair.other())), bySea)));
        neighbours = places.stream()
                .map(place -> board.neighbours(place.id()).stream()
                        .mapToInt(id -> requireNonNull(numbers.get(id)))
                        .sorted()
                        .toArray())
                .toArray(int[][]::new);
    }

    public int size() {
        return places.size();
    }

    public Place place(int number) {
        return places.get(number);
    }

    public List<Edge> edges() {
        return Collections.unmodifiableList(edges);
    }

    public boolean joins(int one, int other) {
        return Arrays.binarySearch(neighbours[one], other) >= 0;
    }

    int[] neighbours(int place) {
        return neighbours[place];
    }

    /** The fewest routes to each place, or -1 where there is no way. */
    int[] hops(int start) {
        int[] hops = new int[size()];
        Arrays.fill(hops, -1);
        hops[start] = 0;
        int[] queue = new int[size()];
        queue[0] = start;
        for (int head = 0, tail = 1; head < tail; head++) {
            for (int next : neighbours[queue[head]]) {
                if (hops[next] < 0) {
                    hops[next] = hops[queue[head]] + 1;
                    queue[tail++] = next;
                }
            }
        }
        return hops;
    }

    /** The groups of places that routes connect, largest first. */
    List<int[]> parts() {
        List<int[]> parts = new ArrayList<>();
        BitSet seen = new BitSet();
        for (int start = 0; start < size(); start = seen.nextClearBit(start)) {
            int[] hops = hops(start);
            int[] part =
                    IntStream.range(0, size()).filter(place -> hops[place] >= 0).toArray();
            Arrays.stream(part).forEach(seen::set);
            parts.add(part);
        }
        parts.sort(Comparator.comparingInt(part -> -part.length));
        return parts;
    }
}
