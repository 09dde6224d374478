package herald.game;

import herald.game.order.Intent;
import herald.game.order.Rivals;
import herald.game.report.Verdict;
import herald.game.table.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;

/** The verdicts on a step's orders. Verdicts may be given in any sequence, and are listed in the sequence of the orders. */
public final class Verdicts {
    private final Settings.SecondOrder secondOrder;
    private final SortedMap<Integer, Verdict> byNumber = new TreeMap<>();

    public Verdicts(Settings.SecondOrder secondOrder) {
        this.secondOrder = secondOrder;
    }

    /** Gives an order its verdict, in place of any that it had. */
    public void judge(Sent<?> sent, Verdict verdict) {
        byNumber.put(sent.number(), verdict);
    }

    public boolean isJudged(Sent<?> sent) {
        return byNumber.containsKey(sent.number());
    }

    /** Returns the orders to which there is no objection. For each of the others, the objection is the verdict. */
    public <C extends Intent> List<Sent<C>> legal(
            List<Sent<C>> orders, Function<Sent<C>, Optional<Verdict>> objection) {
        List<Sent<C>> legal = new ArrayList<>();
        for (Sent<C> sent : orders) {
            objection.apply(sent).ifPresentOrElse(verdict -> judge(sent, verdict), () -> legal.add(sent));
        }
        return legal;
    }

    /**
     * Returns the legal orders that {@linkplain Rivals stand} under the setting {@code Second order}, and voids the
     * others.
     */
    public <C extends Intent> List<Sent<C>> unrivalled(
            List<Sent<C>> legal, String rule, Function<Sent<C>, Optional<?>> subject) {
        return Rivals.settle(legal, subject, secondOrder, (sent, why) -> judge(sent, sent.voided(rule, why)));
    }

    public List<Verdict> all() {
        return List.copyOf(byNumber.values());
    }
}
