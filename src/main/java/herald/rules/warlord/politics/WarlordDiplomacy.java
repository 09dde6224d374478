package herald.rules.warlord.politics;

import static herald.kit.IllegalOrder.require;
import static herald.rules.warlord.Warlord.MESSAGES;
import static herald.rules.warlord.WarlordSections.POLITICS;

import herald.game.Sent;
import herald.game.battle.Role;
import herald.game.order.Choice;
import herald.game.table.Column;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import herald.game.text.Spelling;
import herald.kit.IllegalOrder;
import herald.rules.warlord.WarlordAccounts.Item;
import herald.rules.warlord.WarlordContext;
import herald.rules.warlord.commanders.ExcessTroops;
import herald.rules.warlord.economy.Cession;
import herald.rules.warlord.economy.Revenue;
import herald.rules.warlord.economy.Treasury;
import herald.rules.warlord.politics.PoliticalOrders.Cede;
import herald.rules.warlord.politics.PoliticalOrders.DeclareWar;
import herald.rules.warlord.politics.PoliticalOrders.Lend;
import herald.rules.warlord.politics.PoliticalOrders.Proclaim;
import herald.rules.warlord.politics.PoliticalOrders.Propose;
import herald.rules.warlord.politics.PoliticalOrders.Recall;
import herald.rules.warlord.politics.PoliticalOrders.Renounce;
import herald.rules.warlord.politics.PoliticalOrders.SendEp;
import herald.rules.warlord.politics.PoliticalOrders.Withdraw;
import herald.rules.warlord.setup.Rank;
import herald.rules.warlord.setup.WarlordNumber;
import herald.rules.warlord.state.Commander;
import herald.rules.warlord.state.WarOrTreaty;
import herald.rules.warlord.state.WarOrTreaty.Subject;
import herald.rules.warlord.state.WarlordHistory.Proclamation;
import herald.rules.warlord.state.WarlordState;
import herald.rules.warlord.state.WarsAndTreaties;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A turn's diplomacy (W34). Peaces and treaties come first, then broken treaties, and then wars, gifts and loans. */
public final class WarlordDiplomacy {
    private record Offer(PlayerId from, PlayerId to, Subject subject) {}

    private final WarlordContext context;
    private final WarlordState state;
    private final WarsAndTreaties relations;
    private final Wars wars;

    private WarlordDiplomacy(WarlordContext context) {
        this.context = context;
        state = context.state();
        relations = state.relations();
        wars = new Wars(context);
    }

    public static void conduct(WarlordContext context) {
        WarlordDiplomacy diplomacy = new WarlordDiplomacy(context);

        diplomacy.agree();
        context.take(Renounce.class, diplomacy::renounce);
        context.take(DeclareWar.class, diplomacy::declareWar);
        diplomacy.wars.settle();
        context.take(Withdraw.class, diplomacy::withdraw);
        context.take(Proclaim.class, diplomacy::proclaim);
        // All gifts are paid before any is received, so that nobody can pass on EP that he receives in the same step
        // (W38).
        context.take(SendEp.class, diplomacy::send)
                .forEach(order -> new Treasury(context, order.command().receiver())
                        .receive(order.command().sum(), Item.DIPLOMACY));
        context.takeOnePer(order -> order.command().place(), Cede.class, diplomacy::checkCession)
                .forEach(diplomacy::cede);
        context.take(Recall.class, diplomacy::recall);
        context.take(Lend.class, diplomacy::lend);
        endLapsedLoans(context);
    }

    public static boolean isTreatyTurn(WarlordState state) {
        return state.turnOfYear() == 1 || state.turnOfYear() == state.rules().whole(WarlordNumber.SECOND_TREATY_TURN);
    }

    /** The wars, peaces and treaties that the player may order, and the treaties that he can afford to break. */
    public static List<Choice> choices(WarlordState state, PlayerId player) {
        List<String> orders = new ArrayList<>();
        double funds = Math.max(0, Revenue.leastAfterTrimming(state, player));
        for (PlayerId other :
                state.inPlay().stream().filter(one -> !one.equals(player)).toList()) {
            boolean atWar = state.relations().atWar(player, other);
            if (!atWar && Wars.penalty(state, player, other) <= funds) {
                if (IllegalOrder.objection(() -> Wars.checkVictim(state, player, other))
                        .isEmpty()) {
                    orders.add("declare war on " + other.name());
                }
                if (!state.relations().treaties(player, other).isEmpty()) {
                    orders.add("renounce treaty with " + other.name());
                }
            }
            for (Subject subject : Subject.values()) {
                if (isTreatyTurn(state)
                        && !state.hasLeft(other)
                        && obstacle(state, new Offer(player, other, subject), List.of())
                                .isEmpty()) {
                    orders.add((subject == Subject.WAR ? "make peace" : "sign " + Column.spell(subject) + " treaty")
                            + " with " + other.name());
                }
            }
        }
        return orders.stream()
                .map(order -> Choice.of(player, Choice.Kind.DIPLOMACY, order))
                .toList();
    }

    private void agree() {
        int second = context.whole(WarlordNumber.SECOND_TREATY_TURN);
        Map<Offer, Sent<Propose>> offers = new LinkedHashMap<>();
        Message wrongTurn = MESSAGES.of("void.not-treaty-turn").with("second", second);
        List<Sent<Propose>> timely = context.takeOnePer(WarlordDiplomacy::offer, Propose.class, order -> {
            require(isTreatyTurn(state), "W34", wrongTurn);
            requireOtherCountry(order, order.command().partner());
        });
        timely.stream()
                // A peace comes first, so that a treaty can follow it in the same turn.
                .sorted(Comparator.comparing(order -> order.command().subject()))
                .forEach(order -> offers.put(offer(order), order));
        Set<Sent<Propose>> answered = new HashSet<>();
        offers.forEach((offer, order) -> {
            Sent<Propose> reply = offers.get(new Offer(offer.to(), offer.from(), offer.subject()));
            if (reply == null) {
                context.orders()
                        .fail(order, "W34", MESSAGES.of("failed.unanswered").with("player", offer.to()));
            } else if (answered.add(order) && answered.add(reply)) {
                conclude(offer, order, reply);
            }
        });
        Sent.all(Propose.class, context.orders().all()).stream()
                .filter(order -> !answered.contains(order))
                .forEach(context.orders()::keepSecret);
    }

    private static Offer offer(Sent<Propose> order) {
        return new Offer(
                order.player(), order.command().partner(), order.command().subject());
    }

    private void conclude(Offer offer, Sent<Propose> order, Sent<Propose> reply) {
        List<String> terms = Stream.of(order, reply)
                .map(one -> one.command().terms())
                .filter(text -> !text.isEmpty())
                .toList();
        boolean peace = offer.subject() == Subject.WAR;
        Optional<String> obstacle = obstacle(state, offer, terms);
        if (obstacle.isPresent()) {
            Stream.of(order, reply).forEach(one -> context.orders().fail(one, "W34", MESSAGES.of(obstacle.get())));
            return;
        }
        String agreed = terms.isEmpty() ? "" : terms.get(0);
        if (peace) {
            relations.between(offer.from(), offer.to()).forEach(relations::remove);
            state.history().endWar(offer.from(), offer.to(), state.turn(), agreed);
        } else {
            relations.add(new WarOrTreaty(offer.from(), offer.to(), offer.subject(), agreed));
        }
        Message event = MESSAGES.of(peace ? "event.peace" : "event.treaty")
                .with("player", offer.from())
                .with("other", offer.to())
                .with("subject", offer.subject().label())
                .with("terms", agreed);
        context.log().headline(POLITICS, "W34", event);
    }

    private static Optional<String> obstacle(WarlordState state, Offer offer, List<String> terms) {
        WarsAndTreaties relations = state.relations();
        boolean atWar = relations.atWar(offer.from(), offer.to());
        if (terms.size() == 2 && !Spelling.same(terms.get(0), terms.get(1))) {
            return Optional.of("failed.terms-differ");
        }
        if (offer.subject() == Subject.WAR) {
            boolean battleDue = state.lateBattles().values().stream()
                    .anyMatch(battle -> Stream.of(Role.values())
                            .anyMatch(role -> battle.involves(state, role, offer.from())
                                    && battle.involves(state, role.other(), offer.to())));
            return !atWar
                    ? Optional.of("failed.not-at-war")
                    : battleDue ? Optional.of("failed.battle-due") : Optional.empty();
        }
        if (atWar) {
            return Optional.of("failed.still-at-war");
        }
        return relations.has(offer.from(), offer.to(), offer.subject())
                ? Optional.of("failed.already-bound")
                : Optional.empty();
    }

    private void renounce(Sent<Renounce> order) {
        PlayerId partner = order.command().partner();
        require(!relations.treaties(order.player(), partner).isEmpty(), "W34", MESSAGES.of("void.no-treaty"));
        wars.breakTreaties(order.player(), partner);
    }

    private void declareWar(Sent<DeclareWar> order) {
        PlayerId enemy = order.command().enemy();
        if (relations.atWar(order.player(), enemy)) {
            context.orders().done(order, "W34", MESSAGES.of("done.already-at-war"));
        } else {
            wars.declare(order.player(), enemy);
        }
    }

    private void proclaim(Sent<Proclaim> order) {
        List<Proclamation> all = state.history().proclamations();
        int number = all.stream().mapToInt(Proclamation::number).max().orElse(0) + 1;
        all.add(new Proclamation(
                number, order.player(), state.turn(), order.command().text()));
        Message proclaimed = MESSAGES.of("event.proclaimed")
                .with("player", order.player())
                .with("number", number)
                .with("text", order.command().text());
        context.log().event(POLITICS, "W34", proclaimed);
    }

    private void withdraw(Sent<Withdraw> order) {
        List<Proclamation> all = state.history().proclamations();
        Optional<Proclamation> meant = all.stream()
                .filter(made -> made.player().equals(order.player()))
                .filter(made -> order.command().number().orElse(made.number()) == made.number())
                .reduce((earlier, later) -> later);
        Proclamation one = require(meant, "W34", MESSAGES.of("void.no-proclamation"));
        all.remove(one);
        Message withdrawn =
                MESSAGES.of("event.withdrawn").with("player", order.player()).with("text", one.text());
        context.log().event(POLITICS, "W34", withdrawn);
    }

    private void send(Sent<SendEp> order) {
        SendEp gift = order.command();
        Treasury giver = new Treasury(context, order.player());
        requireOtherCountry(order, gift.receiver());
        Treasury.requireFunds(gift.sum(), giver.funds(), "W6");
        giver.pay(gift.sum(), Item.DIPLOMACY);
    }

    private void checkCession(Sent<Cede> order) {
        requireOtherCountry(order, order.command().receiver());
        Cession.check(state, order.player(), order.command().place());
    }

    private void cede(Sent<Cede> order) {
        Cede cede = order.command();
        Cession.handOver(context, cede.place(), cede.receiver());
        Message ceded = MESSAGES.of("event.ceded")
                .with("player", order.player())
                .with("place", cede.place())
                .with("other", cede.receiver());
        context.log().event(POLITICS, "W34", ceded);
    }

    private void lend(Sent<Lend> order) {
        PlayerId ally = order.command().ally();
        Commander commander = context.commander(order, order.command().commander());
        requireOtherCountry(order, ally);
        require(relations.friends(order.player(), ally), "W8", MESSAGES.of("void.not-allied"));
        boolean lendable = commander.sovereign().equals(order.player()) && commander.rank() != Rank.WARLORD;
        require(lendable, "W8", MESSAGES.of("void.not-for-loan"));
        context.requireNotAboard(commander);
        WarlordContext.requireUnlocked(state, commander.place());
        ExcessTroops.changeService(context, commander, ally);
    }

    private void recall(Sent<Recall> order) {
        Optional<Commander> lent = state.commanders()
                .find(order.command().commander())
                .filter(one -> order.player().equals(one.commission().lender()));
        Commander commander = require(lent, "W8", MESSAGES.of("void.not-on-loan"));
        context.requireNotAboard(commander);
        WarlordContext.requireUnlocked(state, commander.place());
        ExcessTroops.changeService(context, commander, order.player());
    }

    /**
     * Returns each lent commander whose alliance has ended to his lender, as soon as he is on land. An exile stays with
     * his sponsor.
     */
    private static void endLapsedLoans(WarlordContext context) {
        WarlordState state = context.state();
        for (Commander commander : state.commanders().all()) {
            PlayerId lender = commander.sovereign();
            if (!state.relations().friends(commander.player(), lender)
                    && !state.isConquered(lender)
                    && !state.isLocked(commander.place())
                    && state.navy().shipCarrying(commander).isEmpty()) {
                ExcessTroops.changeService(context, commander, lender);
                Message loanEnds = MESSAGES.of("event.loan-ends")
                        .with("commander", commander.id())
                        .with("player", lender);
                context.log().event(POLITICS, "W34", loanEnds);
            }
        }
    }

    private void requireOtherCountry(Sent<?> order, PlayerId other) {
        require(!other.equals(order.player()) && !state.isConquered(other), "W34", MESSAGES.of("void.no-such-power"));
    }
}
