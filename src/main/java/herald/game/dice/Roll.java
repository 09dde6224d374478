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
    public boolean byHand() {
        return input.isEmpty();
    }
}
