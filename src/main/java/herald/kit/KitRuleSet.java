package herald.kit;

import herald.game.Position;
import herald.game.Referee;
import herald.game.RuleSet;
import herald.game.Step;
import herald.game.StepSpec;
import herald.game.Survey;
import herald.game.board.Board;
import herald.game.board.Roster;
import herald.game.dice.Dice;
import herald.game.order.Likeness;
import herald.game.scene.Scene;
import herald.game.table.Faults;
import herald.game.table.Tables;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import herald.game.text.Reading;
import java.util.List;
import java.util.function.Function;

/**
 * A rule set that is built from the kit. The subclass names its parts, and the kit supplies the {@link Referee} and the
 * {@link Position} that call them.
 *
 * @param <S> the state between two steps
 * @param <X> the context in which a step is resolved
 */
public abstract class KitRuleSet<S, X extends StepContext<S, ?>> implements RuleSet {
    /** Reads a state from a set-up or an export, as {@link Referee#read} describes. */
    @FunctionalInterface
    public interface StateReader<S> {
        S read(Tables position, Step next, Faults faults);
    }

    /** Tells orders from chatter in a player's message. */
    @FunctionalInterface
    public interface OrderDetector {
        Likeness likeness(Step step, PlayerId player, String line);
    }

    private record KitReferee<S>(
            KitRuleSet<S, ?> rules, Board board, Roster roster, Function<Step, Message> titles, StateReader<S> reader)
            implements Referee {
        @Override
        public Message title(Step step) {
            return titles.apply(step);
        }

        @Override
        public Position read(Tables position, Step next, Faults faults) {
            return new KitPosition<>(rules, reader.read(position, next, faults));
        }
    }

    private final MessageKeys messages;
    private final List<Message> sections;
    private final List<StepHandler<S, X>> handlers;

    /**
     * Creates a rule set, whose name is taken from {@code messages}.
     *
     * @param sections the titles of a report's sections in reading order, with {@link Reporter#ORDERS} for the verdicts
     * @param handlers the steps of a turn in the order of play
     */
    protected KitRuleSet(MessageKeys messages, List<Message> sections, List<StepHandler<S, X>> handlers) {
        this.messages = messages;
        this.sections = List.copyOf(sections);
        this.handlers = List.copyOf(handlers);
    }

    @Override
    public final String name() {
        return messages.ruleSet();
    }

    @Override
    public final List<StepSpec> steps() {
        return handlers.stream().map(StepHandler::spec).toList();
    }

    /** Makes the result of {@link RuleSet#referee} from the parts of a set-up that has been read. */
    protected final Referee refereeOf(
            Board board, Roster roster, Function<Step, Message> titles, StateReader<S> reader) {
        return new KitReferee<>(this, board, roster, titles, reader);
    }

    /** Writes the state as tables that the {@link StateReader} reads back to the same state. */
    protected abstract Tables export(S state);

    /** Adds the standings and the records of the state. */
    protected abstract void survey(S state, SurveyBuilder survey);

    protected abstract Scene scene(S state);

    /** Creates the detector for a state. The kit calls this at most once per position, so it may index the state's names. */
    protected abstract OrderDetector orderDetector(S state, OrderTrial trial);

    /** Reads the step's orders and creates its context. It must not change {@code state}. */
    protected abstract X newContext(S state, StepStart start);

    /** Lists the kinds of order to which a house rule may add a condition. The rule set's {@link #terms} must list them too. */
    protected OrderKinds<S> orderKinds() {
        return new OrderKinds<>();
    }

    /** Returns the state with a starting position for a new player, as {@link Position#join} describes. */
    protected Reading<S> join(S state, PlayerId newcomer, Step step, Dice dice) {
        return Reading.of(state);
    }

    /** Returns the state with a departing player's side given to the heir, as {@link Position#handOver} describes. */
    protected Reading<S> handOver(S state, PlayerId leaver, PlayerId heir) {
        return Reading.refused(Message.of("common.players.no-hand-over"));
    }

    final Survey surveyOf(S state) {
        SurveyBuilder builder = new SurveyBuilder(messages);
        survey(state, builder);
        return builder.build(scene(state));
    }

    final StepLog newLog(S state) {
        return new StepLog(sections, () -> scene(state));
    }

    final StepHandler<S, X> handler(Step step) {
        return handlers.stream()
                .filter(handler -> handler.spec().name().equals(step.name()))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(name() + " has no step " + step.name()));
    }
}
