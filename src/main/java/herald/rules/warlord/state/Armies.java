package herald.rules.warlord.state;

import herald.game.text.ForceId;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Queries a {@link WarlordState} for the locations of commanders and their troops. */
public record Armies(WarlordState state) {
    /** The commanders on land at that point. */
    public List<Commander> ashore(PlaceId place) {
        return state.point(place).isWater() ? List.of() : state.commanders().at(place);
    }

    /** The commanders on land at that point who have troops, in the order of their arrival. */
    public List<Commander> forcesAt(PlaceId place) {
        return ashore(place).stream()
                .filter(Commander::isForce)
                .sorted(Comparator.comparing(Commander::arrival))
                .toList();
    }

    public List<Commander> commandersOf(PlayerId player, PlaceId place) {
        return state.commanders().at(place).stream()
                .filter(commander -> commander.player().equals(player))
                .toList();
    }

    /** Returns the points on land that have at least one commander. */
    public List<PlaceId> occupiedPoints() {
        return state.commanders().all().stream()
                .map(Commander::place)
                .filter(place -> !state.point(place).isWater())
                .distinct()
                .toList();
    }

    /** Whether the commander came to his point in this turn. */
    public boolean hasMoved(Commander commander) {
        return commander.arrival().turn() == state.turn();
    }

    public boolean hasJustLanded(Commander commander) {
        return commander.arrival().bySea() && hasMoved(commander);
    }

    /** Returns the named commanders who are now prisoners. */
    public List<ForceId> captives(Stream<ForceId> names) {
        return names.filter(name -> state.prisoners().find(name).isPresent()).toList();
    }

    /** Every element that the player commands, in the field, in garrison or at sea. */
    public TroopMix troopsOf(PlayerId player) {
        return Stream.of(
                        state.commanders().of(player).stream().map(Commander::troops),
                        state.holdings().of(player).stream().map(PlaceState::garrison),
                        state.ships().of(player).stream()
                                .map(ship -> ship.cargo().unled()))
                .flatMap(musters -> musters)
                .reduce(TroopMix.NONE, TroopMix::plus);
    }
}
