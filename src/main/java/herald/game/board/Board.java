package herald.game.board;

import herald.game.text.Message;
import herald.game.text.Names;
import herald.game.text.PlaceId;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The places and the routes between them, in the order of their tables. */
public final class Board {
    private final Layout layout;
    private final Map<PlaceId, Place> places = new LinkedHashMap<>();
    private final List<Route> routes;
    private final Map<PlaceId, Set<PlaceId>> neighbours = new HashMap<>();
    private final Names<PlaceId> names;

    public Board(Layout layout, List<Place> places, List<Route> routes) {
        this.layout = layout;
        this.routes = List.copyOf(routes);
        places.forEach(place -> this.places.put(place.id(), place));
        for (Route route : routes) {
            neighbours
                    .computeIfAbsent(route.from(), id -> new LinkedHashSet<>())
                    .add(route.to());
            neighbours.computeIfAbsent(route.to(), id -> new LinkedHashSet<>()).add(route.from());
        }
        names = new Names<>(
                Message.of("common.kind.place"),
                this.places.keySet(),
                id -> place(id).allNames());
    }

    public Layout layout() {
        return layout;
    }

    public List<Place> places() {
        return List.copyOf(places.values());
    }

    public List<Route> routes() {
        return routes;
    }

    public Names<PlaceId> names() {
        return names;
    }

    public boolean has(PlaceId id) {
        return places.containsKey(id);
    }

    /** Finds a place. An old report may name a place that has since been removed from Places, and its id is then used as its name. */
    public Place place(PlaceId id) {
        Place place = places.get(id);
        return place == null ? Place.named(id.code()) : place;
    }

    public String nameOf(PlaceId id) {
        return place(id).name();
    }

    public Set<PlaceId> neighbours(PlaceId id) {
        return Collections.unmodifiableSet(neighbours.getOrDefault(id, Set.of()));
    }

    public boolean adjacent(PlaceId one, PlaceId other) {
        return neighbours(one).contains(other);
    }

    /** The distance in routes from the nearest of the starts to each place that can be reached. */
    public Map<PlaceId, Integer> distances(Collection<PlaceId> starts) {
        Map<PlaceId, Integer> distances = new LinkedHashMap<>();
        starts.forEach(start -> distances.put(start, 0));
        Deque<PlaceId> edge = new ArrayDeque<>(starts);
        while (!edge.isEmpty()) {
            PlaceId here = edge.remove();
            int further = distances.getOrDefault(here, 0) + 1;
            for (PlaceId next : neighbours(here)) {
                if (distances.putIfAbsent(next, further) == null) {
                    edge.add(next);
                }
            }
        }
        return distances;
    }
}
