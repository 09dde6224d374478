package herald.rules.warlord.state;

import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.rules.warlord.setup.PointKind;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Queries a {@link WarlordState} for the points that a player's enemies occupy, besiege or blockade. */
public record Threats(WarlordState state, PlayerId player) {
    /** The players who have troops at the point, and its holder if it is a city. */
    public static List<PlayerId> occupants(WarlordState state, PlaceId place) {
        PlaceState holding = state.holding(place);
        boolean manned = state.isCity(place) || !holding.garrison().isEmpty();
        return Stream.concat(
                        Stream.ofNullable(manned ? holding.holder() : null),
                        state.armies().forcesAt(place).stream().map(Commander::player))
                .distinct()
                .toList();
    }

    public boolean isEnemy(@Nullable PlayerId other) {
        return state.relations().atWar(player, other);
    }

    public boolean enemyArmyAt(PlaceId place) {
        return state.armies().forcesAt(place).stream().anyMatch(commander -> isEnemy(commander.player()));
    }

    public boolean enemyOccupies(PlaceId place) {
        return occupants(state, place).stream().anyMatch(this::isEnemy);
    }

    /** Whether entering the point would be an attack on an enemy who is in disorder (W36). */
    public boolean shielded(PlaceId place) {
        return occupants(state, place).stream()
                .anyMatch(other -> isEnemy(other) && state.absences().inDisorder(other));
    }

    public boolean friendly(PlaceId place) {
        return state.relations().friends(player, state.holder(place));
    }

    /** Whether the point is a friendly city with an enemy army outside it. */
    public boolean besieged(PlaceId place) {
        return state.isCity(place) && friendly(place) && enemyArmyAt(place);
    }

    /** Whether an enemy galley patrols the coast off that port (W30). */
    public boolean blockaded(PlaceId port) {
        return state.setup().watersOff(port).stream()
                .filter(water -> state.point(water).kind() == PointKind.COAST)
                .flatMap(water -> state.ships().at(water).stream())
                .anyMatch(ship -> ship.fights() && !ship.tactics().passing() && isEnemy(ship.player()));
    }
}
