package herald.rules.warlord.fleets;

import static herald.kit.IllegalOrder.require;
import static herald.rules.warlord.Warlord.MESSAGES;
import static herald.rules.warlord.WarlordSections.FLEETS;

import herald.game.Sent;
import herald.game.report.Event;
import herald.game.text.ForceId;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.game.text.Spelling;
import herald.rules.warlord.WarlordContext;
import herald.rules.warlord.commanders.ExcessTroops;
import herald.rules.warlord.economy.Treasury;
import herald.rules.warlord.fleets.FleetOrders.Avoid;
import herald.rules.warlord.fleets.FleetOrders.BreakOff;
import herald.rules.warlord.fleets.FleetOrders.Embark;
import herald.rules.warlord.fleets.FleetOrders.LoadEp;
import herald.rules.warlord.fleets.FleetOrders.Regroup;
import herald.rules.warlord.marches.MarchPlans;
import herald.rules.warlord.setup.MapPoint;
import herald.rules.warlord.setup.WarlordNumber;
import herald.rules.warlord.state.Arrival;
import herald.rules.warlord.state.Arrival.Manner;
import herald.rules.warlord.state.CommandLimits;
import herald.rules.warlord.state.Commander;
import herald.rules.warlord.state.PlaceState;
import herald.rules.warlord.state.Ship;
import herald.rules.warlord.state.Ship.Cargo;
import herald.rules.warlord.state.Ship.Hull;
import herald.rules.warlord.state.Ship.Repair;
import herald.rules.warlord.state.Ship.Tactics;
import herald.rules.warlord.state.Threats;
import herald.rules.warlord.state.TroopMix;
import herald.rules.warlord.state.WarlordState;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Resolves fleet operations before and after sailing: regrouping, standing orders, loading and landing (W28, W29). */
public final class PortOperations {
    private final WarlordContext context;
    private final WarlordState state;

    PortOperations(WarlordContext context) {
        this.context = context;
        state = context.state();
    }

    void prepare() {
        context.take(Regroup.class, this::regroup);
        context.take(LoadEp.class, this::load);
        board(context.takeByCommander(
                Embark.class,
                (order, commander) -> checkBoarding(
                        state,
                        commander,
                        context.ships(order, order.command().vessels()).get(0))));
        context.take(BreakOff.class, order -> {
            BreakOff breakOff = order.command();
            List<Ship> ships = breakOff.vessels()
                    .map(name -> context.ships(order, name))
                    .orElseGet(() -> state.ships().of(order.player()));
            instruct(ships, tactics -> new Tactics(breakOff.losses(), tactics.avoids(), tactics.passing()));
        });
        context.take(
                Avoid.class,
                order -> instruct(
                        context.ships(order, order.command().vessels()),
                        tactics ->
                                new Tactics(tactics.breaksOff(), order.command().avoids(), tactics.passing())));
    }

    void instruct(List<Ship> ships, UnaryOperator<Tactics> change) {
        ships.forEach(ship -> state.put(ship.withTactics(change.apply(ship.tactics()))));
    }

    private void regroup(Sent<Regroup> order) {
        List<Ship> ships = context.ships(order, order.command().vessels());

        String wanted = order.command().fleet();
        ForceId fleet = state.navy().fleets().stream()
                .filter(name -> Spelling.same(name.name(), wanted))
                .findFirst()
                .or(() -> state.ships().find(wanted).map(Ship::fleet))
                .orElse(new ForceId(wanted));
        Ship first = state.navy().fleet(fleet).stream().findFirst().orElse(ships.get(0));
        boolean together = ships.stream()
                .allMatch(ship ->
                        ship.place().equals(first.place()) && ship.player().equals(first.player()));
        require(together, "W27", MESSAGES.of("void.fleet-elsewhere"));
        requireWholeArmies(ships);
        ships.forEach(ship -> state.put(ship.joining(ship.player(), fleet).withTactics(first.tactics())));
    }

    /** Voids the order if taking these ships out of their fleet would separate a commander from some of his troops. */
    void requireWholeArmies(List<Ship> ships) {
        List<ForceId> aboard = ShipLoads.passengers(ships);
        boolean whole = state.ships().at(ships.get(0).place()).stream()
                .allMatch(ship -> ships.contains(ship)
                        || Collections.disjoint(aboard, ship.cargo().passengers()));
        require(whole, "W28", MESSAGES.of("void.splits-army"));
    }

    private void load(Sent<LoadEp> order) {
        List<Ship> ships = context.ships(order, order.command().vessels());

        PlaceState port = state.holding(ships.get(0).place());
        double sum = order.command().sum();
        double hold = context.number(WarlordNumber.CARGO_SHIP_EP);
        List<Ship> free = ships.stream()
                .filter(ship -> ship.hull() == Hull.CARGO
                        && ship.repair() != Repair.PRIZE
                        && !ship.cargo().hasTroops()
                        && ship.cargo().ep() < hold)
                .toList();
        double room =
                free.stream().mapToDouble(ship -> hold - ship.cargo().ep()).sum();
        boolean ownPort = state.isPort(port.place()) && port.heldBy(ships.get(0).player());
        require(ownPort, "W28", MESSAGES.of("void.not-own-port"));
        Treasury.requireFunds(sum, port.ep(), "W28");
        require(sum <= room, "W28", MESSAGES.of("void.no-hold").with("room", room));
        state.put(port.storing(port.ep() - sum));
        double left = sum;
        for (Ship ship : free) {
            double share = Math.min(left, hold - ship.cargo().ep());
            state.put(ship.carrying(ship.cargo().withEp(ship.cargo().ep() + share)));
            left -= share;
        }
    }

    private void board(Map<ForceId, Sent<Embark>> orders) {
        Function<Commander, Optional<ForceId>> fleet = commander -> Optional.ofNullable(orders.get(commander.id()))
                .map(order ->
                        context.ships(order, order.command().vessels()).get(0).fleet());
        ExcessTroops.settleBeforeParting(
                context,
                orders.keySet().stream().map(name -> state.commander(name).place()),
                fleet);
        orders.values().forEach(order -> context.orders().attempt(order, () -> embark(order)));
        ExcessTroops.holdToLimits(context);
    }

    static void checkBoarding(WarlordState state, Commander commander, Ship ship) {
        MapPoint point = state.point(commander.place());
        boolean inOnePort = ship.place().equals(point.id())
                && ship.player().equals(commander.player())
                && (point.isPort() || point.feature() == MapPoint.Feature.ISLAND);

        require(inOnePort, "W28", MESSAGES.of("void.not-in-one-port"));
        require(state.navy().shipCarrying(commander).isEmpty(), "W28", MESSAGES.of("void.at-sea"));
        MarchPlans.requireFree(state, commander);
        require(!state.navy().fleet(ship.fleet()).stream().allMatch(Ship::isPrize), "W31", MESSAGES.of("void.prize"));
        requireBerths(
                new ShipLoads(state, ship.fleet()), Math.min(commander.size(), CommandLimits.limit(state, commander)));
    }

    static void requireBerths(ShipLoads loads, int elements) {
        int room = loads.ships().stream().mapToInt(loads::room).sum();
        require(elements <= room, "W28", MESSAGES.of("void.no-berths").with("room", room));
    }

    /**
     * Embarks a commander. If the order names one ship, he boards that ship, and his troops fill as many other ships of
     * its fleet as they need.
     */
    private void embark(Sent<Embark> order) {
        Commander commander = state.commander(order.command().commander());
        List<Ship> named = context.ships(order, order.command().vessels());
        Ship first =
                require(named.stream().filter(ship -> !ship.isPrize()).findFirst(), "W31", MESSAGES.of("void.prize"));
        ShipLoads loads = new ShipLoads(state, first.fleet());
        requireBerths(loads, commander.size());
        List<Ship> berths = new ArrayList<>(named.size() == 1 || commander.size() == 0 ? List.of(first) : List.of());
        for (Ship ship : loads.ships()) {
            if (berths.stream().mapToInt(loads::room).sum() < commander.size()
                    && loads.room(ship) > 0
                    && !berths.contains(ship)) {
                berths.add(ship);
            }
        }
        berths.forEach(ship -> state.put(ship.carrying(ship.cargo().with(commander.id()))));
    }

    /**
     * Unloads a fleet. Troops go ashore if the fleet ends its voyage on land, and EP are unloaded in a port held by its
     * player or a treaty partner.
     */
    void unload(Voyage voyage) {
        List<Ship> ships = state.navy().fleet(voyage.fleet());
        PlaceId place = voyage.place();
        if (state.isWater(place)) {
            return;
        }
        for (ForceId name : ShipLoads.passengers(ships)) {
            if (voyage.hasMoved()) {
                Arrival bySea = new Arrival(state.turn(), 0, null, Manner.USUAL, true, 0);
                state.update(name, commander -> commander.at(place, bySea));
                Message lands = MESSAGES.of("event.lands")
                        .with("commander", name)
                        .with("place", place)
                        .with("fleet", voyage.fleet());
                Event landing = Event.of("W29", lands);
                boolean friendly = new Threats(state, voyage.player()).friendly(place);
                context.log().add(FLEETS, friendly ? landing : landing.headline());
            }
        }
        for (Ship ship : ships) {
            PlaceState holding = state.holding(place);
            boolean own = holding.heldBy(ship.player());
            boolean partner =
                    !state.relations().treaties(ship.player(), holding.holder()).isEmpty();
            boolean joinsGarrison = own && !state.isLocked(place);
            boolean delivers = state.isPort(place) && (own || partner);
            Cargo cargo = ship.cargo();
            state.put(holding.storing(holding.ep() + (delivers ? cargo.ep() : 0))
                    .garrisonedBy(holding.garrison().plus(joinsGarrison ? cargo.unled() : TroopMix.NONE)));
            state.put(ship.carrying(
                    new Cargo(List.of(), joinsGarrison ? TroopMix.NONE : cargo.unled(), delivers ? 0 : cargo.ep())));
            if (delivers && cargo.ep() > 0) {
                Message unloads = MESSAGES.of("event.unloads")
                        .with("ship", ship.name())
                        .with("sum", cargo.ep())
                        .with("place", place);
                context.log().event(FLEETS, "W28", unloads);
            }
        }
    }

    /** Sends fleets in enemy ports out to sea. Only a besieging fleet may end a turn in an enemy's port (W30). */
    public static void clearEnemyPorts(WarlordContext context) {
        WarlordState state = context.state();
        for (ForceId fleet : state.navy().fleets()) {
            Ship first = state.navy().fleet(fleet).get(0);
            if (isClosedTo(state, first.player(), first.place())) {
                state.setup().watersOff(first.place()).stream()
                        .min(Comparator.comparing(water -> state.point(water).kind()))
                        .ifPresent(water -> putToSea(context, first, water));
            }
        }
    }

    private static void putToSea(WarlordContext context, Ship first, PlaceId water) {
        context.state().navy().moveFleet(first.fleet(), water);
        Message putsToSea = MESSAGES.of("event.puts-to-sea")
                .with("fleet", first.fleet())
                .with("from", first.place())
                .with("place", water);
        context.log().event(FLEETS, "W30", putsToSea);
    }

    /** Whether the point is an enemy's city that no force of the player's side is besieging. */
    static boolean isClosedTo(WarlordState state, PlayerId player, PlaceId place) {
        return state.isCity(place)
                && state.relations().atWar(player, state.holder(place))
                && state.armies().forcesAt(place).stream()
                        .noneMatch(commander -> state.relations().friends(player, commander.player()));
    }
}
