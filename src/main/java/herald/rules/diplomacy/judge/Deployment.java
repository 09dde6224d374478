package herald.rules.diplomacy.judge;

import static java.util.Objects.requireNonNull;

import herald.game.text.PlayerId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The units on the map, with at most one in each province. */
public final class Deployment {
    private final ProvinceGraph graph;
    private final List<Unit> units;
    private final @Nullable Unit[] byProvince;
    private final int[] provinces;

    public Deployment(ProvinceGraph graph, List<Unit> units) {
        this.graph = graph;
        this.units = List.copyOf(units);
        byProvince = new Unit[graph.size()];
        provinces = new int[units.size()];
        for (int i = 0; i < provinces.length; i++) {
            Unit unit = units.get(i);
            provinces[i] = unit.province();
            if (byProvince[unit.province()] != null) {
                throw new IllegalArgumentException("Two units in " + graph.id(unit.province()));
            }
            byProvince[unit.province()] = unit;
        }
    }

    public ProvinceGraph graph() {
        return graph;
    }

    public List<Unit> units() {
        return units;
    }

    /** Returns the province of each unit. A step loops over them many times, which is much quicker with an array. */
    public int[] provinces() {
        return provinces.clone();
    }

    public boolean occupied(int province) {
        return byProvince[province] != null;
    }

    /** Returns the unit in a province, which must be occupied. */
    public Unit in(int province) {
        return requireNonNull(byProvince[province]);
    }

    public boolean holds(PlayerId player, int province) {
        return occupied(province) && in(province).owner().equals(player);
    }

    /** Returns whether the province holds a fleet that could take part in a convoy. */
    boolean couldConvoy(int province) {
        return occupied(province)
                && in(province).isFleet()
                && graph.ground(province).isWater();
    }
}
