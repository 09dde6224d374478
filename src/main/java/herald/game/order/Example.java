package herald.game.order;

import herald.game.text.Message;
import java.util.List;

/**
 * A line of the players' cheat sheet.
 *
 * @param steps where it may be ordered; none means in any step of orders
 */
public record Example(String order, Message meaning, List<String> steps) {
    public boolean fits(String step) {
        return steps.isEmpty() || steps.contains(step);
    }
}
