package herald.rules.warlord.commanders;

import static herald.kit.IllegalOrder.require;
import static herald.rules.warlord.Warlord.MESSAGES;
import static herald.rules.warlord.WarlordSections.COMMANDERS;

import herald.game.Sent;
import herald.game.text.ForceId;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.rules.warlord.WarlordAccounts.Item;
import herald.rules.warlord.WarlordContext;
import herald.rules.warlord.commanders.CommanderOrders.OfferRansom;
import herald.rules.warlord.commanders.CommanderOrders.PayInLand;
import herald.rules.warlord.commanders.CommanderOrders.PayInShips;
import herald.rules.warlord.economy.Cession;
import herald.rules.warlord.economy.Treasury;
import herald.rules.warlord.setup.MapPoint;
import herald.rules.warlord.setup.WarlordNumber;
import herald.rules.warlord.state.Arrival;
import herald.rules.warlord.state.Commander;
import herald.rules.warlord.state.IndexedList;
import herald.rules.warlord.state.PlaceState;
import herald.rules.warlord.state.Prisoner;
import herald.rules.warlord.state.Ship;
import herald.rules.warlord.state.Ship.Cargo;
import herald.rules.warlord.state.Ship.Tactics;
import herald.rules.warlord.state.Threats;
import herald.rules.warlord.state.WarlordState;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Exchanging and ransoming prisoners (W20). */
public final class WarlordRansoms {
    private final WarlordContext context;
    private final WarlordState state;

    private final Map<ForceId, List<Pledge>> pledges = new HashMap<>();
    private final Set<Object> pledged = new HashSet<>();
    /**
     * The payments to captors. They are delivered only after all ransoms are paid, so that one ransom cannot fund
     * another (W38).
     */
    private final List<Runnable> deliveries = new ArrayList<>();

    /** Ships or land offered towards a ransom. They change hands only if the whole ransom can be paid. */
    private record Pledge(Sent<?> order, double worth, Runnable handOver) {}

    private WarlordRansoms(WarlordContext context) {
        this.context = context;
        state = context.state();
    }

    /**
     * Applies the offers of ransom. A captor's offer saves a captured warlord's country from conquest (W35), and may
     * lower the price. The payer does not need to give an order.
     */
    public static void resolveOffers(WarlordContext context) {
        IndexedList<ForceId, Prisoner> prisoners = context.state().prisoners();
        context.take(OfferRansom.class, order -> {
            Prisoner prisoner =
                    require(prisoners.find(order.command().commander()), "W20", MESSAGES.of("void.not-his-prisoner"));
            if (context.speaksFor(order, prisoner.captor())) {
                prisoners.put(prisoner.heldFor(order.command().price()));
            } else {
                require(context.speaksFor(order, prisoner.player()), "W20", MESSAGES.of("void.not-his-prisoner"));
                context.orders().done(order, "W20", MESSAGES.of("done.ransom-due"));
            }
        });
    }

    /**
     * Applies the offers and, in a year's first turn, exchanges prisoners one for one and then pays ransoms in order of
     * rank.
     */
    public static void settle(WarlordContext context) {
        WarlordRansoms ransoms = new WarlordRansoms(context);
        resolveOffers(context);
        boolean newYear = context.state().turnOfYear() == 1;
        if (newYear) {
            ransoms.exchange();
        }
        context.takeAtNewYear(PayInShips.class, ransoms::payInShips);
        context.takeAtNewYear(PayInLand.class, ransoms::payInLand);
        if (newYear) {
            List<Prisoner> freed =
                    ransoms.byRank().stream().filter(ransoms::pay).toList();
            ransoms.deliveries.forEach(Runnable::run);
            freed.forEach(prisoner -> release(context.state(), prisoner));
        }
    }

    /**
     * Returns the prisoners in order of seniority. A warlord whose fate is still undecided is left out, because he
     * cannot be ransomed yet (W35).
     */
    private List<Prisoner> byRank() {
        return state.prisoners().all().stream()
                .filter(prisoner -> !prisoner.fatePending())
                .sorted(Comparator.comparing(Prisoner::commander, Commander.SENIORITY))
                .toList();
    }

    private void exchange() {
        for (Prisoner one : byRank()) {
            if (state.prisoners().find(one.id()).isPresent() && one.asked().isEmpty()) {
                state.prisoners().of(one.captor()).stream()
                        .filter(other -> other.captor().equals(one.player())
                                && !other.equals(one)
                                && !other.fatePending()
                                && other.asked().isEmpty())
                        .findFirst()
                        .ifPresent(other -> exchange(one, other));
            }
        }
    }

    private void exchange(Prisoner one, Prisoner other) {
        Message exchanged =
                MESSAGES.of("event.exchanged").with("commander", one.id()).with("other", other.id());
        context.log().event(COMMANDERS, "W20", exchanged);
        release(state, one);
        release(state, other);
    }

    private void pledge(Sent<?> order, ForceId name, List<?> goods, double worth, Consumer<PlayerId> handOver) {
        Optional<Prisoner> his =
                state.prisoners().find(name).filter(one -> one.player().equals(order.player()));
        PlayerId captor = require(his, "W20", MESSAGES.of("void.nothing-owed")).captor();
        require(Collections.disjoint(pledged, goods), "W20", MESSAGES.of("void.pledged"));
        pledged.addAll(goods);
        Pledge pledge = new Pledge(order, worth, () -> handOver.accept(captor));
        pledges.computeIfAbsent(name, any -> new ArrayList<>()).add(pledge);
    }

    private void payInShips(Sent<PayInShips> order) {
        List<Ship> ships = context.ships(order, order.command().vessels());
        boolean empty = ships.stream().allMatch(ship -> ship.cargo().equals(Cargo.NONE));
        require(empty, "W20", MESSAGES.of("void.laden"));
        require(ships.stream().noneMatch(Ship::isPrize), "W31", MESSAGES.of("void.prize"));
        double worth = ships.size() * context.number(WarlordNumber.SHIP_RANSOM);
        pledge(order, order.command().prisoner(), ships, worth, captor -> handOver(ships, captor));
    }

    /** Transfers ships to the captor. Ships from the same fleet stay together in one new fleet. */
    private void handOver(List<Ship> ships, PlayerId captor) {
        Map<ForceId, ForceId> renamed = new HashMap<>();
        for (Ship ship : ships) {
            ForceId fleet =
                    renamed.computeIfAbsent(ship.fleet(), old -> state.navy().newFleet(captor.name() + " Fleet"));
            state.put(ship.joining(captor, fleet).withTactics(Tactics.USUAL));
        }
    }

    private void payInLand(Sent<PayInLand> order) {
        List<PlaceId> places = order.command().places().stream().distinct().toList();
        places.forEach(place -> Cession.check(state, order.player(), place));
        double worth =
                places.stream().map(state::point).mapToDouble(this::worth).sum();
        Consumer<PlayerId> cede = captor -> places.forEach(place -> Cession.handOver(context, place, captor));
        pledge(order, order.command().prisoner(), places, worth, cede);
    }

    private double worth(MapPoint point) {
        boolean resource = point.income() > 0 || !point.recruits().isEmpty();
        WarlordNumber open = resource ? WarlordNumber.RESOURCE_RANSOM : WarlordNumber.BARREN_RANSOM;
        return context.number(point.isCity() ? WarlordNumber.CITY_RANSOM : open);
    }

    /**
     * Pays the ransom if possible, and returns whether it was paid. EP cover the part that the pledged ships and land
     * do not. If the pledges are worth more than the ransom, the difference is not refunded.
     */
    private boolean pay(Prisoner prisoner) {
        PlayerId player = prisoner.player();
        ForceId name = prisoner.id();
        List<Pledge> goods = pledges.getOrDefault(name, List.of());
        double most = context.rules().rankLimits(prisoner.commander().rank()).ransom();
        double inKind = goods.stream().mapToDouble(Pledge::worth).sum();
        double price = Math.max(0, Math.min(most, prisoner.asked().orElse(most)) - inKind);
        boolean paid = new Treasury(context, player).pay(price, Item.DIPLOMACY);
        if (paid) {
            deliveries.add(() -> new Treasury(context, prisoner.captor()).receive(price, Item.DIPLOMACY));
            goods.forEach(pledge -> deliveries.add(pledge.handOver()));
        } else {
            goods.forEach(pledge -> context.orders().fail(pledge.order(), "W20", MESSAGES.of("failed.ransom-short")));
        }
        Message event = MESSAGES.of(paid ? "event.ransomed" : "event.unransomed")
                .with("commander", name)
                .with("player", player)
                .with("captor", prisoner.captor())
                .with("price", price);
        context.log().event(COMMANDERS, "W20", event);
        return paid;
    }

    /** Frees a prisoner, who comes back without troops, and to a home city if his country has one. */
    public static void release(WarlordState state, Prisoner prisoner) {
        Commander freed = prisoner.commander();
        Threats threats = new Threats(state, freed.player());
        PlaceId home = Stream.of(
                        state.land().homeCities(freed.player()),
                        state.land().citiesOf(freed.player()),
                        state.holdings().of(freed.player()))
                .flatMap(List::stream)
                .map(PlaceState::place)
                .min(Comparator.comparing(threats::enemyArmyAt))
                .or(state.setup()::firstLand)
                .orElse(freed.place());
        state.prisoners().remove(freed.id());
        state.put(freed.at(home, Arrival.LONG_AGO));
    }
}
