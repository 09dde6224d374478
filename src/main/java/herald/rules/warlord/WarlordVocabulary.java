package herald.rules.warlord;

import static herald.rules.warlord.Warlord.MESSAGES;

import herald.game.Step;
import herald.game.board.Board;
import herald.game.order.Assets;
import herald.game.text.ForceId;
import herald.game.text.Names;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.game.troops.TroopCatalogue;
import herald.kit.OrderVocabulary;
import herald.rules.warlord.battles.EncounterOrders;
import herald.rules.warlord.commanders.CommanderOrders;
import herald.rules.warlord.commanders.Succession;
import herald.rules.warlord.fleets.FleetOrders;
import herald.rules.warlord.marches.MarchOrders;
import herald.rules.warlord.marches.MarchRates;
import herald.rules.warlord.setup.RouteGraph;
import herald.rules.warlord.setup.WarlordSetup;
import herald.rules.warlord.sieges.SiegeOrders;
import herald.rules.warlord.state.Arrival.Manner;
import herald.rules.warlord.state.Commander;
import herald.rules.warlord.state.Prisoner;
import herald.rules.warlord.state.Ship;
import herald.rules.warlord.state.WarlordHistory.Fallen;
import herald.rules.warlord.state.WarlordState;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The names that orders may use in one step. Ships and fleets share one set, since most orders take either. */
public record WarlordVocabulary(
        WarlordState state,
        List<String> newFleets,
        List<ForceId> newCommanders,
        Names<ForceId> commanders,
        Names<String> vessels)
        implements OrderVocabulary<WarlordVocabulary, WarlordOrder> {
    /**
     * Builds the vocabulary for a state. Dead and captive commanders are included, so that an order for one is void
     * instead of being reported as a typing error.
     */
    public static WarlordVocabulary of(WarlordState state, List<String> newFleets) {
        return of(state, newFleets, List.of());
    }

    static WarlordVocabulary of(WarlordState state, List<String> newFleets, List<ForceId> newCommanders) {
        List<ForceId> commanders = Stream.of(
                        state.commanders().all().stream().map(Commander::id),
                        state.prisoners().all().stream().map(Prisoner::id),
                        state.history().fallen().stream().map(Fallen::id),
                        newCommanders.stream())
                .flatMap(names -> names)
                .distinct()
                .toList();
        List<String> vessels = Stream.of(
                        state.navy().fleets().stream().map(ForceId::name),
                        state.ships().all().stream().map(Ship::name),
                        newFleets.stream())
                .flatMap(names -> names)
                .distinct()
                .toList();
        return new WarlordVocabulary(
                state,
                newFleets,
                newCommanders,
                Names.ofForces(MESSAGES.of("kind.commander"), commanders),
                new Names<>(MESSAGES.of("kind.vessel"), vessels, List::of));
    }

    TroopCatalogue catalogue() {
        return state.rules().troopTraits().catalogue();
    }

    WarlordSetup setup() {
        return state.setup();
    }

    @Override
    public WarlordVocabulary after(WarlordOrder order) {
        if (order instanceof CommanderOrders.Replace replace) {
            return of(
                    state,
                    newFleets,
                    Stream.concat(newCommanders.stream(), Succession.nameFor(state, replace).stream())
                            .toList());
        }
        return order instanceof FleetOrders.Regroup regroup
                        && vessels.lookUp(regroup.fleet()).isEmpty()
                ? of(
                        state,
                        Stream.concat(newFleets.stream(), Stream.of(regroup.fleet()))
                                .toList(),
                        newCommanders)
                : this;
    }

    @Override
    public WarlordOrder meantIn(Step step, WarlordOrder order) {
        if (step.name().equals(Warlord.ENCOUNTERS)
                && order instanceof MarchOrders.March march
                && march.manner() == Manner.HOSTILE
                && state.commanders()
                        .find(march.commander())
                        .filter(one -> march.route().equals(List.of(one.place())))
                        .isPresent()) {
            return SiegeOrders.assault(march.commander(), march.route().get(0));
        }
        return step.name().equals(Warlord.ORDERS)
                ? EncounterOrders.beforeTheMarches(order)
                : EncounterOrders.afterTheMarches(order);
    }

    @Override
    public List<String> meanings(Step step, PlayerId player, WarlordOrder order) {
        if (!step.name().equals(Warlord.ORDERS)) {
            return List.of();
        }
        if (order instanceof MarchOrders.March march && !march.findsWay()) {
            return state
                    .commanders()
                    .find(march.commander())
                    .filter(one -> one.player().equals(player))
                    .stream()
                    .flatMap(one -> spelt(
                            one.id().name() + " moves to ", MarchRates.graph(state, one), one.place(), march.route()))
                    .toList();
        }
        return order instanceof FleetOrders.Sail sail && !sail.patrols()
                ? state.ships().all().stream()
                        .filter(ship -> ship.player().equals(player)
                                && (ship.name().equals(sail.vessels())
                                        || ship.fleet().name().equals(sail.vessels())))
                        .limit(1)
                        .flatMap(ship ->
                                spelt(sail.vessels() + " sails to ", setup().byShip(), ship.place(), sail.route()))
                        .toList()
                : List.of();
    }

    private Stream<String> spelt(String opening, RouteGraph graph, PlaceId start, List<PlaceId> route) {
        return graph.waysMeant(start, route.stream().dropWhile(start::equals).toList()).stream()
                .map(way -> way.stream()
                        .map(stage -> setup().board().place(stage).name())
                        .collect(Collectors.joining(", ", opening, "")));
    }

    @Override
    public Assets assets() {
        Assets assets = new Assets();
        Board board = setup().board();
        state.commanders()
                .all()
                .forEach(one ->
                        assets.force(one.id().name(), one.player(), board.place(one.place()), "army|force|commander"));
        for (ForceId fleet : state.navy().fleets()) {
            Ship first = state.navy().fleet(fleet).get(0);
            assets.force(fleet.name(), first.player(), board.place(first.place()), "fleet|navy|ships");
        }
        for (Ship ship : state.ships().all()) {
            String kind = ship.hull() == Ship.Hull.GALLEY ? "galley" : "cargo ship";
            assets.force(
                    ship.name(),
                    ship.player(),
                    board.place(ship.place()),
                    ship.damaged() ? kind + "|damaged ship|broken ship|damaged " + kind + "|broken " + kind : kind);
        }
        board.places()
                .forEach(
                        place -> assets.place(place, state.holder(place.id()), state.isCity(place.id()) ? "city" : ""));
        return assets;
    }
}
