package herald.publish.site;

import herald.engine.history.ClosedStep;
import herald.game.Step;
import herald.game.text.Message;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Divides a campaign into ranges of five turns, which begin at turn 1, 6, 11 and so on. Histories, the search index and
 * the rolls have a file for each range, so that a new step rewrites only the last file and no page grows without end.
 */
final class TurnRange {
    private static final int TURNS = 5;

    private TurnRange() {}

    /** Groups the items by the first turn of their step's range. */
    static <T> NavigableMap<Integer, List<T>> group(List<T> items, Function<T, ClosedStep> step) {
        return items.stream()
                .collect(Collectors.groupingBy(
                        item -> firstTurnOf(step.apply(item).step()), TreeMap::new, Collectors.toList()));
    }

    static int firstTurnOf(Step step) {
        return Math.floorDiv(step.turn() - 1, TURNS) * TURNS + 1;
    }

    /** Returns the range as it appears in file names, such as {@code turns-6-10}. */
    static String slug(int firstTurn) {
        return "turns-" + firstTurn + "-" + (firstTurn + TURNS - 1);
    }

    static Message title(int firstTurn) {
        return Message.of("site.volume").with("first", firstTurn).with("last", firstTurn + TURNS - 1);
    }
}
