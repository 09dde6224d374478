package herald.app;

import herald.game.text.Message;
import herald.game.text.Reading;

/** Ends an operation early. The {@link CampaignService} turns it into {@link Reply.Refused}. */
final class RefusedException extends RuntimeException {
    private static final long serialVersionUID = 1;

    final transient Message why;
    final boolean badArgument;

    RefusedException(Message why) {
        this(why, false);
    }

    private RefusedException(Message why, boolean badArgument) {
        super(why.key());
        this.why = why;
        this.badArgument = badArgument;
    }

    static RefusedException badArgument(Message why) {
        return new RefusedException(why, true);
    }

    /** Returns an argument's parsed value. If parsing failed, throws a refusal that names the option. */
    static <T> T unlessRead(String option, Reading<T> reading) {
        return reading.found()
                .orElseThrow(() -> badArgument(
                        Message.of("cli.bad-option").with("option", option).with("why", reading.refusal())));
    }
}
