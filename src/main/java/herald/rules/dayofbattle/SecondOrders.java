package herald.rules.dayofbattle;

import herald.game.Sent;
import herald.game.text.ForceId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Applies the setting {@code Second order} to a force that is told to move, or to shoot, more than once. */
final class SecondOrders {
    private record Commitment(ForceId force, boolean moves) {}

    private SecondOrders() {}

    /**
     * Voids the orders that are superseded by another order for the same force. Only a legal order supersedes another,
     * and legality depends on the earlier orders, so the step is first played as a trial.
     */
    static void voidRivals(DayOfBattleContext context) {
        List<Sent<DayOfBattleOrder>> orders = context.orders().all();
        List<Commitment> commitments =
                orders.stream().flatMap(sent -> commitment(sent).stream()).toList();
        if (Set.copyOf(commitments).size() == commitments.size()) {
            return;
        }
        DayOfBattleContext trial = DayOfBattleContext.trial(context.state(), context.step());
        Map<Commitment, BattleUnit> starts = new HashMap<>();
        List<Sent<DayOfBattleOrder>> legal = new ArrayList<>(orders);
        for (Sent<DayOfBattleOrder> sent : orders) {
            Runnable obey = () -> DayOfBattleOrdersStep.obey(trial, sent);
            Commitment commitment = commitment(sent).orElse(null);
            if (commitment == null || Collections.frequency(commitments, commitment) == 1) {
                trial.orders().attempt(sent, obey);
                continue;
            }
            // Each of a force's competing movements is tried from where the force stood before the first legal one.
            BattleUnit now = trial.state().get(commitment.force());
            BattleUnit start = commitment.moves() && now.onTable() ? starts.getOrDefault(commitment, now) : now;
            trial.state().put(start);
            if (context.orders().attempt(sent, obey)) {
                starts.put(commitment, start);
            } else {
                trial.state().put(now);
                legal.remove(sent);
            }
        }
        for (DayOfBattleContext.Deferred shot : trial.deferredShots()) {
            Commitment commitment = commitment(orders.get(shot.sent().number())).orElseThrow();
            if (Collections.frequency(commitments, commitment) > 1
                    && !context.orders().attempt(shot.sent(), () -> shot.play(trial))) {
                legal.remove(shot.sent());
            }
        }
        context.orders().unrivalled(legal, "", SecondOrders::commitment);
    }

    /** Returns the movement or shot that the order uses up, if any. A force has one movement and one shot in a turn. */
    private static Optional<Commitment> commitment(Sent<DayOfBattleOrder> sent) {
        if (sent.command() instanceof DayOfBattleOrder.Movement movement) {
            return Optional.of(new Commitment(movement.force(), true));
        }
        return sent.command() instanceof DayOfBattleOrder.Fire fire
                ? Optional.of(new Commitment(fire.force(), false))
                : Optional.empty();
    }
}
