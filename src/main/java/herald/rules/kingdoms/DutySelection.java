package herald.rules.kingdoms;

import herald.game.Sent;
import herald.game.order.Rivals;
import herald.game.text.ForceId;
import herald.rules.kingdoms.KingdomsOrder.Duty;
import herald.rules.kingdoms.KingdomsOrder.Support;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Finds the one order to move, hold or support that each army obeys. */
record DutySelection(KingdomsContext context) {
    /** Returns the one order that each army obeys, and gives verdicts on those that are illegal or overruled. */
    List<Sent<Duty>> settle() {
        return context.orders().onePer(Duty::army, context.orders().take(Duty.class, this::check), "K9");
    }

    /** Predicts which armies will move or support, without recording any verdict. */
    Set<ForceId> foreseenBusy() {
        List<Sent<Duty>> legal = Sent.all(Duty.class, context.orders().all()).stream()
                .filter(this::willBeLegal)
                .toList();
        Function<Sent<Duty>, Optional<?>> army =
                sent -> Optional.of(sent.command().army());
        return Rivals.settle(legal, army, context.answers().secondOrder(), (sent, why) -> {}).stream()
                .map(Sent::command)
                .filter(duty -> !(duty instanceof KingdomsOrder.Hold))
                .map(Duty::army)
                .collect(Collectors.toSet());
    }

    /** Predicts whether the order will be legal. Support for an army that has yet to be raised counts as legal. */
    private boolean willBeLegal(Sent<Duty> sent) {
        KingdomsState state = context.state();
        Runnable check = sent.command() instanceof Support support
                        && state.find(support.other()).isEmpty()
                ? () -> context.legality().ownArmy(sent.player(), support.army(), "K9")
                : () -> check(sent);
        return !state.kingdom(sent.player()).out() && KingdomsLegality.passes(check);
    }

    private void check(Sent<Duty> sent) {
        context.legality().duty(sent.player(), sent.command());
    }
}
