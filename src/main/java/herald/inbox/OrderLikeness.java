package herald.inbox;

import herald.engine.OrderRows;
import herald.game.Answers;
import herald.game.battle.ResultLine;
import herald.game.dice.Dice;
import herald.game.dice.HandDice;
import herald.game.dice.Secret;
import herald.game.order.Likeness;
import herald.game.order.Order;
import herald.game.report.Verdict;
import herald.game.table.Faults;
import herald.game.table.Location;
import herald.game.table.Settings;
import herald.game.text.PlayerId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Distinguishes orders and results from chatter. Answers are cached, because each line is tested several times. */
final class OrderLikeness {
    private static final int LONGEST_LINE = 2000;
    private static final Pattern ABOUT_A_RESULT = Pattern.compile("(?i)\\b(winner|won|lost|losses)\\b");

    private final ImportContext context;
    private final Map<PlayerLine, Likeness> known = new HashMap<>();

    private record PlayerLine(PlayerId player, String text) {}

    OrderLikeness(ImportContext context) {
        this.context = context;
    }

    static boolean isTooLong(String line) {
        return line.length() > LONGEST_LINE;
    }

    /**
     * Says how much a line looks like an order or a result.
     *
     * @param speaker null if unknown, in which case a line that is nearly an order is tried for each player
     */
    Likeness of(String text, @Nullable PlayerId speaker) {
        if (isTooLong(text)) {
            return Likeness.NEARLY;
        }
        if (!context.spec().takesOrders()) {
            return ResultLine.opens(text)
                    ? Likeness.ORDER
                    : ABOUT_A_RESULT.matcher(text).find() ? Likeness.NEARLY : Likeness.CHATTER;
        }
        if (OrderRows.saysDone(text) || OrderRows.cancels(text)) {
            return Likeness.ORDER;
        }

        for (PlayerId player : speaker == null ? context.handles().everyone() : List.of(speaker)) {
            Likeness likeness = known.computeIfAbsent(
                    new PlayerLine(player, text), line -> context.position().likeness(context.step(), player, text));
            if (likeness != Likeness.NEARLY) {
                return likeness;
            }
        }
        return Likeness.NEARLY;
    }

    /** Returns the lines that would be legal orders for the player. If two exclude each other, the first counts. */
    List<String> legal(List<String> lines, PlayerId player) {
        Location nowhere = Location.ofFile("");
        List<Order> orders = lines.stream()
                .filter(line -> !OrderRows.saysDone(line) && !OrderRows.cancels(line))
                .filter(line -> of(line, player) == Likeness.ORDER)
                .map(line -> new Order(player, line, nowhere, null))
                .toList();
        if (orders.isEmpty() || !context.spec().takesOrders()) {
            return List.of();
        }
        Answers trial = new Answers(orders, Set.of(), Set.of(player), List.of(), Settings.SecondOrder.FIRST_COUNTS);
        // The trial uses a dummy secret, so that it reveals none of the step's real dice.
        Faults ignored = new Faults();
        Dice dice = new Dice(context.step().name(), new Secret("trial"), HandDice.NONE, ignored);
        List<String> played =
                context.position().resolve(context.step(), trial, dice, ignored).report().all(Verdict.class).stream()
                        .filter(verdict -> verdict.status() != Verdict.Status.VOID
                                && !verdict.typed().isEmpty())
                        .map(Verdict::typed)
                        .toList();
        return lines.stream()
                .filter(line -> played.stream().anyMatch(line::contains))
                .toList();
    }
}
