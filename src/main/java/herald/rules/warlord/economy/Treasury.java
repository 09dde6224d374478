package herald.rules.warlord.economy;

import static herald.kit.IllegalOrder.require;
import static herald.rules.warlord.Warlord.MESSAGES;

import herald.game.Sent;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import herald.rules.warlord.WarlordAccounts.Item;
import herald.rules.warlord.WarlordContext;
import herald.rules.warlord.state.PlaceState;
import herald.rules.warlord.state.WarlordState;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;

/** The EP in a player's home cities, from which he spends (W6). EP in an invested city cannot be spent. */
public record Treasury(WarlordContext context, PlayerId player) {
    public static double funds(WarlordState state, PlayerId player) {
        return payingCities(state, player).stream().mapToDouble(PlaceState::ep).sum();
    }

    private static List<PlaceState> payingCities(WarlordState state, PlayerId player) {
        return state.land().homeCities(player).stream()
                .filter(city -> !city.invested())
                .toList();
    }

    public double funds() {
        return funds(context.state(), player);
    }

    /** Pays the whole price and returns true, or pays nothing and returns false if the funds are too low. */
    public boolean pay(double price, Item item) {
        if (funds() < price) {
            return false;
        }
        context.accounts().enter(player, item, -draw(price, city -> true));
        return true;
    }

    /** Pays for an order, or voids it if the player cannot afford it. */
    public void buy(Sent<?> order, double price, String rule) {
        requireFunds(price, funds(), rule);
        context.orders().done(order, rule, MESSAGES.of("done.cost").with("price", price));
        pay(price, Item.PURCHASES);
    }

    public static void requireFunds(double price, double funds, String rule) {
        Message tooDear = MESSAGES.of("void.too-dear").with("price", price).with("funds", funds);
        require(funds >= price, rule, tooDear);
    }

    /** Withdraws up to the given sum from the matching cities, richest first, and returns the amount withdrawn. */
    double draw(double sum, Predicate<PlaceState> from) {
        double left = sum;
        for (PlaceState city : payingCities(context.state(), player).stream()
                .filter(from)
                .sorted(Comparator.comparingDouble(PlaceState::ep).reversed())
                .toList()) {
            double share = Math.min(left, city.ep());
            context.state().put(city.storing(city.ep() - share));
            left -= share;
        }
        return sum - left;
    }

    /**
     * Deposits a payment in the home city with the most room, or else in another of the player's cities. Invested
     * cities are skipped, and the payment is lost if no city can take it.
     */
    public void receive(double sum, Item item) {
        WarlordState state = context.state();
        context.accounts().enter(player, item, sum);
        payingCities(state, player).stream()
                .min(Comparator.comparingDouble(PlaceState::ep))
                .or(() -> state.land().citiesOf(player).stream()
                        .filter(city -> !city.invested())
                        .findFirst())
                .ifPresentOrElse(
                        city -> state.put(city.storing(city.ep() + sum)),
                        () -> context.accounts().enter(player, Item.WASTE, -sum));
    }
}
