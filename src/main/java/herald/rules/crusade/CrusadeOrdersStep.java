package herald.rules.crusade;

import static herald.rules.crusade.Crusade.MESSAGES;
import static herald.rules.crusade.CrusadeSections.EVENTS;

import herald.game.Form;
import herald.game.Sent;
import herald.game.Step;
import herald.game.StepSpec;
import herald.game.Wait;
import herald.game.order.Choice;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import herald.game.text.Value;
import herald.game.troops.Troops;
import herald.kit.StepHandler;
import herald.kit.StepLog;
import herald.kit.StepOrders;
import herald.rules.crusade.CrusadeOrder.OnTheMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** The step {@code orders}, in which the orders take effect one by one, in the order in which they came (C5). */
final class CrusadeOrdersStep implements StepHandler<CrusadeState, CrusadeContext> {
    @Override
    public StepSpec spec() {
        return StepSpec.orders(Crusade.ORDERS, "5 days");
    }

    @Override
    public void announce(CrusadeState state, Step step, StepLog notices) {
        Message section = MESSAGES.of("notices.orders");
        for (Front front : state.fronts()) {
            String key = state.isLocked(front.place()) ? "notice.locked" : "notice.pinned";
            notices.event(section, "C7", FrontSide.describeBoth(key, front, state));
        }
    }

    @Override
    public List<Choice> choices(CrusadeState state, Step step, PlayerId player) {
        return new CrusadeChoices(state).of(player);
    }

    @Override
    public Form form(CrusadeState state, Step step) {
        return new CrusadeOrdersForm(state).form();
    }

    @Override
    public void resolve(CrusadeContext context) {
        CrusadeState state = context.state();
        StepOrders<CrusadeOrder> orders = context.orders();
        Map<PlayerId, List<Leader>> leaders =
                state.freeLeaders().stream().collect(Collectors.groupingBy(Leader::player));
        // A player may send more orders after he has seen those of the others, so only he can say that he is done.
        for (PlayerId player : state.playersInTheGame()) {
            boolean begun = context.answers().heardFrom().contains(player);
            Message what =
                    begun ? MESSAGES.of("wait.done") : Wait.forOrders(player).what();
            context.waits().forDecision(player, what, /* answered= */ false);
            new CrusadeWarnings(state)
                    .beforeOrders(player, leaders.getOrDefault(player, List.of()))
                    .forEach(warning -> context.waits().warn(player, warning));
        }
        // Moves that are illegal from the start are voided first, so that they cannot displace a legal order.
        List<Sent<OnTheMap>> legal = orders.take(
                OnTheMap.class,
                sent -> sent.as(CrusadeOrder.Move.class).ifPresent(new CrusadeMarches(context)::checkFromTheStart));
        CrusadeRansoms ransoms = new CrusadeRansoms(context);
        for (Sent<OnTheMap> sent : orders.unrivalled(legal, "", CrusadeOrdersStep::subject)) {
            orders.attempt(sent, () -> carryOut(context, ransoms, sent));
        }
        desertAboveCharisma(context);
        captureUnescorted(context);
        new Fronts(state).reviewAll();
        state.unlockedFronts().forEach(front -> reportFront(context, front));
    }

    /**
     * Returns a key for the leader, prisoner or city that the order commits. Two orders with the same key exclude each other. Returns
     * nothing for an order that can be combined with others.
     */
    private static Optional<?> subject(Sent<OnTheMap> sent) {
        OnTheMap order = sent.command();
        Value subject = null;
        if (order instanceof CrusadeOrder.Move move) {
            subject = move.leader();
        } else if (order instanceof CrusadeOrder.Ransom ransom) {
            subject = ransom.prisoner();
        } else if (order instanceof CrusadeOrder.Release release) {
            subject = release.prisoner();
        } else if (order instanceof CrusadeOrder.Award award) {
            subject = award.city();
        }
        return Optional.ofNullable(subject).map(name -> List.of(sent.player(), order.getClass(), name));
    }

    private static void carryOut(CrusadeContext context, CrusadeRansoms ransoms, Sent<OnTheMap> sent) {
        GiftsAndRecruiting goods = new GiftsAndRecruiting(context);
        CrusadeTreaties treaties = new CrusadeTreaties(context);
        sent.as(CrusadeOrder.Move.class).ifPresent(new CrusadeMarches(context)::move);
        sent.as(CrusadeOrder.Recruit.class).ifPresent(goods::recruit);
        sent.as(CrusadeOrder.Disband.class).ifPresent(goods::disband);
        sent.as(CrusadeOrder.Give.class).ifPresent(goods::give);
        sent.as(CrusadeOrder.Cede.class).ifPresent(treaties::cede);
        sent.as(CrusadeOrder.Award.class).ifPresent(treaties::award);
        sent.as(CrusadeOrder.Ally.class).ifPresent(treaties::ally);
        sent.as(CrusadeOrder.DeclareWar.class).ifPresent(treaties::declareWar);
        sent.as(CrusadeOrder.Hire.class).ifPresent(ransoms::hire);
        sent.as(CrusadeOrder.Ransom.class).ifPresent(ransoms::ransom);
        sent.as(CrusadeOrder.Release.class).ifPresent(ransoms::release);
    }

    private static void desertAboveCharisma(CrusadeContext context) {
        for (Leader leader : context.state().freeLeaders()) {
            // A fighter keeps his borrowed charisma until his carried-over battle has been played.
            int over = context.state().isLocked(leader.place())
                    ? 0
                    : leader.troops().size() - leader.charisma();
            Troops excess = leader.troops()
                    .random(over, context.dice(), "excess " + leader.id().name());
            if (!excess.isEmpty()) {
                context.accounts().lose(leader.ref(), Goods.of(excess), CrusadeAccounts.Cause.DESERTED);
                Message excessEvent = MESSAGES.of("event.excess")
                        .with("leader", leader.id())
                        .with("charisma", leader.charisma())
                        .with("troops", excess.describe());
                context.log().event(EVENTS, "C15", excessEvent);
            }
        }
    }

    /** Captures each leader with no troops who is left with an enemy army and nobody to protect him (C36). */
    private static void captureUnescorted(CrusadeContext context) {
        CrusadeState state = context.state();
        for (Leader leader : state.freeLeaders()) {
            if (state.isUnescorted(leader) && !state.isLocked(leader.place())) {
                List<Leader> enemies = state.enemyArmiesAt(leader.place(), leader.player());
                new CrusadeAftermath(context, EVENTS)
                        .capture(leader, LeaderPrecedence.foremost(enemies, context.dice(), "captor"));
            }
        }
    }

    private static void reportFront(CrusadeContext context, Front front) {
        Message clash = FrontSide.describeBoth("event.clash", front, context.state());
        context.log().headline(EVENTS, "C7", clash);
        for (Leader leader : context.state().leadersAt(front.place())) {
            if (front.sideOf(leader.player()).isEmpty()) {
                Message standsBy = MESSAGES.of("event.stands-by")
                        .with("leader", leader.id())
                        .with("place", front.place());
                context.log().event(EVENTS, "C22", standsBy);
            }
        }
    }
}
