package herald.rules.crusade;

import herald.game.Sent;
import herald.game.battle.BattleSheet;
import herald.game.report.Event;
import herald.game.report.Verdict;
import herald.game.text.ForceId;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.game.text.Spelling;
import herald.game.text.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** New leaders and ransomed ones (C14). A ransom is paid when the second of its two orders comes; one left alone lapses. */
final class Ransoms {
    private static final String RULE = "C14";

    private final Play play;
    private final State state;
    private final Map<ForceId, Sent<Command.Ransom>> offers = new HashMap<>();
    private final Map<ForceId, Sent<Command.Release>> demands = new HashMap<>();

    Ransoms(Play play) {
        this.play = play;
        this.state = play.state();
    }

    Verdict hire(Sent<Command.Hire> sent) {
        Command.Hire hire = sent.command();
        if (isTaken(hire.name())) {
            return sent.voided(RULE, Say.of("void.name-taken").with("name", hire.name()));
        }
        Optional<PlaceId> place = landing(sent.player(), hire.where());
        if (place.isEmpty()) {
            return sent.voided(RULE, noLanding(sent.player()));
        }
        int cost = play.number(Numbers.Key.LEADER_COST);
        Party payer = hire.payer().orElseGet(() -> purseAt(place.get(), hire.where(), sent.player(), cost));
        return play.unlessHis(sent, payer, RULE)
                .or(() -> Musters.unlessAffordable(sent, state.host(payer), cost, RULE))
                .orElseGet(() -> {
                    ForceId id = new ForceId(hire.name());
                    Leader.Renown untried = new Leader.Renown(play.realm().firstCharisma(Leader.Rank.LORD), 0, 0, "");
                    play.books().lose(payer, Goods.of(cost), Books.Cause.HIRED);
                    appear(new Leader(
                            id, sent.player(), Leader.Rank.LORD, untried, Goods.NONE, Leader.Afield.at(place.get())));
                    play.tell(
                            Play.Part.EVENTS,
                            Event.of(
                                    RULE,
                                    Say.of("event.hired")
                                            .with("leader", id)
                                            .with("player", sent.player())
                                            .with("place", place.get())));
                    return sent.done(
                            RULE,
                            Say.of("done.paid-by").with("payer", payer.name()).with("dinars", cost));
                });
    }

    Verdict ransom(Sent<Command.Ransom> sent) {
        ForceId prisoner = sent.command().prisoner();
        if (state.find(prisoner)
                .filter(leader -> !leader.isFree() && leader.belongsTo(sent.player()))
                .isEmpty()) {
            return sent.voided(
                    RULE,
                    Say.of("void.not-in-captivity").with("leader", prisoner).with("player", sent.player()));
        }
        offers.put(prisoner, sent);
        Sent<Command.Release> demand = demands.get(prisoner);
        return demand == null
                ? sent.failed(RULE, Say.of("failed.no-release"))
                : bargain(sent, demand).forPayer();
    }

    Verdict release(Sent<Command.Release> sent) {
        ForceId prisoner = sent.command().prisoner();
        if (state.find(prisoner)
                .flatMap(Leader::captivity)
                .filter(captive -> captive.captor().equals(sent.player()))
                .isEmpty()) {
            return sent.voided(
                    RULE,
                    Say.of("void.not-his-prisoner").with("leader", prisoner).with("player", sent.player()));
        }
        demands.put(prisoner, sent);
        Sent<Command.Ransom> offer = offers.get(prisoner);
        return offer == null
                ? sent.failed(RULE, Say.of("failed.no-ransom"))
                : bargain(offer, sent).forCaptor();
    }

    private record Bargain(Verdict forPayer, Verdict forCaptor) {}

    /** Settles both orders, the earlier of which had been given up for lost. */
    private Bargain bargain(Sent<Command.Ransom> offer, Sent<Command.Release> demand) {
        Message sums = Say.of("failed.sums-differ")
                .with("offered", offer.command().dinars())
                .with("asked", demand.command().dinars());
        Bargain bargain = offer.command().dinars() != demand.command().dinars()
                ? new Bargain(offer.failed(RULE, sums), demand.failed(RULE, sums))
                : payAndFree(offer)
                        .map(refusal -> new Bargain(refusal, demand.failed(RULE, Say.of("failed.unpaid"))))
                        .orElse(new Bargain(offer.done(), demand.done()));
        play.verdicts().judge(offer, bargain.forPayer());
        play.verdicts().judge(demand, bargain.forCaptor());
        return bargain;
    }

    /** Gives the void verdict if it cannot be done. */
    private Optional<Verdict> payAndFree(Sent<Command.Ransom> sent) {
        Command.Ransom ransom = sent.command();
        Optional<Party> richest = state.richest(sent.player()).map(Host::party);
        Optional<Party> payer = ransom.payer()
                .or(ransom::where)
                .map(named -> purseMeant(named, sent.player(), ransom.dinars()))
                .or(() -> richest);
        Optional<PlaceId> place = ransom.where().isPresent()
                ? landing(sent.player(), ransom.where().get())
                : Stream.concat(payer.stream(), richest.stream())
                        .flatMap(party -> landing(sent.player(), party).stream())
                        .findFirst();
        if (place.isEmpty() || payer.isEmpty()) {
            return Optional.of(sent.voided(RULE, noLanding(sent.player())));
        }
        Optional<Verdict> refusal = play.unlessHis(sent, payer.get(), RULE)
                .or(() -> Musters.unlessAffordable(sent, state.host(payer.get()), ransom.dinars(), RULE));
        if (refusal.isEmpty()) {
            Leader prisoner = state.leader(ransom.prisoner());
            Optional<Value> payee = play.books()
                    .payCaptor(
                            payer.get(), ransom.dinars(), prisoner.captivity().orElseThrow(), Books.Cause.RANSOM);
            appear(prisoner.with(Leader.Afield.at(place.get())));
            play.tell(
                    Play.Part.EVENTS,
                    Event.of(
                                    RULE,
                                    Say.of("event.ransomed")
                                            .with("leader", prisoner.id())
                                            .with("place", place.get())
                                            .with("dinars", ransom.dinars())
                                            .with("payer", payer.get().name())
                                            .with("payee", payee))
                            .headline());
        }
        return refusal;
    }

    /** The place meant, if a leader may appear there: a city of the player's own or, if he has none, beside a leader of his. */
    private Optional<PlaceId> landing(PlayerId player, Party where) {
        Optional<PlaceId> place = where instanceof Party.OfCity named
                ? Optional.of(named.name())
                : state.find(where).filter(Host::isFree).map(Host::place);
        return place.filter(there -> state.citiesOf(player).isEmpty()
                ? state.leadersAt(there).stream().anyMatch(leader -> leader.belongsTo(player))
                : state.owner(there).equals(Optional.of(player)));
    }

    private Message noLanding(PlayerId player) {
        return Say.of(state.citiesOf(player).isEmpty() ? "void.beside-a-leader" : "void.in-own-city");
    }

    /** A player with no city may name the place where his leader stands, as he does to hire. */
    private Party purseMeant(Party named, PlayerId player, int cost) {
        return named instanceof Party.OfCity && state.citiesOf(player).isEmpty()
                ? landing(player, named)
                        .map(place -> purseAt(place, named, player, cost))
                        .orElse(named)
                : named;
    }

    /** Whoever was named, if he can pay; else the first of the player's own in that place who can. */
    private Party purseAt(PlaceId place, Party named, PlayerId player, int cost) {
        List<Host> own = Stream.of(
                        state.find(named).stream(), state.city(place).stream(), state.leadersAt(place).stream())
                .<Host>flatMap(hosts -> hosts)
                .filter(host -> host.belongsTo(player))
                .toList();
        return own.stream()
                .filter(host -> host.dinars() >= cost)
                .findFirst()
                .orElse(own.get(0))
                .party();
    }

    /** A battles sheet must be able to tell him from every other army, and from its own words. */
    private boolean isTaken(String name) {
        return play.realm().board().names().lookUp(name).isPresent()
                || Stream.concat(
                                Stream.of(BattleSheet.DICE, BattleSheet.DRAW),
                                state.leaders().stream()
                                        .map(leader -> leader.id().name()))
                        .anyMatch(other -> Spelling.same(other, name));
    }

    private void appear(Leader leader) {
        state.put(leader);
        new Fronts(state).review(leader.place());
    }
}
