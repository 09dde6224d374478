package herald.rules.warlord.sieges;

import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.rules.warlord.state.BattleSide;
import herald.rules.warlord.state.Commander;
import herald.rules.warlord.state.TroopMix;
import herald.rules.warlord.state.WarlordState;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * A player's city with enemy forces outside it (W23).
 *
 * @param besiegers the enemy commanders, in order of arrival
 */
public record Siege(PlaceId city, BattleSide defenders, List<Commander> besiegers) {
    public static List<Siege> all(WarlordState state) {
        return state.armies().occupiedPoints().stream()
                .flatMap(place -> at(state, place).stream())
                .toList();
    }

    static Optional<Siege> at(WarlordState state, PlaceId place) {
        PlayerId holder = state.holder(place);
        if (holder == null || !state.isCity(place)) {
            return Optional.empty();
        }
        List<Commander> enemies = state.armies().ashore(place).stream()
                .filter(commander -> state.relations().atWar(commander.player(), holder) && !commander.mustRetreat())
                .toList();
        // A commander with no troops takes part only if his player also has a force there (W37).
        List<Commander> besiegers = enemies.stream()
                .filter(commander -> enemies.stream()
                        .anyMatch(other -> other.isForce() && other.player().equals(commander.player())))
                .sorted(Comparator.comparing((Commander commander) -> !commander.isForce())
                        .thenComparing(Commander::arrival))
                .toList();
        return besiegers.isEmpty()
                ? Optional.empty()
                : Optional.of(new Siege(place, BattleSide.within(state, place, holder), besiegers));
    }

    public List<PlayerId> enemies() {
        return besiegers.stream().map(Commander::player).distinct().toList();
    }

    /** Returns the side formed by the given players' besiegers, led by the first of those players. */
    BattleSide side(List<PlayerId> players) {
        List<Commander> theirs = besiegers.stream()
                .filter(commander -> players.contains(commander.player()))
                .toList();
        return new BattleSide(players.get(0), city, theirs, TroopMix.NONE);
    }

    /** The side that all the besiegers form, led by that player. */
    BattleSide ledBy(PlayerId player) {
        return new BattleSide(player, city, besiegers, TroopMix.NONE);
    }
}
