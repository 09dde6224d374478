package herald.rules.crusade;

import static herald.kit.IllegalOrder.require;
import static herald.rules.crusade.Crusade.MESSAGES;
import static herald.rules.crusade.CrusadeSections.EVENTS;

import herald.game.Sent;
import herald.game.text.ForceId;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.game.text.Value;
import herald.kit.IllegalOrder;
import herald.kit.StepOrders;
import herald.rules.crusade.CrusadeAccounts.Cause;
import herald.rules.crusade.CrusadeOrder.Ransom;
import herald.rules.crusade.CrusadeOrder.Release;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Hires leaders and ransoms prisoners (C14). A ransom needs an order from both the prisoner's player and the captor, and is paid when the
 * second order is carried out. One order alone fails.
 */
final class CrusadeRansoms {
    private static final String RULE = "C14";

    private final CrusadeContext context;
    private final CrusadeState state;
    private final Map<ForceId, Sent<Ransom>> offers = new HashMap<>();
    private final Map<ForceId, Sent<Release>> demands = new HashMap<>();

    CrusadeRansoms(CrusadeContext context) {
        this.context = context;
        this.state = context.state();
    }

    void hire(Sent<CrusadeOrder.Hire> sent) {
        CrusadeOrder.Hire hire = sent.command();
        PlayerId player = sent.player();
        require(
                !state.isNameTaken(hire.name()),
                RULE,
                MESSAGES.of("void.name-taken").with("name", hire.name()));
        PlaceId place = arrivalPlace(player, hire.where()).orElseThrow(() -> noArrivalPlace(player));
        requireOpen(place);
        int cost = context.number(CrusadeNumber.LEADER_COST);
        ForceRef payer = hire.payer().orElseGet(() -> purseAt(place, hire.where(), player, cost));
        context.ownUnlocked(sent, payer, RULE).requireDinars(cost, RULE);
        context.accounts().lose(payer, Goods.of(cost), Cause.HIRED);
        ForceId id = new ForceId(hire.name());
        Leader.Renown untried = new Leader.Renown(context.setup().firstCharisma(Leader.Rank.LORD), 0, 0, "");
        appear(new Leader(id, player, Leader.Rank.LORD, untried, Goods.NONE, Leader.AtLarge.at(place)));
        Message hired = MESSAGES.of("event.hired").with("leader", id).with("player", player);
        context.log().event(EVENTS, RULE, hired.with("place", place));
        Message paid = MESSAGES.of("done.paid-by").with("payer", payer.name());
        context.orders().done(sent, RULE, paid.with("dinars", cost));
    }

    void ransom(Sent<Ransom> sent) {
        ForceId prisoner = sent.command().prisoner();
        Optional<PlayerId> owner =
                state.find(prisoner).filter(leader -> !leader.isFree()).map(Leader::player);
        Message why = MESSAGES.of("void.not-in-captivity").with("leader", prisoner);
        require(owner.equals(Optional.of(sent.player())), RULE, why.with("player", sent.player()));
        if (context.setup()
                .roster()
                .hasLeft(state.leader(prisoner).captivity().orElseThrow().captor())) {
            // A captor who has left the campaign cannot name a ransom, so the price is the cost of a new leader.
            int price = context.number(CrusadeNumber.LEADER_COST);
            require(
                    sent.command().dinars() >= price,
                    RULE,
                    MESSAGES.of("void.neutral-price").with("dinars", price));
            payAndFree(sent);
            return;
        }
        offers.put(prisoner, sent);
        context.orders().fail(sent, RULE, MESSAGES.of("failed.no-release"));
        bargain(prisoner);
    }

    void release(Sent<Release> sent) {
        ForceId prisoner = sent.command().prisoner();
        Optional<PlayerId> captor =
                state.find(prisoner).flatMap(Leader::captivity).map(Leader.Captive::captor);
        Message why = MESSAGES.of("void.not-his-prisoner").with("leader", prisoner);
        require(captor.equals(Optional.of(sent.player())), RULE, why.with("player", sent.player()));
        demands.put(prisoner, sent);
        context.orders().fail(sent, RULE, MESSAGES.of("failed.no-ransom"));
        bargain(prisoner);
    }

    /** Settles a ransom once both of its orders have been seen, and replaces their provisional verdicts. */
    private void bargain(ForceId prisoner) {
        StepOrders<CrusadeOrder> orders = context.orders();
        Sent<Ransom> offer = offers.get(prisoner);
        Sent<Release> demand = demands.get(prisoner);
        if (offer == null || demand == null) {
            return;
        }
        int offered = offer.command().dinars();
        int asked = demand.command().dinars();
        if (offered != asked) {
            Message sums = MESSAGES.of("failed.sums-differ").with("offered", offered);
            List.of(offer, demand).forEach(sent -> orders.fail(sent, RULE, sums.with("asked", asked)));
        } else if (orders.attempt(offer, () -> payAndFree(offer))) {
            List.of(offer, demand).forEach(orders::done);
        } else {
            orders.fail(demand, RULE, MESSAGES.of("failed.unpaid"));
        }
    }

    /** Pays the ransom and frees the prisoner. */
    private void payAndFree(Sent<Ransom> sent) {
        Ransom ransom = sent.command();
        PlayerId player = sent.player();
        int dinars = ransom.dinars();
        ForceRef payer = ransom.payer()
                .or(ransom::where)
                .map(named -> purseMeant(named, player, dinars))
                .or(() -> richestOpenBase(player))
                .orElseThrow(() -> noArrivalPlace(player));
        PlaceId place = arrivalPlace(player, ransom.where().orElse(payer))
                .or(() -> ransom.where().isEmpty()
                        ? richestOpenBase(player).flatMap(ref -> arrivalPlace(player, ref))
                        : Optional.empty())
                .orElseThrow(() -> noArrivalPlace(player));
        requireOpen(place);
        context.ownUnlocked(sent, payer, RULE).requireDinars(dinars, RULE);
        Optional<Value> payee = payCaptor(
                payer, dinars, state.leader(ransom.prisoner()).captivity().orElseThrow());
        appear(state.leader(ransom.prisoner()).with(Leader.AtLarge.at(place)));
        Message ransomed = MESSAGES.of("event.ransomed")
                .with("leader", ransom.prisoner())
                .with("place", place)
                .with("dinars", dinars)
                .with("payer", payer.name())
                .with("payee", payee);
        context.log().headline(EVENTS, RULE, ransomed);
    }

    /**
     * Pays the leader or city that took the prisoner or, failing that, the captor's richest city or leader.
     *
     * @return the payee, or nothing if the captor has no city and no free leader, in which case the dinars leave the game
     */
    private Optional<Value> payCaptor(ForceRef payer, int dinars, Leader.Captive captive) {
        Optional<ForceRef> payee = Optional.ofNullable(captive.taker())
                .flatMap(state::find)
                .filter(taker -> taker.isFree() && taker.belongsTo(captive.captor()))
                .map(Force::ref)
                .or(() -> richest(state.basesOf(captive.captor())));
        payee.ifPresentOrElse(
                ref -> context.accounts().transfer(payer, ref, Goods.of(dinars), Cause.RANSOM),
                () -> context.accounts().lose(payer, Goods.of(dinars), Cause.UNCLAIMED));
        return payee.map(ForceRef::name);
    }

    /** Checks that a leader can enter the place, which must be neither locked nor under siege. */
    private void requireOpen(PlaceId place) {
        state.requireUnlocked(place);
        if (state.city(place).isPresent()) {
            new CrusadeSieges(state).requireUnbesieged(place);
        }
    }

    /**
     * Returns the player's richest base that a leader can enter. If none can be entered, it returns the richest anyway,
     * so that the verdict can say why.
     */
    private Optional<ForceRef> richestOpenBase(PlayerId player) {
        List<? extends Force> bases = state.basesOf(player);
        return richest(bases.stream()
                        .filter(base -> IllegalOrder.objection(() -> requireOpen(base.place()))
                                .isEmpty())
                        .toList())
                .or(() -> richest(bases));
    }

    private Optional<ForceRef> richest(List<? extends Force> forces) {
        int most = forces.stream().mapToInt(Force::dinars).max().orElse(0);
        List<ForceRef> equals = forces.stream()
                .filter(force -> force.dinars() == most)
                .map(Force::ref)
                .toList();
        return context.dice().rank("richest", equals, ForceRef::spelt).stream().findFirst();
    }

    /**
     * Returns the place that the order means, if a leader may appear there. It must be a city of the player's or, if he
     * has none, the place of one of his leaders.
     */
    private Optional<PlaceId> arrivalPlace(PlayerId player, ForceRef where) {
        Optional<PlaceId> place = where instanceof ForceRef.OfCity named
                ? Optional.of(named.name())
                : state.find(where).filter(Force::isFree).map(Force::place);
        return place.filter(there -> state.citiesOf(player).isEmpty()
                ? state.leadersAt(there).stream().anyMatch(leader -> leader.belongsTo(player))
                : state.owner(there).equals(Optional.of(player)));
    }

    private IllegalOrder noArrivalPlace(PlayerId player) {
        String key = state.citiesOf(player).isEmpty() ? "void.beside-a-leader" : "void.in-own-city";
        return new IllegalOrder(RULE, MESSAGES.of(key));
    }

    /**
     * Finds who pays a ransom. A player with no city may name the place where his leader stands, and that leader then
     * pays.
     */
    private ForceRef purseMeant(ForceRef named, PlayerId player, int cost) {
        return named instanceof ForceRef.OfCity && state.citiesOf(player).isEmpty()
                ? arrivalPlace(player, named)
                        .map(place -> purseAt(place, named, player, cost))
                        .orElse(named)
                : named;
    }

    /**
     * Chooses who pays: the named leader or city if it can afford the cost, or else the place's city if that can, or else the player's
     * richest force in the place.
     */
    private ForceRef purseAt(PlaceId place, ForceRef named, PlayerId player, int cost) {
        return Stream.<Force>concat(state.find(named).stream(), state.city(place).stream())
                .filter(force -> force.belongsTo(player) && force.dinars() >= cost)
                .map(Force::ref)
                .findFirst()
                .or(() -> richest(Stream.<Force>concat(state.city(place).stream(), state.leadersAt(place).stream())
                        .filter(force -> force.belongsTo(player))
                        .toList()))
                .orElseThrow();
    }

    private void appear(Leader leader) {
        state.arrive(leader, leader.place(), null);
        new Fronts(state).review(leader.place());
    }
}
