package herald.rules.diplomacy;

import static herald.rules.diplomacy.Diplomacy.MESSAGES;

import herald.game.text.Listing;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.game.text.Reading;
import herald.rules.diplomacy.judge.ProvinceGraph;
import herald.rules.diplomacy.judge.Site;
import herald.rules.diplomacy.judge.Unit;
import herald.rules.diplomacy.orders.Instruction;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/** The builds that one player may make, or the removals that he must make, in a winter (D8). */
record Adjustment(DiplomacyState state, PlayerId player) {
    /** Returns the player's centres minus his units. */
    int surplus() {
        return state.countCentres(player) - state.piecesOf(player).size();
    }

    /** Returns the number of builds, which is limited by the empty centres that he may build in. */
    int builds() {
        return Math.max(0, Math.min(surplus(), buildSites().size()));
    }

    int removals() {
        return Math.max(0, -surplus());
    }

    int decisions() {
        return builds() + removals();
    }

    List<Unit> units() {
        return state.piecesOf(player).stream().map(Piece::unit).toList();
    }

    /** Whether the player has no centres. He then loses every unit, and so has nothing to decide. */
    boolean isOut() {
        return state.centresOf(player).isEmpty();
    }

    List<Integer> buildSites() {
        return state.centresOf(player).stream()
                .filter(centre -> mayBuildAt(centre) && !state.standing().occupied(centre))
                .toList();
    }

    /** Returns every unit that the player could build. */
    List<Unit> options() {
        return buildSites().stream().flatMap(centre -> options(centre).stream()).toList();
    }

    /** Returns each unit that can stand in the province, with the army first. */
    List<Unit> options(int province) {
        ProvinceGraph graph = state.graph();
        List<Unit> options = new ArrayList<>();
        if (graph.ground(province).bearsArmies()) {
            options.add(new Unit(player, Unit.Kind.ARMY, Site.of(province)));
        }
        if (graph.bearsFleets(province)) {
            List<String> coasts = graph.coasts(province).isEmpty() ? List.of("") : graph.coasts(province);
            coasts.forEach(coast -> options.add(new Unit(player, Unit.Kind.FLEET, new Site(province, coast))));
        }
        return options;
    }

    /** Returns the one unit that the order can mean, or the reason why the order is void. */
    Reading<Unit> unit(Instruction.Build build) {
        int province = build.site().province();
        String coast = build.site().coast();
        List<Unit> fitting = options(province).stream()
                .filter(unit -> build.kind() == null ? coast.isEmpty() || unit.isFleet() : unit.kind() == build.kind())
                .filter(unit ->
                        !unit.isFleet() || coast.isEmpty() || unit.site().equals(build.site()))
                .toList();
        if (!state.graph().province(province).centre()) {
            return refused("no-centre", province);
        } else if (!mayBuildAt(province)) {
            return refused(
                    switch (state.setup().options().builds()) {
                        case HOME, ANY_CENTRE -> "not-home";
                        case ANY_HOME_CENTRE -> "nobodys-home";
                        case ANY_CENTRE_WHILE_A_HOME_IS_HELD -> "no-home-held";
                    },
                    province);
        } else if (!state.holds(player, province)) {
            return refused("not-owned", province);
        } else if (state.standing().occupied(province)) {
            return refused("occupied", province);
        }
        return switch (fitting.size()) {
            case 0 -> refused(coast.isEmpty() ? "wrong-kind" : "no-such-coast", province);
            case 1 -> Reading.of(fitting.get(0));
            default -> refused(build.kind() == null ? "which-kind" : "which-coast", province);
        };
    }

    private Reading<Unit> refused(String why, int province) {
        PlaceId place = state.graph().id(province);
        return Reading.refused(
                MESSAGES.of("build." + why).with("player", player).with("place", place));
    }

    private boolean mayBuildAt(int centre) {
        return switch (state.setup().options().builds()) {
            case HOME -> isHome(centre);
            case ANY_CENTRE -> true;
            case ANY_HOME_CENTRE -> state.players().stream().anyMatch(power -> state.isHome(power, centre));
            case ANY_CENTRE_WHILE_A_HOME_IS_HELD ->
                state.centresOf(player).stream().anyMatch(this::isHome);
        };
    }

    private boolean isHome(int centre) {
        return state.isHome(player, centre);
    }

    /**
     * Returns the units that are removed if the player orders too few removals: the furthest first, then fleets, then by name (DATC 6.J).
     */
    List<Unit> defaultRemovals(Set<Unit> named) {
        int missing = removals() - named.size();
        if (missing <= 0) {
            return List.of();
        }
        ProvinceGraph graph = state.graph();
        int[] distances = graph.distances(
                state.setup().options().missedRemovals() == DiplomacyOptions.MissedRemovals.FURTHEST_FROM_HOME_CENTRES
                        ? graph.centres().stream().filter(this::isHome).toList()
                        : state.centresOf(player));

        return units().stream()
                .filter(unit -> !named.contains(unit))
                .sorted(Comparator.<Unit>comparingInt(unit -> -distances[unit.province()])
                        .thenComparing(unit -> !unit.isFleet())
                        .thenComparing(Unit::province, state.alphabetically()))
                .limit(missing)
                .toList();
    }

    /** Names the units that are removed if the player orders no removals. */
    Listing removedByDefault() {
        return Listing.and(
                defaultRemovals(Set.of()).stream().map(state.names()::unit).toList());
    }
}
