package herald.rules.crusade;

import herald.game.Answers;
import herald.game.Sent;
import herald.game.dice.Dice;
import herald.game.order.Rivals;
import herald.game.report.Entry;
import herald.game.report.Report;
import herald.game.report.Reporter;
import herald.game.report.Verdict;
import herald.game.scene.Arrow;
import herald.game.scene.Marker;
import herald.game.scene.Scene;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** A step while it is being resolved: the working state, the dice, and what there is to tell. */
final class Play {
    /** The sections of a report after the orders, in their order. */
    enum Part {
        EVENTS,
        PREPARATION,
        BATTLES,
        RETREATS,
        RESOLUTION,
        ACCOUNTS;

        Message title() {
            return Say.of("section", this);
        }
    }

    private final State state;
    private final Dice dice;
    private final Answers answers;
    private final Books books;
    private final Reporter reporter =
            new Reporter(Stream.of(Part.values()).map(Part::title).toArray(Message[]::new));
    private final SortedMap<Integer, Verdict> verdicts = new TreeMap<>();
    private final List<Arrow> arrows = new ArrayList<>();

    Play(State state, Dice dice, Answers answers) {
        this.state = state;
        this.dice = dice;
        this.answers = answers;
        this.books = new Books(state);
    }

    State state() {
        return state;
    }

    Realm realm() {
        return state.realm();
    }

    Dice dice() {
        return dice;
    }

    Answers answers() {
        return answers;
    }

    Books books() {
        return books;
    }

    int number(Numbers.Key key) {
        return realm().number(key);
    }

    /** Gives an order its verdict, in place of any that it had. Verdicts are listed in the order of the orders. */
    void judge(Sent<?> sent, Verdict verdict) {
        verdicts.put(sent.number(), verdict);
    }

    /** The orders that stand under the setting {@code Second order}; the others are given their verdicts. */
    <C extends Command> List<Sent<C>> withoutRivals(List<Sent<C>> orders, Function<Sent<C>, Optional<?>> subject) {
        return Rivals.settle(orders, subject, answers.secondOrder(), (sent, why) -> judge(sent, sent.voided("", why)));
    }

    /** An edge that is named too early may be meant for a blind deployment, so it is kept private. */
    static Verdict outOfStep(Sent<Command> sent) {
        Verdict verdict = sent.voided("", Say.of("void.out-of-step"));
        return sent.command() instanceof Command.Deploy ? verdict.secret() : verdict;
    }

    /** The void verdict, unless the sender may give orders to that leader or city. */
    Optional<Verdict> unlessHis(Sent<?> sent, Party party, String rule) {
        PlayerId player = sent.player();
        Optional<Host> host = state.find(party);
        if (host.filter(one -> one.belongsTo(player) && one.isFree()).isPresent()) {
            return Optional.empty();
        }
        String key = host.isEmpty()
                ? (party instanceof Party.OfCity ? "void.no-city" : "void.never-hired")
                : host.get().belongsTo(player) ? "void.prisoner" : "void.not-his";
        return Optional.of(
                sent.voided(rule, Say.of(key).with("name", party.name()).with("player", player)));
    }

    void tell(Part part, Entry entry) {
        reporter.add(part.title(), entry);
    }

    void draw(Arrow arrow) {
        arrows.add(arrow);
    }

    Report report() {
        Reporter closing = new Reporter();
        books.statement().ifPresent(accounts -> closing.add(Part.ACCOUNTS.title(), accounts));
        Reporter opening = new Reporter();
        verdicts.values().forEach(opening::add);
        return opening.report().plus(reporter.report()).plus(closing.report());
    }

    /** The step's marches or retreats, and the battles that they bring about, on the map as it was. */
    Scene drawnOn(State before) {
        List<Marker> battles = state.fronts().stream()
                .filter(front -> before.front(front.place()).isEmpty())
                .map(Scenes::battle)
                .toList();
        return arrows.isEmpty() ? Scene.EMPTY : new Scenes(before).scene().plus(battles, arrows);
    }
}
