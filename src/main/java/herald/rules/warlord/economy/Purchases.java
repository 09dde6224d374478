package herald.rules.warlord.economy;

import herald.game.order.Choice;
import herald.game.text.ForceId;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.game.troops.TroopType;
import herald.game.troops.Troops;
import herald.kit.IllegalOrder;
import herald.rules.warlord.commanders.Succession;
import herald.rules.warlord.setup.WarlordNumber;
import herald.rules.warlord.state.CommandLimits;
import herald.rules.warlord.state.Commander;
import herald.rules.warlord.state.PlaceState;
import herald.rules.warlord.state.Ship;
import herald.rules.warlord.state.Ship.Hull;
import herald.rules.warlord.state.TroopMix;
import herald.rules.warlord.state.WarlordState;
import java.util.ArrayList;
import java.util.List;

/** Lists the purchases that a player can make in this turn. Each is affordable if he buys nothing else. */
public final class Purchases {
    private final WarlordState state;
    private final PlayerId player;
    private final double funds;
    private final List<Choice> choices = new ArrayList<>();

    private Purchases(WarlordState state, PlayerId player) {
        this.state = state;
        this.player = player;
        funds = Revenue.spendable(state, player);
    }

    public static List<Choice> of(WarlordState state, PlayerId player) {
        boolean newYear = state.turnOfYear() == 1;
        if (!newYear && state.ships().of(player).stream().noneMatch(Ship::damaged)) {
            return List.of();
        }
        Purchases purchases = new Purchases(state, player);
        purchases.repairs();
        if (newYear) {
            purchases.troops();
            purchases.buildings();
            if (purchases.funds >= state.rules().number(WarlordNumber.COMMANDER_COST)) {
                Succession.choices(state, player).forEach(purchases.choices::add);
            }
        }
        return purchases.choices;
    }

    private void offer(String order, PlaceId place, double price, Runnable check) {
        if (price <= funds && IllegalOrder.objection(check).isEmpty()) {
            choices.add(Choice.of(player, Choice.Kind.BUILD, order, place));
        }
    }

    private void repairs() {
        for (ForceId fleet : state.navy().fleetsOf(player)) {
            List<Ship> ships = state.navy().fleet(fleet);
            double price =
                    ships.stream().filter(Ship::damaged).count() * state.rules().number(WarlordNumber.REPAIR_COST);
            offer("repair " + fleet.name(), ships.get(0).place(), price, () -> Shipyards.checkRepair(state, ships));
        }
    }

    /**
     * Offers troops in amounts that cost one EP. A player with no army list is offered the types that he has already.
     */
    private void troops() {
        TroopMix all = state.armies().troopsOf(player);
        List<TroopType> listed = state.setup().listOf(player);
        for (TroopType type : listed.isEmpty() ? all.all().types() : listed) {
            for (Commander commander : state.commanders().of(player)) {
                int room = state.isExile(commander) ? 0 : CommandLimits.pooledRoom(state, commander);
                Troops natives = Troops.of(Math.min(room, state.rules().whole(WarlordNumber.NATIVES_AN_EP)), type);
                if (room > 0) {
                    offer(
                            "raise " + natives.spelt() + " for "
                                    + commander.id().name(),
                            commander.place(),
                            Recruiting.price(state, natives.size(), WarlordNumber.NATIVES_AN_EP),
                            () -> Recruiting.checkRaising(state, commander, natives));
                }
            }
            Troops hired = Troops.of(state.rules().whole(Recruiting.hiringRate(state)), type);
            for (PlaceId city : state.land().homeCityIds(player)) {
                offer(
                        "hire " + hired.spelt() + " at " + state.nameOf(city),
                        city,
                        Recruiting.price(state, hired.size(), Recruiting.hiringRate(state)),
                        () -> Recruiting.checkHiring(
                                state,
                                player,
                                city,
                                Recruiting.receiver(state, player, city, hired.size())
                                        .map(Commander::troops)
                                        .orElse(all),
                                hired));
            }
        }
    }

    private void buildings() {
        for (PlaceId port : state.land().homePorts(player)) {
            for (Hull hull : Hull.values()) {
                offer(
                        "build " + (hull == Hull.GALLEY ? "galley" : "cargo ship") + " at " + state.nameOf(port),
                        port,
                        Shipyards.price(state, hull),
                        () -> Shipyards.checkYard(state, player, port));
            }
        }
        for (PlaceState holding : state.holdings().of(player)) {
            PlaceId place = holding.place();
            offer(
                    "build outpost at " + state.nameOf(place),
                    place,
                    state.rules().number(WarlordNumber.OUTPOST_COST),
                    () -> Outposts.check(state, player, place));
        }
    }
}
