package herald.rules.diplomacy.judge;

import static java.util.Objects.requireNonNull;

import herald.game.text.PlaceId;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The provinces, numbered from 0, and where armies and fleets can cross between them. */
public final class ProvinceGraph {
    /** The province number that means no province. */
    public static final int NOWHERE = -1;

    private final Province[] provinces;
    private final Map<PlaceId, Integer> numbers = new HashMap<>();
    private final List<Integer> centres;
    private final Crossing[][] armyBorders;
    private final Crossing[][] fleetBorders;
    private final List<List<String>> coasts = new ArrayList<>();

    /** A border that one kind of unit can cross. */
    public record Crossing(Site from, Site to) {}

    /** Builds the graph. Each crossing works in both directions, and may be listed twice. */
    public ProvinceGraph(List<Province> provinces, List<Crossing> byArmy, List<Crossing> byFleet) {
        this.provinces = provinces.toArray(Province[]::new);
        centres = IntStream.range(0, provinces.size())
                .filter(p -> provinces.get(p).centre())
                .boxed()
                .toList();
        armyBorders = leaving(byArmy);
        fleetBorders = leaving(byFleet);
        for (int p = 0; p < provinces.size(); p++) {
            numbers.put(provinces.get(p).id(), p);
            coasts.add(Stream.of(fleetBorders[p])
                    .map(border -> border.from().coast())
                    .filter(coast -> !coast.isEmpty())
                    .distinct()
                    .sorted()
                    .toList());
        }
    }

    /** Returns the crossings that lead out of each province. */
    private Crossing[][] leaving(List<Crossing> crossings) {
        List<Set<Crossing>> leaving =
                Stream.<Set<Crossing>>generate(LinkedHashSet::new).limit(size()).toList();
        for (Crossing crossing : crossings) {
            leaving.get(crossing.from().province()).add(crossing);
            leaving.get(crossing.to().province()).add(new Crossing(crossing.to(), crossing.from()));
        }
        return leaving.stream().map(out -> out.toArray(Crossing[]::new)).toArray(Crossing[][]::new);
    }

    private Crossing[] crossings(Unit unit) {
        return (unit.isFleet() ? fleetBorders : armyBorders)[unit.province()];
    }

    public int size() {
        return provinces.length;
    }

    public Province province(int number) {
        return provinces[number];
    }

    public PlaceId id(int number) {
        return province(number).id();
    }

    public ProvinceKind ground(int number) {
        return province(number).ground();
    }

    public boolean isWater(Site site) {
        return ground(site.province()).isWater();
    }

    public int number(PlaceId id) {
        return requireNonNull(numbers.get(id));
    }

    public List<Integer> centres() {
        return centres;
    }

    /** Returns the named coasts of a province. Most provinces have none. */
    public List<String> coasts(int province) {
        return coasts.get(province);
    }

    public boolean bearsFleets(int province) {
        return ground(province).isWater() || fleetBorders[province].length > 0;
    }

    /** Returns whether the unit could move there without a convoy, and so could support there (D4). */
    public boolean reaches(Unit unit, int to) {
        for (Crossing border : crossings(unit)) {
            if (border.to().province() == to && border.from().equals(unit.site())) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether an army or a fleet could cross between the two provinces. */
    public boolean borders(int one, int other) {
        return joins(armyBorders[one], other) || joinedByWater(one, other);
    }

    /** Returns the provinces that an army or a fleet could cross to, some of them twice. */
    public IntStream neighbours(int province) {
        return Stream.concat(Stream.of(armyBorders[province]), Stream.of(fleetBorders[province]))
                .mapToInt(border -> border.to().province());
    }

    /** Returns every site that the unit could move to without a convoy. */
    public List<Site> exits(Unit unit) {
        List<Site> exits = new ArrayList<>();
        for (Crossing border : crossings(unit)) {
            if (border.from().equals(unit.site())) {
                exits.add(border.to());
            }
        }
        return exits;
    }

    /** Returns the sites that an order to move there could mean. Only a fleet is affected by named coasts. */
    public List<Site> landings(Unit unit, Site to) {
        if (!unit.isFleet() || coasts(to.province()).isEmpty()) {
            return reaches(unit, to.province()) ? List.of(Site.of(to.province())) : List.of();
        }
        return exits(unit).stream()
                .filter(exit -> to.coast().isEmpty() ? exit.province() == to.province() : exit.equals(to))
                .toList();
    }

    /** Returns each province's distance in borders from the nearest start, over land and sea alike. */
    public int[] distances(List<Integer> starts) {
        int[] distances = new int[size()];
        Arrays.fill(distances, Integer.MAX_VALUE);
        Deque<Integer> frontier = new ArrayDeque<>(starts);
        frontier.forEach(start -> distances[start] = 0);
        while (!frontier.isEmpty()) {
            int here = frontier.remove();
            for (Crossing[] borders : new Crossing[][] {armyBorders[here], fleetBorders[here]}) {
                for (Crossing border : borders) {
                    int next = border.to().province();
                    if (distances[next] == Integer.MAX_VALUE) {
                        distances[next] = distances[here] + 1;
                        frontier.add(next);
                    }
                }
            }
        }
        return distances;
    }

    Crossing[] fleetBorders(int province) {
        return fleetBorders[province];
    }

    boolean joinedByWater(int one, int other) {
        return joins(fleetBorders[one], other);
    }

    private static boolean joins(Crossing[] borders, int other) {
        for (Crossing border : borders) {
            if (border.to().province() == other) {
                return true;
            }
        }
        return false;
    }
}
