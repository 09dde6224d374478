package herald.rules.kingdoms;

import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The battles that were carried over because their games are late. Their armies and supporters are locked until there
 * is a result.
 */
record CarriedBattles(KingdomsState state) {
    List<Engagement> all() {
        return state.armies().stream().anyMatch(Army::locked)
                ? Engagement.all(state).stream().filter(Engagement::carriedOver).toList()
                : List.of();
    }

    /** The provinces that no army may enter, because a locked army is there. */
    Set<PlaceId> closedProvinces() {
        return state.armies().stream().filter(Army::locked).map(Army::place).collect(Collectors.toSet());
    }

    /** The kingdoms that fight or support a battle, and the one that owns its province. */
    Set<PlayerId> parties(Engagement battle) {
        Set<PlayerId> parties = new HashSet<>();
        battle.armies().forEach(army -> parties.add(army.player()));
        Optional.ofNullable(state.province(battle.place()).owner()).ifPresent(parties::add);
        return parties;
    }

    /** Cancels a battle and unlocks its armies where they stand. None of them wins the province. */
    void callOff(Engagement battle) {
        battle.armies().forEach(army -> state.put(state.army(army.id()).halted()));
    }

    /** Unlocks each army whose battle no longer exists, which can happen after a ruling. */
    void freeIdleArmies() {
        Set<Army> engaged =
                all().stream().flatMap(battle -> battle.armies().stream()).collect(Collectors.toSet());
        state.armies().stream()
                .filter(army -> army.locked() && !engaged.contains(army))
                .forEach(army -> state.put(army.halted()));
    }
}
