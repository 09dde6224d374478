package herald.game.report;

import herald.game.order.Order;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import herald.game.text.Value;
import org.jspecify.annotations.Nullable;

/**
 * The outcome of an order. Pages show it as "reading: outcome (rule)", grouped by player.
 *
 * @param typed the order as it was sent, which only its player sees; blank for one that the rules supplied
 * @param reading the order as Herald understood it, with no full stop
 * @param outcome a clause in lower case with no full stop, or null if "done" needs no explanation
 */
public record Verdict(
        PlayerId player,
        String typed,
        Value reading,
        Status status,
        @Nullable Message outcome,
        String rule,
        Audience audience)
        implements Entry {
    public enum Status {
        DONE,
        /** The order was legal, but did not succeed. */
        FAILED,
        /** The order was illegal, late or struck out. */
        VOID
    }

    public static Verdict done(Order order, Value reading) {
        return new Verdict(order.player(), order.text(), reading, Status.DONE, null, "", Audience.PUBLIC);
    }

    public static Verdict done(Order order, Value reading, String rule, Message outcome) {
        return new Verdict(order.player(), order.text(), reading, Status.DONE, outcome, rule, Audience.PUBLIC);
    }

    public static Verdict failed(Order order, Value reading, String rule, Message why) {
        return new Verdict(order.player(), order.text(), reading, Status.FAILED, why, rule, Audience.PUBLIC);
    }

    public static Verdict voided(Order order, Value reading, String rule, Message why) {
        return new Verdict(order.player(), order.text(), reading, Status.VOID, why, rule, Audience.PUBLIC);
    }

    /** Returns the verdict as one that only its own player sees. */
    public Verdict secret() {
        return seenBy(Audience.only(player));
    }

    public Verdict seenBy(Audience others) {
        return new Verdict(player, typed, reading, status, outcome, rule, others);
    }

    Verdict withoutTyping() {
        return new Verdict(player, "", reading, status, outcome, rule, audience);
    }
}
