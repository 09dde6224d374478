package herald.rules.crusade;

import herald.game.Answers;
import herald.game.Ending;
import herald.game.Form;
import herald.game.Opened;
import herald.game.Position;
import herald.game.Resolution;
import herald.game.Sent;
import herald.game.Step;
import herald.game.Survey;
import herald.game.Wait;
import herald.game.dice.Dice;
import herald.game.order.Likeness;
import herald.game.table.Faults;
import herald.game.table.Tables;
import herald.game.text.PlayerId;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A crusade between two steps. Its state is never changed: each step is played on a copy. */
final class CrusadePosition implements Position {
    private final State state;
    private @Nullable Vocabulary vocabulary;

    CrusadePosition(State state) {
        this.state = state;
    }

    @Override
    public Tables export() {
        return new PositionWriter(state).tables();
    }

    @Override
    public Survey survey() {
        Standings standings = new Standings(state);
        return new Survey(standings.figures(), standings.records(), new Scenes(state).scene());
    }

    @Override
    public Opened open(Step step, Dice dice) {
        return new Opened(this, new Notices(state).of(step));
    }

    @Override
    public Form ask(Step step) {
        return new Forms(state).of(step);
    }

    @Override
    public Resolution resolve(Step step, Answers answers, Dice dice, Faults faults) {
        Play play = new Play(state.copy(), dice, answers);
        List<Sent<Command>> orders = vocabulary().read(answers.orders(), faults);
        List<Wait> waiting = switch (step.name()) {
            case Crusade.ORDERS -> new OrdersStep(play).resolve(orders);
            case Crusade.PREPARATION -> new PreparationStep(play).resolve(orders);
            case Crusade.BATTLES -> new BattlesStep(play, faults).resolve();
            default -> new RetreatsStep(play).resolve(orders);
        };
        Optional<Ending> ending = step.name().equals(Crusade.RETREATS) ? new TurnEnd(play).resolve() : Optional.empty();
        return Resolution.of(new CrusadePosition(play.state()), play.report(), play.drawnOn(state), waiting)
                .endingIn(ending);
    }

    @Override
    public Likeness likeness(Step step, PlayerId player, String line) {
        return Phrases.BOOK.likeness(vocabulary(), line);
    }

    private Vocabulary vocabulary() {
        if (vocabulary == null) {
            vocabulary = Vocabulary.of(
                    state.realm(), state.leaders().stream().map(Leader::id).toList());
        }
        return vocabulary;
    }
}
