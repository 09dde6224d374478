package herald.rules.warlord.economy;

import static herald.kit.IllegalOrder.require;
import static herald.rules.warlord.Warlord.MESSAGES;

import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.rules.warlord.WarlordAccounts.Item;
import herald.rules.warlord.WarlordContext;
import herald.rules.warlord.state.Commander;
import herald.rules.warlord.state.PlaceState;
import herald.rules.warlord.state.WarlordState;

/** Giving a point to another player, as a ransom or as the price of a peace. */
public final class Cession {
    private Cession() {}

    public static void check(WarlordState state, PlayerId giver, PlaceId place) {
        PlaceState holding = state.holding(place);
        WarlordContext.requireHeld(holding.heldBy(giver), "W20", place);
        boolean empty = holding.garrison().isEmpty()
                && state.armies().commandersOf(giver, place).stream().noneMatch(Commander::isForce);
        WarlordContext.requireUnlocked(state, place);
        require(empty, "W20", MESSAGES.of("void.still-occupied").with("place", place));
    }

    /** Transfers the point and its stored EP to another player. */
    public static void handOver(WarlordContext context, PlaceId place, PlayerId taker) {
        PlaceState holding = context.state().holding(place);
        context.accounts().enter(holding.holder(), Item.DIPLOMACY, -holding.ep());
        context.accounts().enter(taker, Item.DIPLOMACY, holding.ep());
        context.state().put(holding.passedTo(taker));
        if (holding.holder() != null && context.state().isCity(place)) {
            context.noteCityLost(holding.holder(), taker);
        }
    }
}
