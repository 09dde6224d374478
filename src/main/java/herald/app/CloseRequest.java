package herald.app;

/**
 * Says which incomplete steps may close, with the rules' defaults in place of the missing decisions.
 *
 * @param deadlinePassed whether the open step may close in this way ({@code --close})
 * @param upTo the last step that may close in this way, such as {@code turn-003/fall}; blank for none
 * @param replay whether closed steps are played again although their sheets are unchanged
 */
public record CloseRequest(boolean deadlinePassed, String upTo, boolean replay) {
    /** Only complete steps close. */
    public static final CloseRequest COMPLETE_STEPS = new CloseRequest(false, "", false);

    boolean closesAny() {
        return deadlinePassed || !upTo.isEmpty();
    }
}
