package herald.game.dice;

import herald.game.report.Audience;
import herald.game.report.Confided;

/**
 * A roll as it is published.
 *
 * @param input the text that was signed, {@code step/label/occurrence[/salt]}; blank if it was thrown by hand
 * @param dice more than 1 only for a total thrown by hand
 */
public record Roll(String label, String input, int dice, int sides, int value, Audience audience) implements Confided {
    private static final String EARLIER_SECRET = "earlier secret: ";

    public boolean byHand() {
        return input.isEmpty();
    }

    /**
     * Whether the roll was announced (a weather roll, for example) before a new key or a reopening changed its step's secret. Such a roll
     * stands as announced, and cannot be checked against the step's present secret.
     */
    public boolean underEarlierSecret() {
        return input.startsWith(EARLIER_SECRET);
    }

    String signedText() {
        return underEarlierSecret() ? input.substring(EARLIER_SECRET.length()) : input;
    }

    /** Returns this roll marked as made under an earlier secret, for a step whose secret has been replaced. */
    public Roll carriedOver() {
        return byHand() || underEarlierSecret()
                ? this
                : new Roll(label, EARLIER_SECRET + input, dice, sides, value, audience);
    }
}
