package herald.kit;

import herald.game.Step;
import herald.game.text.PlayerId;
import java.util.List;

/** Checks whether a few plainly worded orders of one player would be legal, by resolving the step as a dry run. */
@FunctionalInterface
public interface OrderTrial {
    boolean allows(Step step, PlayerId player, List<String> orders);
}
