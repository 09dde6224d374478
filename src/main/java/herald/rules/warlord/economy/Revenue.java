package herald.rules.warlord.economy;

import static herald.kit.IllegalOrder.require;
import static herald.rules.warlord.Warlord.MESSAGES;
import static herald.rules.warlord.WarlordSections.ECONOMY;

import herald.game.text.Amount;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.game.text.Value;
import herald.rules.warlord.WarlordAccounts.Item;
import herald.rules.warlord.WarlordContext;
import herald.rules.warlord.economy.EconomyOrders.Store;
import herald.rules.warlord.setup.WarlordNumber;
import herald.rules.warlord.state.PlaceState;
import herald.rules.warlord.state.WarlordState;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Collects income, sends it home and trims the stores (W5 to W7). */
public final class Revenue {
    private final WarlordContext context;
    private final WarlordState state;
    private final Map<PlayerId, SupplyLines> lines = new HashMap<>();
    private final Map<PlayerId, Double> opening = new HashMap<>();

    public Revenue(WarlordContext context) {
        this.context = context;
        state = context.state();
        state.inPlay().forEach(player -> opening.put(player, stored(state, player)));
    }

    /** Returns the total EP that the player has stored at all his points. */
    public static double stored(WarlordState state, PlayerId player) {
        return state.holdings().of(player).stream().mapToDouble(PlaceState::ep).sum();
    }

    static double capacity(WarlordState state, PlaceState holding) {
        PlayerId holder = holding.holder();
        if (state.isCity(holding.place())) {
            return state.rules()
                    .number(
                            state.land().isHomeCity(holding)
                                    ? WarlordNumber.HOME_CITY_STORE
                                    : WarlordNumber.CITY_STORE);
        }
        return holder != null && holding.outpost() && Outposts.isManned(state, holding)
                ? state.rules().number(WarlordNumber.OUTPOST_STORE)
                : 0;
    }

    /** The EP that the player will have for this turn's purchases, once his income is in and his troops are paid. */
    static double spendable(WarlordState state, PlayerId player) {
        SupplyLines supply = new SupplyLines(state, player, state.land().homeCityIds(player));
        double sum = -Production.payDue(state, player);
        for (PlaceState holding : state.holdings().of(player)) {
            double there = holding.ep() + state.land().income(holding);
            if (state.land().isHomeCity(holding)) {
                sum += holding.invested() ? 0 : there;
            } else if (supply.receiver(holding.place()).isPresent()) {
                sum += Math.max(0, there - holding.keeps());
            }
        }
        return sum;
    }

    /** Whether the EP that can reach the player's home cities fall short of this turn's pay (W8). */
    public static boolean cannotPayTroops(WarlordState state, PlayerId player) {
        return Production.payDue(state, player) > 0 && spendable(state, player) < 0;
    }

    /**
     * Returns a lower bound on the EP that the player will have for diplomacy if he buys nothing, whichever cities
     * receive his income.
     */
    public static double leastAfterTrimming(WarlordState state, PlayerId player) {
        double kept = state.land().homeCities(player).stream()
                .filter(city -> !city.invested())
                .mapToDouble(city -> Math.min(city.ep(), capacity(state, city)))
                .sum();
        return kept
                - Production.payDue(state, player)
                - state.holdings().of(player).stream()
                        .mapToDouble(PlaceState::keeps)
                        .sum();
    }

    public void collect() {
        context.take(Store.class, order -> {
            PlaceState holding = state.holding(order.command().place());
            WarlordContext.requireHeld(context.speaksFor(order, holding.holder()), "W6", holding.place());
            require(state.isCity(holding.place()) || holding.outpost(), "W7", MESSAGES.of("void.no-storehouse"));
            state.put(holding.keeping(order.command().sum()));
        });
        state.inPlay().forEach(this::collect);
    }

    private void collect(PlayerId player) {
        List<PlaceId> cutOff = new ArrayList<>();
        for (PlaceId place :
                state.holdings().of(player).stream().map(PlaceState::place).toList()) {
            PlaceState holding = state.holding(place);
            double sum = holding.ep() + state.land().income(holding);
            context.accounts().enter(player, Item.INCOME, state.land().income(holding));
            Optional<PlaceId> receiver =
                    state.land().isHomeCity(holding) ? Optional.of(place) : receiver(player, place);
            double kept = receiver.isPresent() ? Math.min(sum, reserve(holding)) : sum;
            state.put(holding.storing(kept));
            receiver.ifPresent(city -> state.update(city, home -> home.storing(home.ep() + sum - kept)));
            if (receiver.isEmpty() && sum > 0) {
                cutOff.add(place);
            }
        }
        if (!cutOff.isEmpty()) {
            Message event = MESSAGES.of("event.cut-off").with("player", player).with("places", Listing.and(cutOff));
            context.log().event(ECONOMY, "W6", event);
        }
    }

    private Optional<PlaceId> receiver(PlayerId player, PlaceId place) {
        return lines.computeIfAbsent(
                        player,
                        any -> new SupplyLines(state, player, state.land().homeCityIds(player)))
                .receiver(place);
    }

    private double reserve(PlaceState holding) {
        return Math.min(holding.keeps(), capacity(state, holding));
    }

    /** Sends EP from the home cities to each point that holds less than its {@code store} order asks for. */
    public void fillStores() {
        state.inPlay()
                .forEach(player -> state.holdings().of(player).forEach(holding -> topUp(player, holding.place())));
    }

    /** Moves each home city's surplus EP to other home cities, and discards the EP that exceed a store's capacity. */
    public void trimStores() {
        for (PlayerId player : state.inPlay()) {
            state.land().homeCityIds(player).forEach(city -> passOnSurplus(player, city));
            List<Message> losses = new ArrayList<>();
            for (PlaceState holding : state.holdings().of(player)) {
                double most = capacity(state, holding);
                if (holding.ep() > most) {
                    state.put(holding.storing(most));
                    context.accounts().enter(player, Item.WASTE, most - holding.ep());
                    losses.add(MESSAGES.of("event.overflow-at")
                            .with("place", holding.place())
                            .with("lost", holding.ep() - most));
                }
            }
            if (!losses.isEmpty()) {
                context.log()
                        .detail(
                                ECONOMY,
                                "W7",
                                MESSAGES.of("event.overflows")
                                        .with("player", player)
                                        .with("losses", Listing.and(losses)));
            }
        }
    }

    private void passOnSurplus(PlayerId player, PlaceId city) {
        double most = context.number(WarlordNumber.HOME_CITY_STORE);
        if (state.holding(city).ep() <= most
                || state.land().homeCities(player).stream().allMatch(home -> home.ep() >= most)) {
            return;
        }
        for (PlaceId place : new SupplyLines(state, player, List.of(city)).nearestFirst()) {
            PlaceState other = state.holding(place);
            double sent = Math.min(state.holding(city).ep() - most, most - other.ep());
            if (sent > 0 && other.heldBy(player) && state.land().isHomeCity(other)) {
                state.put(other.storing(other.ep() + sent));
                state.update(city, full -> full.storing(full.ep() - sent));
            }
        }
    }

    public void showAccounts() {
        List<List<Value>> rows = state.inPlay().stream().map(this::account).toList();
        String[] headings = {"player", "before", "income", "pay", "purchases", "diplomacy", "lost", "now"};
        context.log().add(ECONOMY, MESSAGES.table(MESSAGES.of("accounts"), rows, headings));
    }

    private void topUp(PlayerId player, PlaceId place) {
        PlaceState holding = state.holding(place);
        if (holding.ep() < reserve(holding) && receiver(player, place).isPresent()) {
            double sent =
                    new Treasury(context, player).draw(reserve(holding) - holding.ep(), city -> city.keeps() == 0);
            state.put(holding.storing(holding.ep() + sent));
        }
    }

    private List<Value> account(PlayerId player) {
        List<Value> row = new ArrayList<>(List.of(player, new Amount(opening.getOrDefault(player, 0.0))));
        Stream.of(Item.INCOME, Item.PAY, Item.PURCHASES, Item.DIPLOMACY, Item.WASTE)
                .forEach(item -> row.add(new Amount(context.accounts().sum(player, item))));
        row.add(new Amount(stored(state, player)));
        return row;
    }
}
