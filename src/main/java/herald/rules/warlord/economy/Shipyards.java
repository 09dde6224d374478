package herald.rules.warlord.economy;

import static herald.kit.IllegalOrder.require;
import static herald.rules.warlord.Warlord.MESSAGES;
import static herald.rules.warlord.WarlordSections.ECONOMY;

import herald.game.Sent;
import herald.game.text.ForceId;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.game.text.Spelling;
import herald.rules.warlord.WarlordAccounts.Item;
import herald.rules.warlord.WarlordContext;
import herald.rules.warlord.economy.EconomyOrders.BuildShips;
import herald.rules.warlord.economy.EconomyOrders.RepairShips;
import herald.rules.warlord.setup.WarlordNumber;
import herald.rules.warlord.state.PlaceState;
import herald.rules.warlord.state.Ship;
import herald.rules.warlord.state.Ship.Cargo;
import herald.rules.warlord.state.Ship.Hull;
import herald.rules.warlord.state.Ship.Repair;
import herald.rules.warlord.state.Ship.Tactics;
import herald.rules.warlord.state.WarlordState;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Building and repairing ships (W8). */
public final class Shipyards {
    /** This limit stops a mistyped number from building thousands of ships in a campaign where they cost nothing. */
    private static final int MOST_AT_ONCE = 100;

    private Shipyards() {}

    static void build(WarlordContext context, Sent<BuildShips> order) {
        WarlordState state = context.state();
        BuildShips build = order.command();
        PlayerId player = order.player();
        List<Ship> named = build.fleet().isPresent()
                ? context.ships(order, build.fleet().get())
                : state.ships().at(build.port());
        Optional<Ship> mate = named.stream()
                .filter(ship -> ship.player().equals(player) && ship.place().equals(build.port()))
                .findFirst();

        boolean sensible = build.count() > 0 && build.count() <= MOST_AT_ONCE;
        checkYard(state, player, build.port());
        require(mate.isPresent() || build.fleet().isEmpty(), "W8", MESSAGES.of("void.fleet-elsewhere"));
        require(sensible, "W8", MESSAGES.of("void.ship-count").with("most", MOST_AT_ONCE));
        new Treasury(context, player).buy(order, price(state, build.hull()) * build.count(), "W8");

        ForceId fleet = mate.map(Ship::fleet).orElseGet(() -> state.navy().newFleet(player.name() + " Fleet"));
        List<String> names =
                freeCodes(state, player, build.hull()).limit(build.count()).toList();
        Tactics tactics = mate.map(Ship::tactics).orElse(Tactics.USUAL);
        names.forEach(name -> state.put(
                new Ship(name, player, fleet, build.port(), build.hull(), Repair.SOUND, Cargo.NONE, tactics)));
        context.accounts().enter(player, Item.LAUNCHED, names.size());
        Message launched = MESSAGES.of("event.launched")
                .with("ships", Listing.ofWords(Listing.Joint.AND, names))
                .with("place", build.port())
                .with("fleet", fleet);
        context.log().event(ECONOMY, "W8", launched);
    }

    static double price(WarlordState state, Hull hull) {
        return state.rules().number(hull == Hull.GALLEY ? WarlordNumber.GALLEY_COST : WarlordNumber.CARGO_SHIP_COST);
    }

    static void checkYard(WarlordState state, PlayerId player, PlaceId port) {
        require(state.land().homePorts(player).contains(port), "W8", MESSAGES.of("void.not-home-port"));
        require(!state.holding(port).invested(), "W26", MESSAGES.of("void.invested"));
    }

    /**
     * Returns unused names for new ships, such as CG5. A name consists of the initial of the last word of the player's
     * name, G for a galley or C for a cargo ship, and a number higher than any in use with that prefix.
     */
    public static Stream<String> freeCodes(WarlordState state, PlayerId player, Hull hull) {
        String prefix =
                Character.toString(player.name().codePointAt(player.name().lastIndexOf(' ') + 1))
                        + hull.name().charAt(0);
        Pattern numbered = Pattern.compile(Pattern.quote(Spelling.key(prefix)) + "(\\d{1,6})");
        int highest = state.ships().all().stream()
                .flatMap(ship -> Stream.of(ship.name(), ship.fleet().name()))
                .map(name -> numbered.matcher(Spelling.key(name)))
                .filter(Matcher::matches)
                .mapToInt(code -> Integer.parseInt(code.group(1)))
                .max()
                .orElse(0);
        return Stream.iterate(highest + 1, number -> number + 1).map(number -> prefix + number);
    }

    /**
     * Repairs ships. Spending is resolved before sailing, so a ship that is in port now entered it on an earlier turn.
     */
    static void repair(WarlordContext context) {
        context.take(RepairShips.class, order -> {
            List<Ship> damaged = checkRepair(
                    context.state(), context.ships(order, order.command().vessels()));
            double price = damaged.size() * context.number(WarlordNumber.REPAIR_COST);
            new Treasury(context, damaged.get(0).player()).buy(order, price, "W8");
            damaged.forEach(ship -> context.state().put(ship.in(Repair.SOUND)));
        });
    }

    /**
     * Returns the damaged ships among those given. Voids the order if there are none, or if one of them is not in a
     * port that can repair it.
     */
    static List<Ship> checkRepair(WarlordState state, List<Ship> ships) {
        List<Ship> damaged = ships.stream().filter(Ship::damaged).toList();
        require(!damaged.isEmpty(), "W8", MESSAGES.of("void.undamaged"));
        require(damaged.stream().allMatch(ship -> isInDock(state, ship)), "W8", MESSAGES.of("void.not-in-dock"));
        return damaged;
    }

    /**
     * Returns whether the ship is in a port that can repair it. A prize needs its captor's own port (W31), while any
     * other ship may also use an ally's.
     */
    private static boolean isInDock(WarlordState state, Ship ship) {
        PlaceState port = state.holding(ship.place());
        return state.isPort(ship.place())
                && (ship.repair() == Repair.PRIZE
                        ? port.heldBy(ship.player())
                        : state.relations().friends(ship.player(), port.holder()));
    }
}
