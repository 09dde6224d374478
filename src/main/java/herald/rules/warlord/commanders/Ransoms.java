package herald.rules.warlord.commanders;

import herald.game.text.ForceId;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.rules.warlord.commanders.CommanderOrders.OfferRansom;
import herald.rules.warlord.commanders.CommanderOrders.PayInLand;
import herald.rules.warlord.commanders.CommanderOrders.PayInShips;
import herald.rules.warlord.economy.Cession;
import herald.rules.warlord.economy.Production;
import herald.rules.warlord.economy.Treasury;
import herald.rules.warlord.play.Accounts.Item;
import herald.rules.warlord.play.Given;
import herald.rules.warlord.play.Play;
import herald.rules.warlord.play.Topic;
import herald.rules.warlord.rulebook.Rate;
import herald.rules.warlord.state.Arrival;
import herald.rules.warlord.state.Commander;
import herald.rules.warlord.state.Estate;
import herald.rules.warlord.state.Prisoner;
import herald.rules.warlord.state.Ship;
import herald.rules.warlord.state.Ship.Cargo;
import herald.rules.warlord.state.Ship.Tactics;
import herald.rules.warlord.state.Theatre;
import herald.rules.warlord.state.Threats;
import herald.rules.warlord.world.Locality;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Exchanging and ransoming prisoners (W20). */
public final class Ransoms {
    private final Play play;
    private final Theatre theatre;
    private final Map<ForceId, Double> agreed = new HashMap<>();
    private final Map<ForceId, Double> paidInKind = new HashMap<>();

    private Ransoms(Play play) {
        this.play = play;
        theatre = play.theatre();
    }

    /** A captor's offer spares a captured warlord's country (W35). Gives the offers that stand. */
    public static List<Given<OfferRansom>> hearOffers(Play play) {
        List<Given<OfferRansom>> offers = new ArrayList<>();
        for (Given<OfferRansom> order : play.docket().take(OfferRansom.class)) {
            order.needs(
                            play.theatre()
                                    .prisoners()
                                    .find(order.command().prisoner())
                                    .filter(prisoner -> play.speaksFor(order, prisoner.captor())),
                            "W20",
                            "warlord.void.not-his-prisoner")
                    .ifPresent(prisoner -> {
                        play.address(order, prisoner.commander().place());
                        play.theatre().prisoners().put(new Prisoner(prisoner.commander(), prisoner.captor(), false));
                        offers.add(order);
                    });
        }
        return offers;
    }

    /** In a year's first diplomacy: even exchanges first, then payments, the highest rank first. */
    public static void settle(Play play) {
        Ransoms ransoms = new Ransoms(play);
        hearOffers(play)
                .forEach(order -> order.command()
                        .price()
                        .ifPresent(price -> ransoms.agreed.put(order.command().prisoner(), price)));
        boolean newYear = play.rules().almanac().opensYear(play.theatre().turn());
        if (newYear) {
            ransoms.exchange();
        }
        Production.inSeason(play, PayInShips.class).forEach(ransoms::payInShips);
        Production.inSeason(play, PayInLand.class).forEach(ransoms::payInLand);
        if (newYear) {
            ransoms.byRank().forEach(ransoms::payInEp);
        }
    }

    private List<Prisoner> byRank() {
        return theatre.prisoners().all().stream()
                .sorted(Comparator.comparing(prisoner -> prisoner.commander().rank()))
                .toList();
    }

    private void exchange() {
        for (Prisoner one : byRank()) {
            if (theatre.prisoners().find(one.commander().id()).isPresent()
                    && !agreed.containsKey(one.commander().id())) {
                theatre.prisoners().of(one.captor()).stream()
                        .filter(other -> other.captor().equals(one.commander().player())
                                && !other.equals(one)
                                && !agreed.containsKey(other.commander().id()))
                        .min(Comparator.comparing(other -> other.commander().rank()))
                        .ifPresent(other -> {
                            play.news()
                                    .tell(
                                            Topic.COMMANDERS,
                                            "W20",
                                            Message.of("warlord.event.exchanged")
                                                    .with(
                                                            "commander",
                                                            one.commander().id())
                                                    .with(
                                                            "other",
                                                            other.commander().id()));
                            release(theatre, one);
                            release(theatre, other);
                        });
            }
        }
    }

    private double owed(Prisoner prisoner) {
        double most = play.rules().office(prisoner.commander().rank()).ransom();
        ForceId name = prisoner.commander().id();
        return Math.max(0, Math.min(most, agreed.getOrDefault(name, most)) - paidInKind.getOrDefault(name, 0.0));
    }

    /** The prisoner, if these goods and the player's EP together meet his price. No change is given. */
    private Optional<Prisoner> redeemable(Given<?> order, ForceId name, double worth) {
        return order.needs(
                        theatre.prisoners()
                                .find(name)
                                .filter(prisoner ->
                                        prisoner.commander().player().equals(order.player()) && owed(prisoner) > 0),
                        "W20",
                        "warlord.void.nothing-owed")
                .filter(prisoner -> new Treasury(play, order.player()).affords(order, owed(prisoner) - worth, "W20"));
    }

    private void payInShips(Given<PayInShips> order) {
        List<List<Ship>> named = order.command().vessels().stream()
                .map(name -> play.ships(order, name))
                .toList();
        List<Ship> ships = named.stream().flatMap(List::stream).distinct().toList();
        double worth = ships.size() * play.rules().rate(Rate.SHIP_RANSOM);
        if (named.stream().noneMatch(List::isEmpty)
                && order.requires(
                        ships.stream().allMatch(ship -> ship.cargo().equals(Cargo.NONE)),
                        "W20",
                        "warlord.void.laden")) {
            redeemable(order, order.command().prisoner(), worth).ifPresent(prisoner -> {
                ships.forEach(ship -> theatre.ships()
                        .put(ship.joining(
                                        prisoner.captor(),
                                        theatre.newFleet(prisoner.captor().name() + " Fleet"))
                                .told(Tactics.USUAL)));
                paidInKind.merge(prisoner.commander().id(), worth, Double::sum);
            });
        }
    }

    private void payInLand(Given<PayInLand> order) {
        List<PlaceId> places = order.command().places().stream().distinct().toList();
        double worth =
                places.stream().map(theatre::point).mapToDouble(this::worth).sum();
        if (places.stream().allMatch(place -> Cession.isLawful(order, theatre, place))) {
            redeemable(order, order.command().prisoner(), worth).ifPresent(prisoner -> {
                places.forEach(place -> Cession.handOver(play, place, prisoner.captor()));
                paidInKind.merge(prisoner.commander().id(), worth, Double::sum);
            });
        }
    }

    private double worth(Locality point) {
        return play.rules()
                .rate(
                        point.isCity()
                                ? Rate.CITY_RANSOM
                                : point.income() > 0 || !point.recruits().isEmpty()
                                        ? Rate.RESOURCE_RANSOM
                                        : Rate.BARREN_RANSOM);
    }

    private void payInEp(Prisoner prisoner) {
        PlayerId player = prisoner.commander().player();
        double price = owed(prisoner);
        boolean paid = new Treasury(play, player).pay(price, Item.DIPLOMACY);
        if (paid) {
            new Treasury(play, prisoner.captor()).receive(price, Item.DIPLOMACY);
            release(theatre, prisoner);
        }
        play.news()
                .tell(
                        Topic.COMMANDERS,
                        "W20",
                        Message.of(paid ? "warlord.event.ransomed" : "warlord.event.unransomed")
                                .with("commander", prisoner.commander().id())
                                .with("player", player)
                                .with("captor", prisoner.captor())
                                .with("price", price));
    }

    /** He comes back without troops, to a home city if his country has one. */
    public static void release(Theatre theatre, Prisoner prisoner) {
        Commander freed = prisoner.commander();
        Threats threats = new Threats(theatre, freed.player());
        PlaceId home = Stream.of(
                        theatre.homeCities(freed.player()),
                        theatre.citiesOf(freed.player()),
                        theatre.estates().of(freed.player()))
                .flatMap(List::stream)
                .map(Estate::place)
                .min(Comparator.comparing(threats::enemyArmyAt))
                .or(() -> theatre.realms().all().stream()
                        .filter(point -> !point.isWater())
                        .map(Locality::id)
                        .findFirst())
                .orElse(freed.place());
        theatre.prisoners().remove(freed.id());
        theatre.commanders().put(freed.at(home, Arrival.LONG_AGO));
    }
}
