package herald.formula.effects;

import herald.game.report.Audience;
import herald.game.text.Message;

/**
 * Thrown when an effect would create a force or row whose name is taken or invalid. It voids an order; in a rule the same case is a fault.
 */
public final class NameTaken extends RuntimeException {
    private final transient Message why;
    private final transient Audience audience;

    NameTaken(Message why, Audience audience) {
        super(why.key(), null, /* enableSuppression= */ false, /* writableStackTrace= */ false);
        this.why = why;
        this.audience = audience;
    }

    public Message why() {
        return why;
    }

    /** The audience that may know of the force or row that already has the name. */
    public Audience audience() {
        return audience;
    }
}
