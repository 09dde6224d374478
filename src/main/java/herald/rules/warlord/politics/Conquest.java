package herald.rules.warlord.politics;

import static herald.kit.IllegalOrder.require;
import static herald.rules.warlord.Warlord.MESSAGES;
import static herald.rules.warlord.WarlordSections.POLITICS;
import static java.util.Objects.requireNonNull;

import herald.game.Sent;
import herald.game.text.ForceId;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.rules.warlord.WarlordAccounts.Item;
import herald.rules.warlord.WarlordContext;
import herald.rules.warlord.battles.WarlordRetreats;
import herald.rules.warlord.commanders.WarlordRansoms;
import herald.rules.warlord.economy.Cession;
import herald.rules.warlord.politics.PoliticalOrders.Submit;
import herald.rules.warlord.setup.Rank;
import herald.rules.warlord.setup.WarlordNumber;
import herald.rules.warlord.sieges.Investment;
import herald.rules.warlord.state.Arrival;
import herald.rules.warlord.state.Commander;
import herald.rules.warlord.state.Country;
import herald.rules.warlord.state.PlaceState;
import herald.rules.warlord.state.Prisoner;
import herald.rules.warlord.state.Ship;
import herald.rules.warlord.state.Ship.Cargo;
import herald.rules.warlord.state.Ship.Tactics;
import herald.rules.warlord.state.WarOrTreaty;
import herald.rules.warlord.state.WarlordState;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Resolves the conquest of a country, including its land, ships and commanders (W35). */
public final class Conquest {
    private final WarlordContext context;
    private final WarlordState state;
    private final PlayerId loser;
    private final PlayerId victor;

    private Conquest(WarlordContext context, PlayerId loser, PlayerId victor) {
        this.context = context;
        this.state = context.state();
        this.loser = loser;
        this.victor = victor;
    }

    /** The player who conquers a country, and the message key of the event that reports how. */
    private record Fall(PlayerId victor, String key) {}

    public static void resolveSurrenders(WarlordContext context) {
        WarlordState state = context.state();
        List<Sent<Submit>> orders = context.takeOnePer(Sent::player, Submit.class, order -> {
            require(
                    state.relations().atWar(order.player(), order.command().conqueror()),
                    "W35",
                    MESSAGES.of("failed.not-at-war"));
            require(!isPutOff(state, order.player()), "W35", MESSAGES.of("void.conquest-waits"));
        });
        Map<PlayerId, Fall> falls = new LinkedHashMap<>();
        orders.forEach(
                order -> falls.put(order.player(), new Fall(order.command().conqueror(), "event.conquered.surrender")));
        List<PlayerId> circle = inCircles(falls);
        orders.stream()
                .filter(order -> circle.contains(order.player()))
                .forEach(order -> context.orders().fail(order, "W38", MESSAGES.of("failed.both-surrender")));
        conquer(context, falls);
    }

    /**
     * Returns whether the country's conquest is postponed, because the first turn for conquests has not come or the
     * country has a carried-over battle.
     */
    private static boolean isPutOff(WarlordState state, PlayerId player) {
        return state.turn() < state.rules().whole(WarlordNumber.FIRST_CONQUEST_TURN) || state.hasLateBattle(player);
    }

    /**
     * Resolves all conquests simultaneously. They wait until the end of the turn, so that all its battles are fought
     * first.
     */
    public static void settle(WarlordContext context) {
        WarlordState state = context.state();
        context.noteConquerors();
        Map<PlayerId, Fall> byCity = new LinkedHashMap<>();
        for (PlayerId player : state.inPlay()) {
            PlayerId victor = state.countries().get(player).conqueror();
            if (victor != null && !isPutOff(state, player)) {
                byCity.put(player, new Fall(victor, "event.conquered.last-city"));
            }
        }
        Map<PlayerId, Fall> falls = new LinkedHashMap<>(byCity);
        for (Prisoner prisoner : state.prisoners().all()) {
            if (prisoner.fatePending() && isPutOff(state, prisoner.player())) {
                context.log()
                        .event(
                                POLITICS,
                                "W35",
                                MESSAGES.of("event.fate-waits")
                                        .with("player", prisoner.player())
                                        .with("commander", prisoner.id()));
            } else if (prisoner.fatePending()) {
                state.prisoners().put(prisoner.heldFor(Optional.empty()));
                boolean evenlyMatched = state.prisoners().of(prisoner.captor()).stream()
                        .anyMatch(other -> other.commander().rank() == Rank.WARLORD
                                && other.captor().equals(prisoner.player()));
                if (!evenlyMatched && !state.hasLeft(prisoner.captor())) {
                    falls.put(prisoner.player(), new Fall(prisoner.captor(), "event.conquered.warlord"));
                }
            }
        }
        // Among countries that would conquer each other, only the loss of a last city counts.
        inCircles(falls).forEach(player -> falls.compute(player, (loser, any) -> byCity.get(loser)));
        conquer(context, falls);
    }

    private static List<PlayerId> inCircles(Map<PlayerId, Fall> falls) {
        return falls.keySet().stream()
                .filter(player -> victors(falls, player).contains(player))
                .toList();
    }

    /** Returns the chain of victors: the loser's conqueror, that player's conqueror if he falls too, and so on. */
    private static List<PlayerId> victors(Map<PlayerId, Fall> falls, PlayerId loser) {
        List<PlayerId> chain = new ArrayList<>();
        for (Fall fall = falls.get(loser);
                fall != null && !chain.contains(fall.victor());
                fall = falls.get(fall.victor())) {
            chain.add(fall.victor());
        }
        return chain;
    }

    /**
     * Carries out the conquests. If a victor has himself been conquered, now or earlier, his own conqueror gets the
     * country.
     */
    private static void conquer(WarlordContext context, Map<PlayerId, Fall> falls) {
        WarlordState state = context.state();
        inCircles(falls).forEach(falls::remove);
        Map<PlayerId, Fall> everyFall = new HashMap<>(falls);
        state.countries().all().stream()
                .filter(Country::conquered)
                .forEach(country -> Optional.ofNullable(country.conqueror())
                        .ifPresent(victor -> everyFall.put(country.player(), new Fall(victor, ""))));
        for (PlayerId loser : context.dice().rank("conquest", falls.keySet(), PlayerId::name)) {
            victors(everyFall, loser).stream()
                    .filter(victor -> !falls.containsKey(victor) && !state.isConquered(victor))
                    .findFirst()
                    .filter(any -> !state.isConquered(loser))
                    .ifPresent(heir -> new Conquest(context, loser, heir)
                            .complete(requireNonNull(falls.get(loser)).key()));
        }
    }

    /** Takes a country out of play, and ends its wars and treaties. */
    static void strikeOff(WarlordState state, PlayerId player, PlayerId successor) {
        state.countries().update(player, country -> country.conqueredBy(successor, state.turn()));
        for (WarOrTreaty relation : state.relations().of(player)) {
            state.relations().remove(relation);
            state.history().endWar(player, relation.other(player), state.turn(), "");
        }
    }

    private void complete(String key) {
        Message event = MESSAGES.of(key).with("player", loser).with("other", victor);
        context.log().headline(POLITICS, "W35", event);
        strikeOff(state, loser, victor);
        state.commanders().all().stream()
                .filter(commander -> commander.player().equals(loser)
                        || commander.sovereign().equals(loser))
                .forEach(this::dismiss);
        Map<ForceId, ForceId> renamed = new HashMap<>();
        state.ships().of(loser).forEach(ship -> rollFor(ship, renamed));
        for (PlaceState holding : state.holdings().of(loser)) {
            context.lose(holding.place(), holding.garrison());
            Cession.handOver(context, holding.place(), victor);
        }
        for (Prisoner prisoner : state.prisoners().all()) {
            if (prisoner.player().equals(loser)) {
                state.prisoners().remove(prisoner.id());
                if (prisoner.commander().rank() == Rank.WARLORD) {
                    goAshore(prisoner.commander());
                }
            } else if (prisoner.captor().equals(loser)) {
                WarlordRansoms.release(state, prisoner);
            }
        }
    }

    /**
     * Deals with one of the loser's commanders. The warlord becomes an exile and keeps his own troops, and a commander
     * on loan returns to the ally who lent him. All others leave the game.
     */
    private void dismiss(Commander commander) {
        state.navy().disembark(commander);
        boolean own = commander.sovereign().equals(loser);
        if (own ? commander.rank() == Rank.WARLORD : !state.isConquered(commander.sovereign())) {
            goAshore(commander
                    .serving(commander.sovereign())
                    .carrying(own ? "" : commander.commission().relic()));
        } else {
            context.lose(commander.id(), commander.troops());
            state.commanders().remove(commander.id());
        }
    }

    private void goAshore(Commander commander) {
        PlaceId land = state.setup()
                .byShip()
                .nearest(commander.place(), place -> !state.isWater(place))
                .or(state.setup()::firstLand)
                .orElseThrow();
        state.put(commander.at(land, Arrival.late(state.turn())));
        if (commander.sovereign().equals(loser)) {
            context.log().event(POLITICS, "W35", MESSAGES.of("event.exiled").with("commander", commander.id()));
        }
    }

    private void rollFor(Ship ship, Map<ForceId, ForceId> renamed) {
        int roll = context.dice().roll("pirate " + ship.name(), 6);
        context.accounts().enter(loser, Item.CASUALTIES, -ship.cargo().unled().size());
        context.accounts().enter(loser, Item.WASTE, -ship.cargo().ep());
        if (roll % 2 == 1) {
            state.ships().remove(ship.name());
            context.accounts().enter(loser, Item.SUNK, -1);
        } else {
            ForceId fleet =
                    renamed.computeIfAbsent(ship.fleet(), old -> state.navy().newFleet(victor.name() + " Fleet"));
            state.put(ship.joining(victor, fleet).carrying(Cargo.NONE).withTactics(Tactics.USUAL));
        }
        Message event = MESSAGES.of(roll % 2 == 1 ? "event.pirate" : "event.ship-joins")
                .with("ship", ship.name())
                .with("roll", roll)
                .with("player", victor);
        context.log().event(POLITICS, "W35", event);
    }

    /** The countries that may be conquered as this turn ends, having lost their last city or their warlord. */
    public static List<PlayerId> threatened(WarlordState state) {
        List<Prisoner> taken = Stream.of(
                        state.prisoners().all(), WarlordRetreats.cornered(state), Investment.starving(state))
                .flatMap(List::stream)
                .filter(Prisoner::fatePending)
                .toList();
        return state.inPlay().stream()
                .filter(player -> !isPutOff(state, player))
                .filter(player -> state.countries().get(player).conqueror() != null
                        || taken.stream().anyMatch(warlord -> warlord.player().equals(player)))
                .toList();
    }
}
