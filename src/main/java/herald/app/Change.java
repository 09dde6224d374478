package herald.app;

/** A change to the ledger that the moderator asks for. */
public sealed interface Change {
    /**
     * Closes each step that is ready.
     *
     * @param amend whether differences in closed steps are accepted, and announced in a correction
     */
    record Publish(CloseRequest close, boolean amend) implements Change {}

    /** Reopens the last step in which anyone made a decision. */
    record Reopen() implements Change {}

    /** Stops publishing the superseded reports of a step, such as {@code turn-003/fall}. */
    record Withdraw(String step) implements Change {}

    /** Replaces the dice key from now on. */
    record Rekey() implements Change {}
}
