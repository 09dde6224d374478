package herald.rules.kingdoms;

import herald.game.Answers;
import herald.game.Resolution;
import herald.game.Sent;
import herald.game.Step;
import herald.game.Wait;
import herald.game.dice.Dice;
import herald.game.order.Order;
import herald.game.order.Rivals;
import herald.game.report.Entry;
import herald.game.report.Event;
import herald.game.report.Reporter;
import herald.game.report.Verdict;
import herald.game.scene.Arrow;
import herald.game.scene.Marker;
import herald.game.scene.Scene;
import herald.game.table.Faults;
import herald.game.text.ForceId;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import herald.game.text.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;

/** One step being played: the state that it changes, the orders given, and all that it has to tell. */
final class Play {
    /** The sections of a report, after the orders. */
    enum Part {
        EVENTS,
        BATTLES,
        ACCOUNTS;

        Message title() {
            return Say.of("section", this);
        }
    }

    private final State state;
    private final Step step;
    private final Answers answers;
    private final Dice dice;
    private final Faults faults;
    private final List<Sent<Command>> orders = new ArrayList<>();
    private final SortedMap<Integer, Verdict> verdicts = new TreeMap<>();
    private final Reporter reporter =
            new Reporter(Part.BATTLES.title(), Part.EVENTS.title(), Reporter.ORDERS, Part.ACCOUNTS.title());
    private final List<Wait> waiting = new ArrayList<>();
    private final List<Marker> signs = new ArrayList<>();
    private final List<Arrow> arrows = new ArrayList<>();

    Play(State state, Step step, Answers answers, Dice dice, Faults faults) {
        this.state = state;
        this.step = step;
        this.answers = answers;
        this.dice = dice;
        this.faults = faults;
        readOrders();
    }

    /** The sheet is read twice, since an army may be given orders above the line that raises it. */
    private void readOrders() {
        Vocabulary known = Vocabulary.of(state, List.of());
        List<ForceId> raised = answers.orders().stream()
                .flatMap(order -> Phrases.raisedBy(order.text(), known).stream())
                .toList();
        Vocabulary words = Vocabulary.of(state, raised);
        for (Order order : answers.orders()) {
            faults.take(order.at(), Phrases.BOOK.read(words, order.text()))
                    .map(this::inThisStep)
                    .ifPresent(command -> {
                        Sent<Command> sent = new Sent<>(orders.size(), order, command);
                        orders.add(sent);
                        if (state.kingdom(order.player()).out()) {
                            refuse(sent, "K2", Say.of("void.out").with("player", order.player()));
                        } else if (!command.step().equals(step.name())) {
                            // It may be meant for a later step, so only its player is shown it.
                            verdicts.put(
                                    sent.number(),
                                    sent.voided("", Say.of("void.wrong-step").with("step", command.step()))
                                            .secret());
                        }
                    });
        }
    }

    /** Some words have a plain meaning in a step that is not their own. */
    private Command inThisStep(Command command) {
        if (step.name().equals(Kingdoms.RETREATS) && command instanceof Command.Move move) {
            return new Command.Retreat(move.army(), List.of(move.to()));
        }
        if (step.name().equals(Kingdoms.PLACEMENT)
                && command instanceof Command.Undertake work
                && work.work() == Work.Kind.BUILD_TOWN) {
            return new Command.Prefer(Command.Prefer.Choice.TOWN, List.of(work.place()));
        }
        return command;
    }

    State state() {
        return state;
    }

    World world() {
        return state.world();
    }

    Step step() {
        return step;
    }

    Answers answers() {
        return answers;
    }

    Dice dice() {
        return dice;
    }

    Faults faults() {
        return faults;
    }

    /** The orders of one kind that have no verdict yet. */
    <C extends Command> List<Sent<C>> pending(Class<C> kind) {
        return orders.stream()
                .filter(sent -> !verdicts.containsKey(sent.number()))
                .flatMap(sent -> sent.as(kind).stream())
                .toList();
    }

    /** Voids the orders that a test finds fault with, and returns the rest. */
    <C extends Command> List<Sent<C>> legal(
            List<Sent<C>> given, String rule, Function<Sent<C>, Optional<Message>> objection) {
        List<Sent<C>> legal = new ArrayList<>();
        for (Sent<C> sent : given) {
            objection.apply(sent).ifPresentOrElse(why -> refuse(sent, rule, why), () -> legal.add(sent));
        }
        return legal;
    }

    /** Applies {@code Second order} to orders with the same subject. */
    <C extends Command> List<Sent<C>> unrivalled(
            List<Sent<C>> legal, String rule, Function<Sent<C>, Optional<?>> subject) {
        return Rivals.settle(legal, subject, answers.secondOrder(), (sent, why) -> refuse(sent, rule, why));
    }

    /** Why the player cannot give that army orders, if he cannot. */
    Optional<Message> notHis(PlayerId player, ForceId id) {
        Optional<Army> army = state.find(id);
        return army.isEmpty()
                ? Optional.of(Say.of("void.no-army").with("army", id))
                : army.filter(found -> !found.player().equals(player))
                        .map(found ->
                                Say.of("void.not-his-army").with("army", id).with("player", found.player()));
    }

    void done(Sent<?> sent) {
        verdicts.put(sent.number(), sent.done());
    }

    void done(Sent<?> sent, String rule, Message outcome) {
        verdicts.put(sent.number(), sent.done(rule, outcome));
    }

    void fail(Sent<?> sent, String rule, Message why) {
        verdicts.put(sent.number(), sent.failed(rule, why));
    }

    void refuse(Sent<?> sent, String rule, Message why) {
        verdicts.put(sent.number(), sent.voided(rule, why));
    }

    void tell(String rule, Message message) {
        add(Part.EVENTS, Event.of(rule, message));
    }

    void headline(String rule, Message message) {
        add(Part.EVENTS, Event.of(rule, message).headline());
    }

    void add(Part part, Entry entry) {
        reporter.add(part.title(), entry);
    }

    void accounts(String name, List<List<Value>> rows, String... headings) {
        Say.table(reporter, Part.ACCOUNTS.title(), name, rows, headings);
    }

    void await(Wait wait) {
        waiting.add(wait);
    }

    void draw(Arrow arrow) {
        arrows.add(arrow);
    }

    void draw(Marker sign) {
        signs.add(sign);
    }

    /** Takes an army out of the game. */
    void destroy(Army army, String rule, Message why) {
        state.remove(army.id());
        headline(rule, why.with("army", army.id()).with("player", army.player()).with("place", army.place()));
    }

    /** Ends the step. Its arrows and signs, if it has any, are drawn on the scene given. */
    Resolution resolution(Scene under) {
        verdicts.values().forEach(reporter::add);
        return Resolution.of(
                new KingdomsPosition(state, List.of()),
                reporter.report(),
                signs.isEmpty() && arrows.isEmpty() ? Scene.EMPTY : under.plus(signs, arrows),
                waiting);
    }
}
