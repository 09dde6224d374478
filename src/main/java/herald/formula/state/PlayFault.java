package herald.formula.state;

import herald.formula.syntax.FormulaLimit;
import herald.formula.syntax.SourceText;
import herald.game.table.Fault;
import herald.game.table.Faults;
import herald.game.table.Location;
import herald.game.text.Listing;
import herald.game.text.Message;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A run-time error in a rule, such as a division by zero, which no check before play could find. It stops the step. */
public final class PlayFault extends RuntimeException {
    private static final String KEY = "formula.fault";

    private final transient Message why;
    private transient @Nullable SourceText where;
    private transient @Nullable Message rule;
    private transient @Nullable Message during;

    public PlayFault(Message why) {
        super(why.key(), null, /* enableSuppression= */ false, /* writableStackTrace= */ false);
        this.why = why;
    }

    public static void check(FormulaLimit limit, double amount) {
        if (amount > limit.most()) {
            throw new PlayFault(limit.exceeded());
        }
    }

    public static boolean caused(Fault fault) {
        return fault.cause().key().equals(KEY);
    }

    /** Records the formula in which the fault arose, unless an inner formula is already recorded. */
    public PlayFault in(SourceText source) {
        where = where == null ? source : where;
        return this;
    }

    /** Records the rule and its subjects, unless a rule that it called is already recorded. */
    public PlayFault inRule(String id, List<GameRow> subjects) {
        if (rule == null) {
            rule = Message.of("formula.during.rule")
                    .with("rule", id)
                    .with(
                            "subjects",
                            Listing.and(subjects.stream().map(GameRow::describe).toList()));
        }
        return this;
    }

    /** Records the order, result or column that was being processed, unless one is already recorded. */
    public PlayFault during(Message what) {
        during = during == null ? what : during;
        return this;
    }

    /** Reports the fault at its formula's cell, or at {@code otherwise} if it did not arise in a formula. */
    public void report(Location otherwise, Faults faults) {
        faults.add(
                where == null ? otherwise : where.at(),
                Message.of(KEY)
                        .with("position", Optional.ofNullable(where).map(SourceText::position))
                        .with("cause", why)
                        .with("rule", Optional.ofNullable(rule))
                        .with("during", Optional.ofNullable(during)));
    }
}
