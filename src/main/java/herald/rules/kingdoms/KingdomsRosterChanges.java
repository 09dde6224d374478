package herald.rules.kingdoms;

import static herald.rules.kingdoms.Kingdoms.MESSAGES;

import herald.game.board.Board;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.game.text.Reading;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Sets up newcomers' kingdoms, and merges a leaver's kingdom into another. The given state is modified in place. */
record KingdomsRosterChanges(KingdomsState state) {
    /**
     * Sets up a newcomer's kingdom. If he already holds land, he gets only a capital. Otherwise he gets the usual
     * starting position (K1) in unowned land.
     */
    Reading<KingdomsState> join(PlayerId player, Lots lots) {
        revive(player);
        String label = "capital " + player.name();
        List<PlaceId> held =
                state.provincesOf(player).stream().map(ProvinceState::place).toList();
        if (held.isEmpty()) {
            return found(player, lots);
        }
        Comparator<PlaceId> greatest =
                Comparator.comparing(place -> state.province(place).settlement(), Comparator.reverseOrder());
        state.put(state.province(lots.firstPlace(label, held, greatest)).with(Settlement.CAPITAL));
        return Reading.of(state);
    }

    /** Founds the capital on the legal site that has the most unowned land around it. */
    private Reading<KingdomsState> found(PlayerId player, Lots lots) {
        Board board = state.setup().board();
        Set<PlaceId> occupied = state.armies().stream()
                .filter(army -> !army.player().equals(player))
                .map(Army::place)
                .collect(Collectors.toSet());
        Predicate<PlaceId> vacant = place -> state.province(place).owner() == null && !occupied.contains(place);
        int due = state.setup().number(KingdomsNumber.STARTING_PROVINCES);
        CapitalSites capitals = new CapitalSites(state);
        List<PlaceId> sites = capitals.among(capitals.free(player).stream()
                .filter(vacant)
                .filter(site -> board.neighbours(site).stream().filter(vacant).count() >= due)
                .toList());
        if (sites.isEmpty()) {
            return Reading.refused(
                    MESSAGES.of("fault.no-start").with("player", player).with("claims", due));
        }
        PlaceId site = lots.firstPlace(
                "capital " + player.name(),
                sites,
                Comparator.comparingLong(
                        place -> -capitals.around(place).stream().filter(vacant).count()));
        capitals.found(player, site);
        Comparator<PlaceId> richest = Comparator.comparingInt(
                place -> -state.setup().geography().land(place).income().rp());
        for (int claimed = 0; claimed < due; claimed++) {
            List<PlaceId> free = board.neighbours(site).stream().filter(vacant).toList();
            ProvinceState province = state.province(lots.firstPlace("claim " + player.name(), free, richest))
                    .takenBy(player);
            state.put(claimed == 0 ? province.with(Settlement.TOWN) : province);
        }
        return Reading.of(state);
    }

    /**
     * Transfers a leaver's land, armies, gold and items to the heir, but not his treaties. The leaver's settlements
     * need no converting, and his capital becomes a city unless the heir has no capital.
     */
    Reading<KingdomsState> handOver(PlayerId leaver, PlayerId heir) {
        Kingdom left = state.kingdom(leaver);
        if (left.out()) {
            return Reading.of(state);
        }
        CarriedBattles carried = new CarriedBattles(state);
        UnaryOperator<PlayerId> successor = player -> player.equals(leaver) ? heir : player;
        for (Engagement battle : carried.all()) {
            if (state.relations()
                    .allied(
                            successor.apply(battle.attacker().player()),
                            successor.apply(battle.defender().player()))) {
                carried.callOff(battle);
                if (!battle.againstMilitia()
                        && !sendBack(battle.attacker().army().orElseThrow())) {
                    return Reading.refused(MESSAGES.of("fault.hand-over-locked").with("battle", battle.title()));
                }
            }
        }
        revive(heir);
        boolean hasCapital = state.capital(heir).isPresent();
        state.provinces().forEach(province -> state.put(province.bequeathed(leaver, heir, hasCapital)));
        state.armiesOf(leaver).forEach(army -> state.put(army.serving(heir)));
        state.put(state.kingdom(heir).gaining(left.gold(), left.armoury()));
        state.putOut(leaver);
        carried.freeIdleArmies();
        return Reading.of(state);
    }

    /** Sends an army back to the province that it came from if that province is empty, and returns whether it moved. */
    private boolean sendBack(Army army) {
        Optional<PlaceId> origin =
                army.origin().filter(place -> !state.armiesByPlace().containsKey(place));
        origin.ifPresent(place -> state.put(army.haltedIn(place)));
        return origin.isPresent();
    }

    private void revive(PlayerId player) {
        Kingdom kingdom = state.kingdom(player);
        state.put(new Kingdom(player, kingdom.gold(), kingdom.armoury(), false));
    }
}
