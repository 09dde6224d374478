package herald.rules.kingdoms;

import static herald.rules.kingdoms.Kingdoms.MESSAGES;

import herald.game.Sent;
import herald.game.text.ForceId;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.kit.StepOrders;
import herald.rules.kingdoms.KingdomsOrder.Disband;
import herald.rules.kingdoms.KingdomsOrder.Duty;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToIntFunction;

/** Collects the gold, and disbands the armies that the land cannot support (K3, K4). */
record Upkeep(KingdomsContext context) {
    /** Returns the kingdoms that could not maintain all their armies. */
    Set<PlayerId> resolve() {
        StepOrders<KingdomsOrder> orders = context.orders();
        KingdomsState state = context.state();
        List<Sent<Disband>> preferences = orders.take(Disband.class, this::check);
        Set<PlayerId> inArrears = new HashSet<>();
        Map<ForceId, PlayerId> disbanded = new HashMap<>();
        for (PlayerId player : state.inPlay()) {
            Income income = state.income(player);
            state.put(state.kingdom(player).gaining(income.gold()));
            int upkeep = state.upkeep(player);
            if (upkeep > income.rp()) {
                inArrears.add(player);
                List<ForceId> named = preferences.stream()
                        .filter(sent -> sent.player().equals(player))
                        .flatMap(sent -> sent.command().armies().stream())
                        .toList();
                Message why =
                        MESSAGES.of("event.disbanded").with("rp", income.rp()).with("upkeep", upkeep);
                for (Army army : unpaid(player, upkeep - income.rp(), named)) {
                    context.destroy(army, "K4", why);
                    disbanded.put(army.id(), player);
                }
            }
        }
        for (Sent<Disband> sent : preferences) {
            List<ForceId> gone = sent.command().armies().stream()
                    .distinct()
                    .filter(disbanded::containsKey)
                    .toList();
            orders.done(sent, "K4", MESSAGES.of("done.disbanded").with("armies", Listing.and(gone)));
        }
        Sent.all(Duty.class, orders.all()).forEach(sent -> failIfDisbanded(sent, disbanded));
        return inArrears;
    }

    /**
     * Checks a list of armies to disband. It may name armies that are gone or locked, but is void if all those that
     * still exist are locked.
     */
    private void check(Sent<Disband> sent) {
        List<Army> named = sent.command().armies().stream()
                .filter(army -> context.state().find(army).isPresent())
                .map(army -> context.legality().ownArmy(sent.player(), army, "K4"))
                .toList();
        if (named.stream().allMatch(Army::locked)) {
            named.forEach(context.legality()::unlocked);
        }
    }

    /**
     * Fails an order for a disbanded army or in support of one. The order is not void, because a player cannot always
     * know which army will be disbanded.
     */
    private void failIfDisbanded(Sent<Duty> sent, Map<ForceId, PlayerId> disbanded) {
        ForceId army = sent.command().army();
        Message why = MESSAGES.of("failed.disbanded");
        if (sent.player().equals(disbanded.get(army))) {
            context.orders().fail(sent, "K4", why.with("army", army));
        } else if (sent.command() instanceof KingdomsOrder.Support support
                && disbanded.containsKey(support.other())
                && KingdomsLegality.passes(() -> context.legality().ownArmy(sent.player(), army, "K4"))) {
            context.orders().fail(sent, "K4", why.with("army", support.other()));
        }
    }

    /**
     * Chooses the armies to disband to cover the shortfall in RP. A locked army is never disbanded, even if the land
     * cannot support it.
     */
    private List<Army> unpaid(PlayerId player, int shortfall, List<ForceId> preference) {
        Prices prices = context.setup().prices();
        ToIntFunction<PlaceId> fromCapital = context.state().distanceFromCapital(player);
        Comparator<Army> order = Comparator.<Army>comparingInt(
                        army -> preference.contains(army.id()) ? preference.indexOf(army.id()) : preference.size())
                .thenComparingInt(Army::strength)
                .thenComparingInt(army -> -fromCapital.applyAsInt(army.place()));
        List<Army> kept = new ArrayList<>(context.state().armiesOf(player));
        kept.removeIf(Army::locked);
        List<Army> unpaid = new ArrayList<>();
        int spare = -shortfall;
        while (spare < 0 && !kept.isEmpty()) {
            Army next = context.lots().firstArmy("disband", kept, order);
            kept.remove(next);
            unpaid.add(next);
            spare += prices.upkeep(next);
        }
        // Disbanding an expensive army may free enough RP to keep a cheaper one that was chosen before it.
        for (int i = unpaid.size() - 1; i >= 0; i--) {
            if (prices.upkeep(unpaid.get(i)) <= Math.max(0, spare)) {
                spare -= prices.upkeep(unpaid.remove(i));
            }
        }
        return unpaid;
    }
}
