package herald.rules.warlord.economy;

import static herald.rules.warlord.Warlord.MESSAGES;
import static herald.rules.warlord.WarlordSections.ECONOMY;

import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.game.text.Value;
import herald.rules.warlord.WarlordAccounts.Item;
import herald.rules.warlord.WarlordContext;
import herald.rules.warlord.commanders.Succession;
import herald.rules.warlord.economy.EconomyOrders.BuildOutpost;
import herald.rules.warlord.economy.EconomyOrders.BuildShips;
import herald.rules.warlord.economy.EconomyOrders.Hire;
import herald.rules.warlord.economy.EconomyOrders.Raise;
import herald.rules.warlord.marches.PointClaims;
import herald.rules.warlord.setup.WarlordNumber;
import herald.rules.warlord.state.Commander;
import herald.rules.warlord.state.PlaceState;
import herald.rules.warlord.state.TroopMix;
import herald.rules.warlord.state.WarlordState;
import java.util.List;

/** Resolves a turn's spending in the order that W8 specifies. */
public final class Production {
    private Production() {}

    public static void spend(WarlordContext context) {
        if (context.state().turnOfYear() == 1) {
            context.state().inPlay().forEach(player -> payTroops(context, player));
        }
        context.takeAtNewYear(BuildOutpost.class, order -> {
            // If two players occupy the site, W4 decides who holds it and may build, whatever the order of the rows.
            PointClaims.at(context, order.command().place());
            Outposts.build(context, order);
        });
        Shipyards.repair(context);
        context.takeAtNewYear(BuildShips.class, order -> Shipyards.build(context, order));
        Succession.replaceCommanders(context);
        Recruiting recruiting = new Recruiting(context);
        context.takeAtNewYear(Raise.class, recruiting::raise);
        context.takeAtNewYear(Hire.class, recruiting::hire);
    }

    /** Returns the pay in EP that the player's troops are owed in this turn. */
    static double payDue(WarlordState state, PlayerId player) {
        long garrisons = state.holdings().of(player).stream()
                .filter(holding -> !holding.garrison().isEmpty())
                .count();
        return state.turnOfYear() == 1
                ? (state.commanders().of(player).size() + garrisons)
                        * state.rules().number(WarlordNumber.PAY)
                : 0;
    }

    /**
     * Pays the player's commanders and garrisons. Each unpaid one loses an element to desertion, unless it is locked by
     * a carried-over battle.
     */
    private static void payTroops(WarlordContext context, PlayerId player) {
        WarlordState state = context.state();
        for (Commander commander : state.commanders().of(player)) {
            if (!pay(context, player, commander.place()) && !state.isLocked(commander)) {
                TroopMix lost = context.expendable(commander.troops(), 1, List.of());
                context.lose(commander.id(), lost);
                reportUnpaid(context, commander.id(), lost);
            }
        }
        for (PlaceState holding : state.holdings().of(player)) {
            if (!holding.garrison().isEmpty()
                    && !pay(context, player, holding.place())
                    && !state.isLocked(holding.place())) {
                TroopMix lost = context.expendable(holding.garrison(), 1, List.of());
                context.lose(holding.place(), lost);
                reportUnpaid(context, MESSAGES.of("garrison-of").with("place", holding.place()), lost);
            }
        }
    }

    /**
     * Pays troops from the home cities or, failing that, from the store where they stand (W29). Returns whether they
     * were paid.
     */
    private static boolean pay(WarlordContext context, PlayerId player, PlaceId place) {
        double pay = context.number(WarlordNumber.PAY);
        if (new Treasury(context, player).pay(pay, Item.PAY)) {
            return true;
        }
        PlaceState store = context.state().holding(place);
        boolean covered = store.heldBy(player) && Revenue.capacity(context.state(), store) > 0 && store.ep() >= pay;
        if (covered) {
            context.state().put(store.storing(store.ep() - pay));
            context.accounts().enter(player, Item.PAY, -pay);
        }
        return covered;
    }

    private static void reportUnpaid(WarlordContext context, Value force, TroopMix lost) {
        if (!lost.isEmpty()) {
            Message unpaid = MESSAGES.of("event.unpaid").with("force", force).with("troops", context.describe(lost));
            context.log().event(ECONOMY, "W8", unpaid);
        }
    }
}
