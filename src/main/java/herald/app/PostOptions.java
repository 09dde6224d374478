package herald.app;

import herald.remote.journal.ItemSender;

/**
 * The options of {@code post}.
 *
 * @param reminders whether to send the reminder and the receipts, in place of what was published
 * @param now the time as the moderator would type it, or blank for the current time
 */
public record PostOptions(boolean reminders, String now, InDoubt inDoubt) {
    /** How to treat an item whose answer was lost. Herald always checks first, and uses this only if it cannot tell whether it arrived. */
    public enum InDoubt {
        /** Leaves the item in doubt, and tells the moderator. */
        LOOK(ItemSender.Doubt.UNRESOLVED),
        ARRIVED(ItemSender.Doubt.ARRIVED),
        RESEND(ItemSender.Doubt.RESEND);

        final ItemSender.Doubt doubt;

        InDoubt(ItemSender.Doubt doubt) {
            this.doubt = doubt;
        }
    }
}
