package herald.rules.crusade;

import static herald.kit.IllegalOrder.require;
import static herald.rules.crusade.Crusade.MESSAGES;
import static java.util.Objects.requireNonNull;

import herald.game.Sent;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.game.troops.TroopType;
import herald.game.troops.Troops;
import herald.kit.IllegalOrder;
import herald.rules.crusade.CrusadeAccounts.Cause;
import herald.rules.crusade.CrusadeOrder.Give;
import java.util.List;

/** Carries out gifts, recruiting and disbanding (C9, C10, C12, C13). */
record GiftsAndRecruiting(CrusadeContext context) {
    void give(Sent<Give> sent) {
        Give gift = sent.command();
        Force receiver = receiver(sent);
        receiver.requireRoom(gift.goods().troops(), context.setup().limit(receiver), "C10");
        context.accounts().transfer(gift.giver(), gift.receiver(), gift.goods(), Cause.GIFTS);
        review(receiver);
    }

    /**
     * Carries out a gift in the step {@code preparation}, in which a gift must go from a leader who does not fight to one who does (C19).
     */
    void giveBeforeBattle(Sent<Give> sent) {
        CrusadeState state = context.state();
        Give gift = sent.command();
        Force receiver = receiver(sent);
        if (!(state.force(gift.giver()) instanceof Leader giver
                && !giver.fought()
                && receiver instanceof Leader fighter
                && fighter.fought())) {
            throw new IllegalOrder("C19", MESSAGES.of("void.not-to-a-fighter"));
        }
        fighter.requireRoom(gift.goods().troops(), FrontSide.charismaInBattle(fighter, state), "C19");
        context.accounts().transfer(gift.giver(), gift.receiver(), gift.goods(), Cause.GIFTS);
    }

    /** Checks a gift against C9, and returns who receives it. */
    private Force receiver(Sent<Give> sent) {
        CrusadeState state = context.state();
        ForceRef to = sent.command().receiver();
        Force giver = context.ownUnlocked(sent, sent.command().giver(), "C9");
        boolean noCity = to instanceof ForceRef.OfCity && state.find(to).isEmpty();
        Message why = MESSAGES.of(giver.ref().equals(to) ? "void.to-himself" : noCity ? "void.no-city" : "void.apart")
                .with("name", to.name())
                .with("giver", giver.name());
        Force receiver = state.find(to)
                .filter(force -> force.isFree() && force.place().equals(giver.place()) && !force.equals(giver))
                .orElseThrow(() -> new IllegalOrder("C9", why));
        PlayerId owner = receiver.player();
        boolean allied = owner != null && state.relations().allied(owner, sent.player());
        require(allied, "C9", MESSAGES.of("void.no-ally").with("name", to.name()));
        giver.requireGoods(sent.command().goods(), "C9");
        return receiver;
    }

    void recruit(Sent<CrusadeOrder.Recruit> sent) {
        Force buyer = context.own(sent, sent.command().buyer(), "C12");
        Troops troops = sent.command().troops();
        requireMarket(context.state(), buyer);
        requirePurchase(context.setup(), buyer, troops);
        int cost = context.setup().lists().cost(troops);
        context.accounts().exchange(buyer.ref(), Goods.of(cost), Goods.of(troops), Cause.RECRUITED);
        review(buyer);
        Message paid = MESSAGES.of("done.paid").with("dinars", cost).with("left", buyer.dinars() - cost);
        context.orders().done(sent, "C12", paid);
    }

    /** Checks that the buyer can recruit where he is, which must be a friendly city that is neither locked nor under siege. */
    static void requireMarket(CrusadeState state, Force buyer) {
        PlaceId place = buyer.place();
        state.requireUnlocked(place);
        Message noMarket = MESSAGES.of("void.no-market").with("leader", buyer.name());
        require(state.isFriendlyCity(place, requireNonNull(buyer.player())), "C12", noMarket.with("place", place));
        new CrusadeSieges(state).requireUnbesieged(place);
    }

    /** Checks that the buyer may have those troops, and can pay for them and command them. */
    static void requirePurchase(CrusadeSetup setup, Force buyer, Troops troops) {
        PlayerId player = requireNonNull(buyer.player());
        List<String> foreign = troops.types().stream()
                .filter(type -> !setup.lists().mayRecruit(player, type))
                .map(TroopType::code)
                .toList();
        Message notListed = MESSAGES.of("void.not-listed").with("types", Listing.ofWords(Listing.Joint.AND, foreign));
        require(foreign.isEmpty(), "C12", notListed.with("player", player));
        buyer.requireDinars(setup.lists().cost(troops), "C12");
        buyer.requireRoom(troops, setup.limit(buyer), "C10");
    }

    void disband(Sent<CrusadeOrder.Disband> sent) {
        Force owner = context.ownUnlocked(sent, sent.command().owner(), "C13");
        Troops troops = sent.command().troops();
        owner.requireGoods(Goods.of(troops), "C13");
        boolean inCity = context.state().isFriendlyCity(owner.place(), sent.player());
        int refund = inCity ? context.setup().lists().cost(troops) : 0;
        context.accounts().exchange(owner.ref(), Goods.of(troops), Goods.of(refund), Cause.DISBANDED);
        review(owner);
        String key = inCity ? "done.refunded" : "done.no-refund";
        context.orders().done(sent, "C13", MESSAGES.of(key).with("dinars", refund));
    }

    /** Works out the front again, because an army or a garrison that appears or vanishes can begin or end a fight. */
    private void review(Force changed) {
        new Fronts(context.state()).afterArmiesChange(changed.place());
    }
}
