package herald.formula.house;

import herald.formula.effects.StepRun;
import herald.formula.rulebook.TurnKeeper;
import herald.formula.state.GameState;
import herald.formula.state.PlayFault;
import herald.game.Answers;
import herald.game.Ending;
import herald.game.Form;
import herald.game.GivenOrder;
import herald.game.Opened;
import herald.game.Position;
import herald.game.Resolution;
import herald.game.Step;
import herald.game.Survey;
import herald.game.dice.Dice;
import herald.game.order.Choice;
import herald.game.order.Likeness;
import herald.game.report.Reporter;
import herald.game.table.Faults;
import herald.game.table.Tables;
import herald.game.text.PlayerId;
import herald.game.text.Reading;
import herald.game.text.Value;
import herald.game.text.Words;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A built-in game's position together with the state of its house rules. Neither changes, since steps are played on copies. */
final class HousePosition implements Position {
    /**
     * The results of opening a step that are needed when it is resolved.
     *
     * @param faults the faults of the {@code before} rules. Opening cannot report faults, so they are reported on resolving
     */
    private record Opening(Faults faults, List<StepRun.Win> wins) {}

    private final HouseReferee rules;
    private final Position game;
    private final GameState state;
    private final Opening opening;
    private final Map<Step, HouseOrders> orders = new HashMap<>();

    HousePosition(HouseReferee rules, Position game, GameState state) {
        this(rules, game, state, new Opening(new Faults(), List.of()));
    }

    private HousePosition(HouseReferee rules, Position game, GameState state, Opening opening) {
        this.rules = rules;
        this.game = game;
        this.state = state;
        this.opening = opening;
    }

    @Override
    public Tables export() {
        return new HouseExport(rules.builtIn(), rules.book().query(state)).with(game.export());
    }

    @Override
    public Survey survey() {
        return new HouseSurvey(
                        rules.builtIn(), rules.book().goals(), rules.book().query(state))
                .with(game.survey());
    }

    @Override
    public boolean plays(Step step) {
        return game.plays(step);
    }

    /** Opens the step. The house rules run first, so that the game's notices describe the position after their changes. */
    @Override
    public Opened open(Step step, Dice dice) {
        GameState begun = state.copy();
        new TurnKeeper(begun).begin(step.turn());
        StepRun run = rules.book().run(begun.copy(), dice);
        Faults faults = new Faults();
        Position edited = game;
        try {
            rules.book().playStart(run, state, step.turn());
            rules.book().playBefore(step.name(), run);
            edited = rules.edit(game, begun, run, step, faults);
            run.log().explainFormulas(state);
        } catch (PlayFault fault) {
            fault.report(rules.location(), faults);
        }
        Opened opened = edited.open(step, dice);
        rules.builtIn().update(run.state(), opened.position().export(), List.of());
        Reporter notices = new Reporter();
        run.log().report(notices);
        if (HouseBattles.isOfBattles(rules.spec(step))) {
            rules.declared().announce(run, rules.spec(step).sheet(), notices);
        }
        return new Opened(
                new HousePosition(rules, opened.position(), run.state(), new Opening(faults, run.wins())),
                notices.report().plus(opened.notices()));
    }

    private Optional<HouseOrders> ordersOf(Step step) {
        return rules.spec(step).takesOrders()
                ? Optional.of(orders.computeIfAbsent(step, any -> new HouseOrders(rules, game, state, step)))
                : Optional.empty();
    }

    @Override
    public List<Choice> choices(Step step, PlayerId player) {
        return ordersOf(step).map(found -> found.choices(player)).orElseGet(() -> game.choices(step, player));
    }

    @Override
    public Form ask(Step step) {
        return ordersOf(step).map(HouseOrders::form).orElseGet(() -> resultsForm(step));
    }

    /** Builds the results form. Declared battles come first, because the first row that matches one is taken as its result. */
    private Form resultsForm(Step step) {
        Form form = game.ask(step);
        List<Value> hints = Collections.nCopies(form.hints().size(), Words.NONE);
        Stream<Form.Line> declared = rules.declared().lines(rules.book().query(state)).stream()
                .map(line -> new Form.Line(line.player(), hints, line.draft(), line.fields()));
        return new Form(
                form.hints(), Stream.concat(declared, form.lines().stream()).toList());
    }

    @Override
    public Likeness likeness(Step step, PlayerId player, String line) {
        return ordersOf(step)
                .map(found -> found.likeness(player, line))
                .orElseGet(() -> game.likeness(step, player, line));
    }

    @Override
    public boolean readsAddedColumn(Step step, String heading) {
        return game.readsAddedColumn(step, heading);
    }

    @Override
    public Resolution resolve(Step step, Answers answers, Dice dice, Faults faults) {
        return resolveOnly(order -> true, step, answers, dice, faults);
    }

    @Override
    public Resolution resolveOnly(
            Predicate<GivenOrder> admitted, Step step, Answers answers, Dice dice, Faults faults) {
        faults.addAll(opening.faults());
        StepRun run = rules.book().run(state.copy(), dice);
        HousePlay play = ordersOf(step)
                .map(found -> found.start(answers, run, faults))
                .orElseGet(() -> new HouseBattles(rules, game, step, answers, run, faults));
        Resolution played = play.builtIn(admitted, dice);
        rules.builtIn()
                .update(run.state(), played.after().export(), played.orders().arrows());
        GameState afterTheGame = run.state().copy();
        try {
            Reporter reporter = new Reporter();
            Resolution all = play.own(played, reporter, dice);
            rules.book().playAfter(step.name(), run);
            Position edited = rules.edit(played.after(), afterTheGame, run, rules.following(step), faults);
            run.log().explainFormulas(state);
            Optional<Ending> ending = Optional.ofNullable(played.ending()).or(() -> run.ending(opening.wins()));
            run.log().report(reporter);
            return all.leadingTo(new HousePosition(rules, edited, run.state()))
                    .reporting(reporter.report())
                    .endingIn(ending);
        } catch (PlayFault fault) {
            fault.report(rules.location(), faults);
            return played.leadingTo(new HousePosition(rules, played.after(), afterTheGame));
        }
    }

    @Override
    public Reading<Position> join(PlayerId newcomer, Step step, Dice dice) {
        return game.join(newcomer, step, dice).map(joined -> over(joined, state.copy()));
    }

    @Override
    public Reading<Position> handOver(PlayerId leaver, PlayerId heir) {
        GameState copy = state.copy();
        new TurnKeeper(copy).handOver(leaver, heir, rules.builtIn()::isOwn);
        return game.handOver(leaver, heir).map(handed -> over(handed, copy));
    }

    private Position over(Position changed, GameState copy) {
        rules.builtIn().update(copy, changed.export(), List.of());
        return new HousePosition(rules, changed, copy);
    }
}
