package herald.game.order;

import herald.game.text.Message;
import java.util.List;

/**
 * A line of the players' cheat sheet.
 *
 * @param steps the steps in which the order may be given; empty means any step that takes orders
 */
public record Example(String order, Message meaning, List<String> steps) {
    public boolean fits(String step) {
        return steps.isEmpty() || steps.contains(step);
    }
}
