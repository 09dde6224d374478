package herald.rules.warlord.fleets;

import herald.game.order.Choice;
import herald.game.text.ForceId;
import herald.game.text.PlaceId;
import herald.kit.IllegalOrder;
import herald.rules.warlord.setup.WarlordNumber;
import herald.rules.warlord.state.CommandLimits;
import herald.rules.warlord.state.Commander;
import herald.rules.warlord.state.Ship;
import herald.rules.warlord.state.WarlordState;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Lists the legal orders for a fleet, and for a commander who is with one. */
public final class FleetChoices {
    private FleetChoices() {}

    public static Stream<Choice> forFleet(WarlordState state, ForceId fleet) {
        List<Ship> ships = state.navy().fleet(fleet);
        Stream<Choice> voyages = reachable(state, ships)
                .map(next -> Choice.of(
                        fleet,
                        Choice.Kind.MOVE,
                        fleet.name() + " sails to " + state.nameOf(next),
                        ships.get(0).place(),
                        next));
        return Stream.concat(Stream.of(Choice.of(fleet, Choice.Kind.HOLD, fleet.name() + " holds")), voyages);
    }

    /**
     * Lists a commander's orders to land or board. A commander at sea may land, and one in port may board a fleet that
     * has room for all his troops.
     */
    public static Stream<Choice> forCommander(WarlordState state, Commander commander) {
        ForceId id = commander.id();
        Optional<Ship> aboard = state.navy().shipCarrying(commander);
        if (aboard.isPresent()) {
            return reachable(state, state.navy().fleet(aboard.get().fleet()))
                    .filter(next -> !state.isWater(next))
                    .map(shore -> Choice.of(
                            id,
                            Choice.Kind.MOVE,
                            id.name() + " lands at " + state.nameOf(shore),
                            commander.place(),
                            shore));
        }
        return state.ships().at(commander.place()).stream()
                .map(Ship::fleet)
                .distinct()
                .filter(fleet -> IllegalOrder.objection(() -> {
                                    PortOperations.checkBoarding(
                                            state,
                                            commander,
                                            state.navy().fleet(fleet).get(0));
                                    PortOperations.requireBerths(new ShipLoads(state, fleet), commander.size());
                                })
                                .isEmpty()
                        && CommandLimits.pool(state, commander).stream()
                                .allMatch(one -> one.size() <= CommandLimits.limit(state, one)))
                .map(fleet -> Choice.of(id, Choice.Kind.CONVOY, id.name() + " boards " + fleet.name()));
    }

    private static Stream<PlaceId> reachable(WarlordState state, List<Ship> fleet) {
        Ship first = fleet.get(0);
        boolean empty = ShipLoads.passengers(fleet).isEmpty();
        int points = FleetCourses.isSnowbound(state, first.place())
                ? 0
                : state.rules().whole(WarlordNumber.SHIP_MOVEMENT);
        return state.setup().byShip().from(first.place()).entrySet().stream()
                .filter(step -> step.getValue() <= points)
                .map(Map.Entry::getKey)
                .filter(next ->
                        empty ? !PortOperations.isClosedTo(state, first.player(), next) : !state.isLocked(next));
    }
}
