package herald.rules.warlord.fleets;

import herald.game.text.ForceId;
import herald.rules.warlord.setup.WarlordNumber;
import herald.rules.warlord.state.Ship;
import herald.rules.warlord.state.Ship.Hull;
import herald.rules.warlord.state.TroopMix;
import herald.rules.warlord.state.WarlordState;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Works out which of a fleet's ships carry which elements (W28). Cargo ships are filled before galleys. */
public final class ShipLoads {
    private record Berth(String ship, ForceId commander) {}

    private final WarlordState state;
    private final List<Ship> ships;
    private final Map<Berth, TroopMix> shares = new HashMap<>();
    private final Map<String, Integer> loads = new HashMap<>();

    public ShipLoads(WarlordState state, ForceId fleet) {
        this.state = state;
        ships = state.navy().fleet(fleet).stream()
                .sorted(Comparator.comparing(ship -> ship.hull() == Hull.GALLEY))
                .toList();
        ships.forEach(ship -> loads.put(ship.name(), ship.cargo().unled().size()));
        passengers(ships).forEach(this::stow);
    }

    static List<ForceId> passengers(List<Ship> ships) {
        return ships.stream()
                .flatMap(ship -> ship.cargo().passengers().stream())
                .distinct()
                .toList();
    }

    private void stow(ForceId commander) {
        TroopMix left = state.commander(commander).troops();
        List<Ship> his = carrying(commander);
        for (Ship ship : his) {
            // A set-up may have overloaded the fleet, in which case the last ship takes all the remaining troops.
            TroopMix share = ship.equals(his.get(his.size() - 1)) ? left : left.first(room(ship));
            shares.put(new Berth(ship.name(), commander), share);
            loads.merge(ship.name(), share.size(), Integer::sum);
            left = left.minus(share);
        }
    }

    /** The fleet's ships, in the order in which they are filled. */
    List<Ship> ships() {
        return ships;
    }

    List<Ship> carrying(ForceId commander) {
        return ships.stream()
                .filter(ship -> ship.cargo().passengers().contains(commander))
                .toList();
    }

    int room(Ship ship) {
        return ship.isPrize() || ship.cargo().ep() > 0
                ? 0
                : Math.max(0, berths(ship) - loads.getOrDefault(ship.name(), 0));
    }

    private int berths(Ship ship) {
        return state.rules()
                .whole(ship.hull() == Hull.GALLEY ? WarlordNumber.GALLEY_ELEMENTS : WarlordNumber.CARGO_SHIP_ELEMENTS);
    }

    public boolean isOverloaded(Ship ship) {
        int elements = loads.getOrDefault(ship.name(), 0);
        double hold =
                ship.hull() == Hull.CARGO && elements == 0 ? state.rules().number(WarlordNumber.CARGO_SHIP_EP) : 0;
        return elements > berths(ship) || ship.cargo().ep() > hold;
    }

    TroopMix share(Ship ship, ForceId commander) {
        return shares.getOrDefault(new Berth(ship.name(), commander), TroopMix.NONE);
    }

    /** The commanders who are on that ship in person. Each is on his first galley, or else on his first ship. */
    List<ForceId> commandersAboard(Ship ship) {
        Comparator<Ship> galleysFirst = Comparator.comparing(one -> one.hull() != Hull.GALLEY);
        return ship.cargo().passengers().stream()
                .filter(commander -> Collections.min(carrying(commander), galleysFirst)
                        .name()
                        .equals(ship.name()))
                .toList();
    }
}
