package herald.formula.state;

import herald.game.text.Spelling;
import java.util.AbstractList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An army list as a list of single units. Units are grouped by type, and the types keep the order in which they were written. */
public final class UnitList extends AbstractList<Datum> {
    public static final UnitList NONE = new UnitList(List.of());

    /** The units of one type. */
    public record Group(String type, int count) {}

    private final List<Group> groups;
    private final int size;

    /** Merges the groups of one type, and drops those that have no units left. */
    public UnitList(List<Group> given) {
        Map<String, Group> merged = new LinkedHashMap<>();
        given.forEach(group -> merged.merge(
                Spelling.key(group.type()), group, (one, other) -> new Group(one.type(), one.count() + other.count())));
        groups = merged.values().stream().filter(group -> group.count() > 0).toList();
        size = groups.stream().mapToInt(Group::count).sum();
    }

    public static UnitList of(Datum value) {
        return value.items() instanceof UnitList units
                ? units
                : new UnitList(value.items().stream()
                        .map(unit -> new Group(unit.text(), 1))
                        .toList());
    }

    public List<Group> groups() {
        return groups;
    }

    public UnitList plus(UnitList other) {
        return new UnitList(
                Stream.concat(groups.stream(), other.groups.stream()).toList());
    }

    /** Removes those units, ignoring any that are not here. */
    public UnitList minus(UnitList other) {
        Stream<Group> negative = other.groups.stream().map(group -> new Group(group.type(), -group.count()));
        return new UnitList(Stream.concat(groups.stream(), negative).toList());
    }

    public boolean holds(UnitList other) {
        return other.minus(this).isEmpty();
    }

    public String spelt() {
        return groups.stream().map(group -> group.count() + " " + group.type()).collect(Collectors.joining(", "));
    }

    @Override
    public Datum get(int index) {
        int rest = index;
        for (Group group : groups) {
            rest -= group.count();
            if (rest < 0) {
                return Datum.of(group.type());
            }
        }
        throw new IndexOutOfBoundsException(index);
    }

    @Override
    public int size() {
        return size;
    }
}
