package herald.rules.crusade;

import herald.game.Sent;
import herald.game.report.Verdict;
import herald.game.text.Listing;
import herald.game.text.Value;
import herald.game.troops.TroopType;
import herald.game.troops.Troops;
import java.util.List;
import java.util.Optional;

/** Gifts, recruiting and disbanding (C9, C10, C12, C13). */
record Musters(Play play) {
    Verdict give(Sent<Command.Give> sent) {
        return illegal(sent)
                .or(() -> unlessRoom(
                        sent,
                        play.state().host(sent.command().receiver()),
                        sent.command().goods().troops()))
                .orElseGet(() -> {
                    Verdict verdict = handOver(sent);
                    reviewIfCity(sent.command().giver());
                    reviewIfCity(sent.command().receiver());
                    return verdict;
                });
    }

    /** The void verdict of a gift that C9 forbids. */
    Optional<Verdict> illegal(Sent<Command.Give> sent) {
        State state = play.state();
        Command.Give gift = sent.command();
        return play.unlessHis(sent, gift.giver(), "C9").or(() -> {
            Host giver = state.host(gift.giver());
            Optional<Host> receiver = state.find(gift.receiver())
                    .filter(host -> host.isFree() && host.place().equals(giver.place()) && !host.equals(giver));
            if (receiver.isEmpty()) {
                String key = gift.giver().equals(gift.receiver())
                        ? "void.to-himself"
                        : gift.receiver() instanceof Party.OfCity
                                        && state.find(gift.receiver()).isEmpty()
                                ? "void.no-city"
                                : "void.apart";
                return Optional.of(sent.voided(
                        "C9", Say.of(key).with("name", gift.receiver().name()).with("giver", giver.name())));
            }
            if (receiver.map(Host::player)
                    .filter(owner -> state.relations().allied(owner, sent.player()))
                    .isEmpty()) {
                return Optional.of(sent.voided(
                        "C9",
                        Say.of("void.no-ally").with("name", gift.receiver().name())));
            }
            return unlessHeld(sent, giver, gift.goods(), "C9");
        });
    }

    Verdict handOver(Sent<Command.Give> sent) {
        play.books()
                .transfer(
                        sent.command().giver(),
                        sent.command().receiver(),
                        sent.command().goods(),
                        Books.Cause.GIFTS);
        return sent.done();
    }

    Verdict recruit(Sent<Command.Recruit> sent) {
        return play.unlessHis(sent, sent.command().buyer(), "C12")
                .orElseGet(() -> recruit(
                        sent,
                        play.state().host(sent.command().buyer()),
                        sent.command().troops()));
    }

    private Verdict recruit(Sent<?> sent, Host buyer, Troops troops) {
        ArmyLists lists = play.realm().lists();
        if (!play.state().isFriendlyCity(buyer.place(), sent.player())) {
            return sent.voided(
                    "C12", Say.of("void.no-market").with("leader", buyer.name()).with("place", buyer.place()));
        }
        if (new Sieges(play.state()).isBesieged(buyer.place())) {
            return sent.voided("C32", Say.of("void.besieged").with("city", buyer.place()));
        }
        List<String> foreign = troops.types().stream()
                .filter(type -> !lists.mayRecruit(sent.player(), type))
                .map(TroopType::code)
                .toList();
        if (!foreign.isEmpty()) {
            return sent.voided(
                    "C12",
                    Say.of("void.not-listed")
                            .with("types", Listing.ofWords(Listing.Joint.AND, foreign))
                            .with("player", sent.player()));
        }
        int cost = lists.cost(troops);
        return unlessAffordable(sent, buyer, cost, "C12")
                .or(() -> unlessRoom(sent, buyer, troops))
                .orElseGet(() -> {
                    play.books().lose(buyer.party(), Goods.of(cost), Books.Cause.RECRUITED);
                    play.books().gain(buyer.party(), Goods.of(troops), Books.Cause.RECRUITED);
                    reviewIfCity(buyer.party());
                    return sent.done(
                            "C12", Say.of("done.paid").with("dinars", cost).with("left", buyer.dinars() - cost));
                });
    }

    Verdict disband(Sent<Command.Disband> sent) {
        Party owner = sent.command().owner();
        Troops troops = sent.command().troops();
        return play.unlessHis(sent, owner, "C13")
                .or(() -> unlessHeld(sent, play.state().host(owner), Goods.of(troops), "C13"))
                .orElseGet(() -> {
                    boolean inCity =
                            play.state().isFriendlyCity(play.state().host(owner).place(), sent.player());
                    int refund = inCity ? play.realm().lists().cost(troops) : 0;
                    play.books().lose(owner, Goods.of(troops), Books.Cause.DISBANDED);
                    play.books().gain(owner, Goods.of(refund), Books.Cause.DISBANDED);
                    reviewIfCity(owner);
                    return sent.done(
                            "C13",
                            Say.of(inCity ? "done.refunded" : "done.no-refund").with("dinars", refund));
                });
    }

    static Optional<Verdict> unlessAffordable(Sent<?> sent, Host payer, int cost, String rule) {
        return payer.dinars() >= cost
                ? Optional.empty()
                : Optional.of(sent.voided(
                        rule,
                        Say.of("void.too-dear")
                                .with("cost", cost)
                                .with("name", payer.name())
                                .with("dinars", payer.dinars())));
    }

    static Optional<Verdict> unlessWithin(Sent<?> sent, Host host, Troops more, int limit, String rule) {
        int total = host.troops().size() + more.size();
        return more.isEmpty() || total <= limit
                ? Optional.empty()
                : Optional.of(sent.voided(
                        rule,
                        Say.of(host instanceof City ? "void.garrison-full" : "void.over-charisma")
                                .with("name", host.name())
                                .with("total", total)
                                .with("limit", limit)));
    }

    private Optional<Verdict> unlessRoom(Sent<?> sent, Host host, Troops more) {
        return unlessWithin(
                sent,
                host,
                more,
                host instanceof Leader leader ? leader.charisma() : play.realm().garrisonLimit(host.place()),
                "C10");
    }

    private static Optional<Verdict> unlessHeld(Sent<?> sent, Host host, Goods goods, String rule) {
        Value held = host.troops().contains(goods.troops())
                ? Goods.of(host.dinars()).told()
                : host.troops().isEmpty() ? Say.of("no-troops") : host.troops().told();
        return host.goods().contains(goods)
                ? Optional.empty()
                : Optional.of(sent.voided(
                        rule, Say.of("void.lacks").with("name", host.name()).with("goods", held)));
    }

    /** A garrison that appears or vanishes begins or ends a fight. */
    private void reviewIfCity(Party party) {
        if (party instanceof Party.OfCity city) {
            new Fronts(play.state()).review(city.name());
        }
    }
}
