package herald.rules.diplomacy;

import static herald.rules.diplomacy.Diplomacy.MESSAGES;
import static java.util.Objects.requireNonNull;

import herald.game.table.Cell;
import herald.game.table.Common;
import herald.game.table.Faults;
import herald.game.table.Row;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.rules.diplomacy.DiplomacyColumns.By;
import herald.rules.diplomacy.judge.Province;
import herald.rules.diplomacy.judge.ProvinceGraph;
import herald.rules.diplomacy.judge.ProvinceGraph.Crossing;
import herald.rules.diplomacy.judge.ProvinceKind;
import herald.rules.diplomacy.judge.Site;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Works out from the Routes table whether armies and fleets can cross each border (D3). */
final class Crossings {
    enum FleetMoves {
        ALONG_THE_COAST,
        ANY_COASTAL_NEIGHBOUR
    }

    /** A row of Routes. */
    record Border(Site from, Site to, Row row) {}

    private final List<Province> provinces;
    private final Faults faults;
    private final List<Crossing> byArmy = new ArrayList<>();
    private final List<Crossing> byFleet = new ArrayList<>();
    /** The seas and islands that each coast faces. */
    private final Map<Site, Set<Integer>> waters = new HashMap<>();

    private final Map<Integer, SortedSet<String>> coasts = new HashMap<>();

    private Crossings(List<Province> provinces, Faults faults) {
        this.provinces = provinces;
        this.faults = faults;
    }

    static ProvinceGraph graph(List<Province> provinces, List<Border> borders, FleetMoves policy, Faults faults) {
        Crossings crossings = new Crossings(provinces, faults);
        borders.stream()
                .flatMap(border -> Stream.of(border.from(), border.to()))
                .forEach(crossings::noteCoast);
        List<Border> undecided = new ArrayList<>();
        borders.forEach(border -> crossings.add(border, undecided));
        crossings.derive(undecided, policy);
        return new ProvinceGraph(provinces, crossings.byArmy, crossings.byFleet);
    }

    private void noteCoast(Site end) {
        if (!end.coast().isEmpty()) {
            coasts.computeIfAbsent(end.province(), any -> new TreeSet<>()).add(end.coast());
        }
    }

    private void add(Border border, List<Border> undecided) {
        Optional<By> by = border.row().cell(DiplomacyColumns.BY).filled().map(cell -> cell.choice(By.class, faults));
        ProvinceKind one = ground(border.from());
        ProvinceKind other = ground(border.to());
        if (one == ProvinceKind.IMPASSABLE || other == ProvinceKind.IMPASSABLE) {
            return;
        }
        boolean dry = one.bearsArmies() && other.bearsArmies();
        if (dry && !by.equals(Optional.of(By.FLEET))) {
            byArmy.add(new Crossing(
                    Site.of(border.from().province()), Site.of(border.to().province())));
        }
        boolean wet = one.isWater()
                || other.isWater()
                || !border.from().coast().isEmpty()
                || !border.to().coast().isEmpty();
        if (by.map(who -> who != By.ARMY).orElse(wet)) {
            addFleetCrossing(border);
        } else if (by.isEmpty()) {
            undecided.add(border);
        } else if (!dry) {
            faults.doubt(border.row().cell(DiplomacyColumns.BY).at(), MESSAGES.of("setup.army-route-at-sea"));
        }
    }

    private void addFleetCrossing(Border border) {
        byFleet.add(new Crossing(border.from(), border.to()));
        noteShore(border.from(), border.to(), border.row().cell(Common.FROM));
        noteShore(border.to(), border.from(), border.row().cell(Common.TO));
    }

    private void noteShore(Site end, Site facing, Cell cell) {
        SortedSet<String> named = coasts.get(end.province());
        if (named != null && end.coast().isEmpty()) {
            faults.add(cell.at(), whichCoast(id(end), named));
        } else if (ground(facing).isWater()) {
            waters.computeIfAbsent(end, any -> new HashSet<>()).add(facing.province());
        }
    }

    /** Asks the moderator to name one of a province's coasts. */
    static Message whichCoast(PlaceId place, Collection<String> coasts) {
        List<String> choices =
                coasts.stream().map(coast -> place.code() + "/" + coast).toList();
        return MESSAGES.of("setup.which-coast")
                .with("place", place)
                .with("choices", Listing.ofWords(Listing.Joint.OR, choices));
    }

    /** Adds the fleet routes along the coast between land provinces, and lists them for the moderator. */
    private void derive(List<Border> undecided, FleetMoves policy) {
        List<Message> derived = new ArrayList<>();
        for (Border border : undecided) {
            for (Site from : shores(border.from())) {
                for (Site to : shores(border.to())) {
                    if (policy == FleetMoves.ANY_COASTAL_NEIGHBOUR
                            || !Collections.disjoint(
                                    requireNonNull(waters.get(from)), requireNonNull(waters.get(to)))) {
                        byFleet.add(new Crossing(from, to));
                        derived.add(MESSAGES.of("setup.coast-route")
                                .with("from", ReportNames.site(id(from), from.coast()))
                                .with("to", ReportNames.site(id(to), to.coast())));
                    }
                }
            }
        }
        if (!derived.isEmpty()) {
            faults.remark(
                    undecided.get(0).row().at().at(0, 0),
                    MESSAGES.of("setup.derived").with("routes", Listing.of(Listing.Joint.SEMICOLON, derived)));
        }
    }

    private List<Site> shores(Site end) {
        SortedSet<String> named = coasts.get(end.province());
        return (named == null ? Stream.of(end) : named.stream().map(coast -> new Site(end.province(), coast)))
                .filter(waters::containsKey)
                .toList();
    }

    private ProvinceKind ground(Site site) {
        return provinces.get(site.province()).ground();
    }

    private PlaceId id(Site site) {
        return provinces.get(site.province()).id();
    }
}
