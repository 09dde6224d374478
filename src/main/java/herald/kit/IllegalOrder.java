package herald.kit;

import herald.game.Sent;
import herald.game.report.Verdict;
import herald.game.text.Message;
import herald.game.text.Reading;
import java.util.Optional;

/**
 * Stops the check of an order at the first rule that it breaks, so that a rule reads as a list of conditions. {@link
 * StepOrders} catches it and voids the order, so a rule must change nothing before its last condition.
 */
public final class IllegalOrder extends RuntimeException {
    private final String rule;
    private final transient Message why;

    public IllegalOrder(String rule, Message why) {
        super(why.key(), null, /* enableSuppression= */ false, /* writableStackTrace= */ false);
        this.rule = rule;
        this.why = why;
    }

    public static void require(boolean condition, String rule, Message otherwise) {
        if (!condition) {
            throw new IllegalOrder(rule, otherwise);
        }
    }

    /** Returns the value, or throws {@link IllegalOrder} if it is absent. */
    public static <T> T require(Optional<T> value, String rule, Message otherwise) {
        return value.orElseThrow(() -> new IllegalOrder(rule, otherwise));
    }

    /** Returns the value that was read, or throws {@link IllegalOrder} with the reading's refusal as the reason. */
    public static <T> T require(Reading<T> reading, String rule) {
        return reading.found()
                .orElseThrow(() -> new IllegalOrder(rule, reading.refusal().orElseThrow()));
    }

    /** Runs a check without judging any order, and returns why it failed, if it did. */
    public static Optional<Message> objection(Runnable check) {
        try {
            check.run();
            return Optional.empty();
        } catch (IllegalOrder illegal) {
            return Optional.of(illegal.why);
        }
    }

    Verdict verdictOn(Sent<?> sent) {
        return sent.voided(rule, why);
    }
}
