package herald.rules.warlord.state;

import static java.util.Objects.requireNonNull;

import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * A list in table order, indexed by key and by group. The rules iterate over groups, so each group has its own sort
 * order that does not depend on the order of the rows (W38).
 */
public final class IndexedList<K, V> {
    private final Function<V, K> key;
    private final Function<V, List<?>> groupsOf;
    private final Comparator<V> withinGroup;
    private final Map<K, Integer> rows = new HashMap<>();
    private final NavigableMap<Integer, V> things = new TreeMap<>();
    private final Map<Object, NavigableMap<Integer, V>> groups = new HashMap<>();

    IndexedList(Function<V, K> key, Function<V, List<?>> groupsOf, Comparator<V> withinGroup) {
        this.withinGroup = withinGroup;
        this.key = key;
        this.groupsOf = groupsOf;
    }

    /** Adds the item, or replaces the one that has the same key. */
    public void put(V thing) {
        int row = rows.computeIfAbsent(key.apply(thing), any -> things.isEmpty() ? 0 : things.lastKey() + 1);
        ungroup(row);
        things.put(row, thing);
        groupsOf.apply(thing)
                .forEach(group ->
                        groups.computeIfAbsent(group, any -> new TreeMap<>()).put(row, thing));
    }

    public void remove(K name) {
        Integer row = rows.remove(name);
        if (row != null) {
            ungroup(row);
            things.remove(row);
        }
    }

    private void ungroup(int row) {
        V old = things.get(row);
        if (old != null) {
            groupsOf.apply(old)
                    .forEach(group -> requireNonNull(groups.get(group)).remove(row));
        }
    }

    public Optional<V> find(K name) {
        return Optional.ofNullable(rows.get(name)).map(things::get);
    }

    public V get(K name) {
        return find(name).orElseThrow();
    }

    /**
     * Applies a change to the current version of the item, which may differ from a copy that was read earlier in the
     * step.
     */
    public void update(K name, UnaryOperator<V> change) {
        put(change.apply(get(name)));
    }

    public List<V> all() {
        return List.copyOf(things.values());
    }

    public List<V> at(PlaceId place) {
        return group(place);
    }

    public List<V> of(PlayerId player) {
        return group(player);
    }

    List<V> group(Object name) {
        NavigableMap<Integer, V> members = groups.get(name);
        if (members == null) {
            return List.of();
        }
        List<V> sorted = new ArrayList<>(members.values());
        sorted.sort(withinGroup);
        return sorted;
    }
}
