package herald.rules.warlord.state;

import herald.game.text.ForceId;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Views the ships of a {@link WarlordState} as fleets with passengers. */
public record Navy(WarlordState state) {
    public List<Ship> fleet(ForceId name) {
        return state.ships().group(name);
    }

    public void moveFleet(ForceId name, PlaceId place) {
        fleet(name).forEach(ship -> state.put(ship.at(place)));
    }

    public List<ForceId> fleetsOf(PlayerId player) {
        return state.ships().of(player).stream().map(Ship::fleet).distinct().toList();
    }

    public List<ForceId> fleets() {
        return state.ships().all().stream()
                .sorted(Ship.BY_CODE)
                .map(Ship::fleet)
                .distinct()
                .toList();
    }

    /** The first ship that has the commander or his troops aboard. */
    public Optional<Ship> shipCarrying(Commander commander) {
        return state.ships().at(commander.place()).stream()
                .filter(ship -> ship.cargo().passengers().contains(commander.id()))
                .findFirst();
    }

    /** Removes the commander from the cargo of every ship. */
    public void disembark(Commander commander) {
        state.ships()
                .at(commander.place())
                .forEach(ship -> state.ships().put(ship.carrying(ship.cargo().without(commander.id()))));
    }

    /** Returns an unused fleet name, adding a number to the wanted name if necessary. */
    public ForceId newFleet(String wanted) {
        return Stream.iterate(1, number -> number + 1)
                .map(number -> new ForceId(number == 1 ? wanted : wanted + " " + number))
                .filter(name -> fleet(name).isEmpty())
                .findFirst()
                .orElseThrow();
    }
}
