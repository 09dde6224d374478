package herald.rules.kingdoms;

import static herald.rules.kingdoms.Kingdoms.MESSAGES;

import herald.game.Form;
import herald.game.Step;
import herald.game.StepSpec;
import herald.game.order.Choice;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import herald.kit.StepHandler;
import herald.kit.StepLog;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** The step {@code orders}, whose sequence is treaties, income, upkeep, purchases, marches and plans to build. */
final class KingdomsOrdersStep implements StepHandler<KingdomsState, KingdomsContext> {
    @Override
    public StepSpec spec() {
        return StepSpec.orders(Kingdoms.ORDERS, "5 days");
    }

    @Override
    public void announce(KingdomsState state, Step step, StepLog notices) {
        for (PlayerId player : inArrears(state)) {
            notices.event(
                    MESSAGES.of("section.upkeep"),
                    "K4",
                    MESSAGES.of("notice.arrears").with("player", player).with("rp", -state.spareRp(player)));
        }
        for (Engagement battle : new CarriedBattles(state).all()) {
            Message notice = MESSAGES.of("notice.locked")
                    .with("battle", battle.title())
                    .with(
                            "armies",
                            Listing.and(battle.armies().stream().map(Army::id).toList()))
                    .with(
                            "places",
                            Listing.or(battle.armies().stream()
                                    .map(Army::place)
                                    .distinct()
                                    .toList()));
            notices.event(MESSAGES.of("section.carried"), "", notice);
        }
    }

    @Override
    public List<Choice> choices(KingdomsState state, Step step, PlayerId player) {
        return new KingdomsChoices(state).all(player);
    }

    @Override
    public Form form(KingdomsState state, Step step) {
        return new KingdomsOrdersForm(state).form();
    }

    @Override
    public void resolve(KingdomsContext context) {
        KingdomsState state = context.state();
        Set<PlayerId> spendingDecided =
                new KingdomsOrdersForm(state).spendingDecided(context.answers().heardFrom(), context.orders());
        List<Army> beforeMarching = new ArrayList<>(state.armies());
        inArrears(state).forEach(player -> context.waits().warn(player, MESSAGES.of("warning.arrears")));
        new KingdomsTreaties(context).resolve();
        Set<PlayerId> inArrears = new Upkeep(context).resolve();
        // An army that upkeep has disbanded needs no order, and neither does one that is about to be raised.
        Predicate<PlayerId> armiesOrdered =
                player -> state.armiesOf(player).stream().allMatch(army -> army.locked() || hasOrder(context, army));
        context.waits().forOrders(state.inPlay(), armiesOrdered.and(spendingDecided::contains));
        ArmyPurchases purchases = new ArmyPurchases(context, inArrears);
        purchases.buy();
        context.log().drawOn(new KingdomsScene(state).scene());
        beforeMarching.addAll(state.armies());
        new KingdomsMarches(context).resolve();
        purchases.completeRefits();
        purchases.account();
        new Construction(context).plan(beforeMarching);
    }

    /**
     * Returns whether the army has an order to move, hold, support, upgrade or reinforce. An order to yield is not
     * enough, because it needs a move as well.
     */
    private static boolean hasOrder(KingdomsContext context, Army army) {
        return context.orders()
                .from(army.player(), KingdomsOrder.ToArmy.class)
                .filter(order -> order instanceof KingdomsOrder.Duty || order instanceof KingdomsOrder.Purchase)
                .anyMatch(order -> order.army().equals(army.id()));
    }

    /** The kingdoms that will have to disband an army (K4). */
    private static List<PlayerId> inArrears(KingdomsState state) {
        return state.inPlay().stream()
                .filter(player -> state.spareRp(player) < 0
                        && !state.armiesOf(player).stream().allMatch(Army::locked))
                .toList();
    }
}
