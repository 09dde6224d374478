package herald.formula.house;

import herald.formula.effects.StepRun;
import herald.formula.language.Evaluation;
import herald.formula.rulebook.OrderChoices;
import herald.formula.rulebook.OwnOrder;
import herald.formula.rulebook.OwnOrderReader;
import herald.formula.rulebook.OwnOrders;
import herald.formula.state.GameModel;
import herald.formula.state.GameRow;
import herald.formula.state.GameState;
import herald.formula.state.PlayFault;
import herald.game.Answers;
import herald.game.Form;
import herald.game.GivenOrder;
import herald.game.Position;
import herald.game.Resolution;
import herald.game.Sent;
import herald.game.Step;
import herald.game.Wait;
import herald.game.dice.Dice;
import herald.game.order.Choice;
import herald.game.order.Likeness;
import herald.game.order.Order;
import herald.game.report.Report;
import herald.game.report.Reporter;
import herald.game.report.Verdict;
import herald.game.report.Viewer;
import herald.game.scene.Arrow;
import herald.game.scene.Scene;
import herald.game.table.Common;
import herald.game.table.Faults;
import herald.game.table.Location;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import herald.game.text.Value;
import herald.game.text.Words;
import herald.kit.StepStart;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One step of orders, in which players may give the game's orders and the moderator's own. */
final class HouseOrders {
    private final HouseReferee rules;
    private final Position game;
    private final GameState state;
    private final Step step;
    private final OrderSorter sorter;
    private final Map<PlayerId, List<Choice>> ownChoices = new HashMap<>();

    HouseOrders(HouseReferee rules, Position game, GameState state, Step step) {
        this.rules = rules;
        this.game = game;
        this.state = state;
        this.step = step;
        this.sorter = new OrderSorter(rules.book(), game, state, step);
    }

    Likeness likeness(PlayerId player, String line) {
        return sorter.likeness(player, line);
    }

    List<Choice> choices(PlayerId player) {
        List<Choice> builtIn = game.choices(step, player);
        Set<String> forbidden =
                forbidden(player, builtIn.stream().map(Choice::order).toList());
        return Stream.concat(
                        builtIn.stream().filter(choice -> !forbidden.contains(choice.order())),
                        ownChoices(player).stream())
                .toList();
    }

    private List<Choice> ownChoices(PlayerId player) {
        return ownChoices.computeIfAbsent(player, any -> OrderChoices.of(rules.book(), state, step.name(), player));
    }

    /** Returns the offered orders that a guard forbids. The game only parses the orders for the guards, and plays none of them. */
    private Set<String> forbidden(PlayerId player, List<String> offers) {
        Set<String> forbidden = new HashSet<>();
        if (rules.guards().anyIn(step) && !offers.isEmpty()) {
            Evaluation evaluation = rules.book().query(state);
            List<Order> lines = offers.stream()
                    .distinct()
                    .map(offer -> new Order(player, offer, Location.ofFile(""), null))
                    .toList();
            Predicate<GivenOrder> noting = order -> {
                if (rules.guards().plainlyForbids(order, step, evaluation)) {
                    forbidden.add(order.line().text());
                }
                return false;
            };
            game.resolveOnly(
                    noting,
                    step,
                    with(Answers.NONE, lines),
                    StepStart.forTrial(step).dice(),
                    new Faults());
        }
        return forbidden;
    }

    /**
     * Returns the game's form without the orders that house rules forbid. After each player's lines it adds one line for each subject of
     * his own orders.
     */
    Form form() {
        Form form = game.ask(step);
        List<Form.Line> lines = new ArrayList<>(form.lines());
        for (PlayerId player : rules.roster().playing()) {
            List<String> offers = form.seenBy(Viewer.of(player)).lines().stream()
                    .flatMap(line -> line.fields().stream())
                    .flatMap(field -> field.offers().stream())
                    .toList();
            Set<String> forbidden = forbidden(player, offers);
            lines.replaceAll(line -> player.equals(line.player()) ? without(line, forbidden) : line);
            int last = lines.stream()
                    .map(line -> player.equals(line.player()))
                    .toList()
                    .lastIndexOf(true);
            lines.addAll(
                    last < 0 ? lines.size() : last + 1,
                    ownLines(player, form.hints().size()));
        }
        return new Form(form.hints(), List.copyOf(lines));
    }

    private static Form.Line without(Form.Line line, Set<String> forbidden) {
        List<Form.Field> fields = line.fields().stream()
                .map(field -> new Form.Field(
                        field.column(),
                        field.text(),
                        field.offers().stream()
                                .filter(offer -> !forbidden.contains(offer))
                                .toList()))
                .toList();
        return new Form.Line(line.player(), line.hints(), line.draft(), fields);
    }

    private List<Form.Line> ownLines(PlayerId player, int hints) {
        List<Choice> choices = ownChoices(player);
        return choices.stream()
                .map(Choice::subject)
                .distinct()
                .map(subject -> Form.Line.order(
                        player,
                        IntStream.range(0, hints)
                                .<Value>mapToObj(i -> i == 0
                                        ? Message.of("house.form.subject").with("subject", subject)
                                        : Words.NONE)
                                .toList(),
                        "",
                        Choice.orders(choices, subject)))
                .toList();
    }

    private static Answers with(Answers answers, List<Order> orders) {
        return new Answers(orders, answers.done(), answers.heardFrom(), answers.results(), answers.secondOrder());
    }

    /** Starts to play the players' answers on the run's copy of this step's state. */
    HousePlay start(Answers answers, StepRun run, Faults faults) {
        return new Play(answers, sorter.sort(answers.orders()), run, faults);
    }

    /** Plays one set of answers: first the built-in game's orders, and then the own orders. */
    private final class Play implements HousePlay {
        private final Answers answers;
        private final OrderSorter.Sorted lines;
        private final StepRun run;
        private final Faults faults;

        private Play(Answers answers, OrderSorter.Sorted lines, StepRun run, Faults faults) {
            this.answers = answers;
            this.lines = lines;
            this.run = run;
            this.faults = faults;
        }

        @Override
        public Resolution builtIn(Predicate<GivenOrder> admitted, Dice dice) {
            Answers builtIn = with(answers, lines.builtIn());
            List<OrderGuards.Refusal> refusals = new ArrayList<>();
            Resolution played = game.resolveOnly(
                    order -> admitted.test(order) && passes(order, refusals), step, builtIn, dice, faults);
            // A voided order still answers its decision and keeps its secrecy. Only the game knows those two things, so
            // the step is resolved again without the guards.
            Resolution unguarded = refusals.isEmpty()
                    ? played
                    : game.resolve(step, builtIn, StepStart.forTrial(step).dice(), new Faults());
            Reporter voided = new Reporter();
            refusals.forEach(refusal -> voided.add(verdict(refusal, unguarded.report())));
            return played.reporting(voided.report()).waitingFor(withOwnWaits(unguarded.waiting()));
        }

        private boolean passes(GivenOrder order, List<OrderGuards.Refusal> refusals) {
            try {
                Optional<OrderGuards.Refusal> refusal = rules.guards().judge(order, step, run);
                refusal.ifPresent(refusals::add);
                return refusal.isEmpty();
            } catch (PlayFault fault) {
                fault.report(rules.location(), faults);
                return true;
            }
        }

        /**
         * Adds waits for own orders. If an own order names this step, the step waits for every player who could give an own order, or it
         * would close before he had the chance.
         */
        private List<Wait> withOwnWaits(List<Wait> waits) {
            if (rules.book().ordersOf(step.name()).stream()
                    .allMatch(order -> order.steps().isEmpty())) {
                return waits;
            }
            Stream<Wait> own = rules.roster().playing().stream()
                    .filter(player -> !answers.heardFrom().contains(player)
                            && waits.stream().noneMatch(wait -> wait.players().contains(player)))
                    .filter(player -> isInPlay(player) && !ownChoices(player).isEmpty())
                    .map(Wait::forOrders);
            return Stream.concat(waits.stream(), own).toList();
        }

        @Override
        public Resolution own(Resolution played, Reporter reporter, Dice dice) {
            if (lines.own().isEmpty()) {
                return played;
            }
            List<Sent<OwnOrder>> sent =
                    new OwnOrderReader(rules.book(), withNewForces(), step).read(with(answers, lines.own()), faults);
            OwnOrders orders = new OwnOrders(rules.book(), run, sent, answers.secondOrder());
            orders.play(step.name(), player -> true);
            orders.verdicts().forEach(reporter::add);
            List<Arrow> arrows = orders.arrows();
            Scene under = played.orders().equals(Scene.EMPTY) && !arrows.isEmpty()
                    ? game.survey().scene()
                    : played.orders();
            return played.showing(under.plus(List.of(), arrows));
        }

        /**
         * Returns the step's opening state plus the forces that the game has just raised. An own order may name a new force, and is void if
         * it names one that has just been lost.
         */
        private GameState withNewForces() {
            GameState known = state.copy();
            for (GameRow force : run.state().rows(known.model().forces())) {
                if (!state.has(force) && known.find(force.table(), force.text()).isEmpty()) {
                    GameRow raised = known.create(force.table(), force.text());
                    Stream.of(Common.PLAYER, Common.PLACE)
                            .forEach(column ->
                                    known.set(raised, column, run.state().get(force, column)));
                }
            }
            return known;
        }
    }

    private boolean isInPlay(PlayerId player) {
        GameModel model = state.model();
        GameRow row = state.find(model.players(), player.name()).orElseThrow();
        return Stream.of(model.forces(), model.places())
                .anyMatch(table -> !state.referring(table.column(Common.PLAYER), row)
                        .items()
                        .isEmpty());
    }

    /** Builds the verdict for a refused order, with the wording and the audience that the game would have given the order. */
    private static Verdict verdict(OrderGuards.Refusal refusal, Report unguarded) {
        GivenOrder order = refusal.order();
        List<Verdict> ofLine = unguarded.all(Verdict.class).stream()
                .filter(verdict -> verdict.player().equals(order.line().player())
                        && verdict.typed().equals(order.line().text()))
                .toList();
        boolean open = refusal.failure().audience().everyone()
                && !ofLine.isEmpty()
                && ofLine.stream().allMatch(verdict -> verdict.audience().everyone());
        Value reading = order.reading();
        if (order.reading().key().equals("common.order.unread")) {
            reading = ofLine.size() == 1
                    ? ofLine.get(0).reading()
                    : Message.of("house.order")
                            .with("id", order.kind().ids().get(0))
                            .with("parts", Listing.commas(order.values()));
        }
        Verdict voided = Verdict.voided(
                order.line(), reading, refusal.rule(), refusal.failure().why());
        return open ? voided : voided.secret();
    }
}
