package herald.formula.rulebook;

import herald.formula.state.GameState;
import herald.formula.state.PlayFault;
import herald.game.Answers;
import herald.game.Sent;
import herald.game.Step;
import herald.game.order.Likeness;
import herald.game.order.Order;
import herald.game.report.Verdict;
import herald.game.table.Faults;
import herald.game.table.Location;
import herald.game.table.Settings;
import herald.game.text.PlayerId;
import herald.kit.OrderReader;
import herald.kit.OrderTrial;
import herald.kit.StepStart;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads the own orders of one step in one state. */
public final class OwnOrderReader {
    private final Rulebook book;
    private final GameState state;
    private final Step step;
    private final OwnVocabulary vocabulary;
    private final OrderReader<OwnVocabulary, OwnOrder> reader;
    private final Map<List<?>, Boolean> trials = new HashMap<>();

    public OwnOrderReader(Rulebook book, GameState state, Step step) {
        this.book = book;
        this.state = state;
        this.step = step;
        this.vocabulary = new OwnVocabulary(state, book.ordersOf(step.name()));
        this.reader = new OrderReader<>(
                book.phrasebook(step.name()), vocabulary, (any, player, lines) -> allows(player, lines));
    }

    /** Reads and numbers the orders. One that cannot be read is a fault. */
    public List<Sent<OwnOrder>> read(Answers answers, Faults faults) {
        return read(answers, faults, (any, player, lines) -> allows(player, lines));
    }

    private List<Sent<OwnOrder>> read(Answers answers, Faults faults, OrderTrial trial) {
        StepStart blank = StepStart.forTrial(step);
        return OrderReader.read(
                book.phrasebook(step.name()),
                vocabulary,
                new StepStart(step, answers, blank.dice(), faults, blank.log(), trial, blank.admitted()));
    }

    public Likeness likeness(PlayerId player, String line) {
        return reader.likeness(step, player, line);
    }

    /** Whether the plain orders are legal when played on a copy of the state. The reader uses this to choose between guesses. */
    private boolean allows(PlayerId player, List<String> lines) {
        return trials.computeIfAbsent(List.of(player, lines), key -> {
            List<Order> orders = lines.stream()
                    .map(line -> new Order(player, line, Location.ofFile(""), null))
                    .toList();
            Answers answers =
                    new Answers(orders, Set.of(), Set.of(player), List.of(), Settings.SecondOrder.LAST_COUNTS);
            StepStart trial = StepStart.forTrial(step);
            List<Sent<OwnOrder>> sent = read(answers, trial.faults(), trial.trial());
            try {
                OwnOrders played =
                        new OwnOrders(book, book.run(state.copy(), trial.dice()), sent, answers.secondOrder());
                played.play(step.name(), any -> true);
                return !trial.faults().any()
                        && played.verdicts().stream().noneMatch(verdict -> verdict.status() == Verdict.Status.VOID);
            } catch (PlayFault fault) {
                // Treat the order as legal; the fault is reported when the order is really played.
                return true;
            }
        });
    }
}
