package herald.formula.own;

import herald.formula.effects.ChangeLog;
import herald.formula.effects.StepRun;
import herald.formula.rulebook.OwnOrderReader;
import herald.formula.rulebook.StateExport;
import herald.formula.rulebook.TurnKeeper;
import herald.formula.state.GameState;
import herald.formula.state.PlayFault;
import herald.game.Answers;
import herald.game.Ending;
import herald.game.Form;
import herald.game.Opened;
import herald.game.Position;
import herald.game.Resolution;
import herald.game.Step;
import herald.game.Survey;
import herald.game.Wait;
import herald.game.battle.ResultLine;
import herald.game.dice.Dice;
import herald.game.order.Choice;
import herald.game.order.Likeness;
import herald.game.report.Entry;
import herald.game.report.Report;
import herald.game.report.Reporter;
import herald.game.scene.Scene;
import herald.game.table.Faults;
import herald.game.table.Tables;
import herald.game.text.PlayerId;
import herald.game.text.Reading;
import herald.kit.StepStart;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** A position of an own game. Its state never changes, since every step is played on a copy. */
final class OwnPosition implements Position {
    /**
     * The results of opening a step that are needed when it is resolved.
     *
     * @param fault the fault that stopped a {@code before} rule. Opening cannot report faults, so it is reported on resolving
     * @param explanations the explanations of the opening's changes, which belong in the step's preview and report
     * @param passedOver whether the step's {@code Only if} fails, although the engine found no other step to play
     */
    private record Opening(
            Optional<PlayFault> fault, List<StepRun.Win> wins, List<Entry> explanations, boolean passedOver) {
        static final Opening PLAIN = new Opening(Optional.empty(), List.of(), List.of(), false);
    }

    private final OwnReferee rules;
    private final GameState state;
    private final Opening opening;
    private final Map<Step, OwnOrderReader> readers = new HashMap<>();

    OwnPosition(OwnReferee rules, GameState state) {
        this(rules, state, Opening.PLAIN);
    }

    private OwnPosition(OwnReferee rules, GameState state, Opening opening) {
        this.rules = rules;
        this.state = state;
        this.opening = opening;
    }

    @Override
    public Tables export() {
        StateExport export = new StateExport(rules.book().query(state));
        boolean battles = !state.model().basis().sides().isEmpty();
        return new Tables(state.model().tables().stream()
                .filter(table -> switch (table.kind()) {
                    case ROUTES, LOOKUP -> false;
                    case BATTLES -> battles;
                    case PLAYERS, PLACES, FORCES, GAME, CHANGING -> true;
                })
                .map(export::table)
                .toList());
    }

    @Override
    public Survey survey() {
        return new OwnSurvey(rules, rules.book().query(state)).survey();
    }

    @Override
    public boolean plays(Step step) {
        try {
            return rules.steps()
                    .plays(
                            step.name(),
                            begin(step, StepStart.forTrial(step).dice()).evaluation());
        } catch (PlayFault fault) {
            // Playing the step reports the fault.
            return true;
        }
    }

    /** Begins the step's turn on a copy, and runs the {@code start} rules that are due. */
    private StepRun begin(Step step, Dice dice) {
        GameState copy = state.copy();
        new TurnKeeper(copy).begin(step.turn());
        StepRun run = rules.book().run(copy, dice);
        rules.book().playStart(run, state, step.turn());
        return run;
    }

    @Override
    public Opened open(Step step, Dice dice) {
        try {
            StepRun run = begin(step, dice);
            Reporter notices = new Reporter(ChangeLog.EVENTS, OwnBattlesStep.SECTION);
            boolean plays = rules.steps().plays(step.name(), run.evaluation());
            if (plays) {
                rules.book().playBefore(step.name(), run);
                new TurnKeeper(run.state()).noteArrivals(run.takeMoves());
            }
            if (plays && !rules.spec(step).takesOrders()) {
                new ContactFinder(rules, run.evaluation()).find(false);
                new OwnBattlesStep(rules, run, notices)
                        .announce(rules.spec(step).sheet());
            }
            run.log().explainFormulas(state);
            run.log().reportEvents(notices);
            Opening left = new Opening(Optional.empty(), run.wins(), run.log().explanations(), !plays);
            return new Opened(new OwnPosition(rules, run.state(), left), notices.report());
        } catch (PlayFault fault) {
            return new Opened(
                    new OwnPosition(rules, state, new Opening(Optional.of(fault), List.of(), List.of(), true)),
                    Report.EMPTY);
        }
    }

    @Override
    public List<Choice> choices(Step step, PlayerId player) {
        return asked(
                () -> rules.spec(step).takesOrders()
                        ? new OwnOrdersStep(rules, state, step).choices(player)
                        : List.of(),
                List.of());
    }

    @Override
    public Form ask(Step step) {
        return asked(
                () -> rules.spec(step).takesOrders()
                        ? new OwnOrdersStep(rules, state, step).form()
                        : new OwnBattleSheet(rules, rules.book().query(state)).form(),
                Form.EMPTY);
    }

    /** Returns the supplier's result, or {@code nothing} if the step is skipped or a fault occurs. Resolving reports that fault. */
    private <T> T asked(Supplier<T> question, T nothing) {
        try {
            return opening.passedOver() ? nothing : question.get();
        } catch (PlayFault fault) {
            return nothing;
        }
    }

    @Override
    public Resolution resolve(Step step, Answers answers, Dice dice, Faults faults) {
        try {
            if (opening.fault().isPresent()) {
                throw opening.fault().get();
            }
            return opening.passedOver() ? unchanged() : play(step, answers, dice, faults);
        } catch (PlayFault fault) {
            fault.report(rules.location(), faults);
            return unchanged();
        }
    }

    private Resolution unchanged() {
        return Resolution.of(new OwnPosition(rules, state), Report.EMPTY, Scene.EMPTY, List.of());
    }

    private Resolution play(Step step, Answers answers, Dice dice, Faults faults) {
        StepRun run = rules.book().run(state.copy(), dice);
        Reporter reporter = new Reporter(Reporter.ORDERS, OwnBattlesStep.SECTION, ChangeLog.EVENTS);
        OwnOrdersStep.Played played = rules.spec(step).takesOrders()
                ? new OwnOrdersStep(rules, state, step).play(run, answers, reporter, faults)
                : new OwnOrdersStep.Played(
                        new OwnBattlesStep(rules, run, reporter).resolve(answers.results(), dice, faults), List.of());
        try {
            rules.book().playAfter(step.name(), run);
            new TurnKeeper(run.state()).noteArrivals(run.takeMoves());
            new ContactFinder(rules, run.evaluation()).dropLapsed();
            run.log().explainFormulas(state);
        } catch (PlayFault fault) {
            // Ignore the fault while a battle has no result, because the rules then see a position that cannot really
            // occur.
            if (played.waits().stream().allMatch(Wait::hasDefault)) {
                fault.report(rules.location(), faults);
            }
        }
        Optional<Ending> ending = run.ending(opening.wins());
        opening.explanations().forEach(entry -> reporter.add(ChangeLog.EXPLANATIONS, entry));
        if (ending.isEmpty() && rules.stepsAfter(step).stream().limit(1).anyMatch(next -> !next.takesOrders())) {
            run.log().leaveBattlesToNotices();
        }
        run.log().report(reporter);
        Scene orders = played.arrows().isEmpty()
                ? Scene.EMPTY
                : new OwnScene(rules, rules.book().query(state)).scene().plus(List.of(), played.arrows());
        return Resolution.of(new OwnPosition(rules, run.state()), reporter.report(), orders, played.waits())
                .endingIn(ending);
    }

    @Override
    public Reading<Position> handOver(PlayerId leaver, PlayerId heir) {
        GameState copy = state.copy();
        new TurnKeeper(copy).handOver(leaver, heir, table -> true);
        return Reading.of(new OwnPosition(rules, copy));
    }

    @Override
    public Likeness likeness(Step step, PlayerId player, String line) {
        if (!rules.spec(step).takesOrders()) {
            return ResultLine.opens(line) ? Likeness.ORDER : Likeness.CHATTER;
        }
        return readers.computeIfAbsent(step, any -> new OwnOrderReader(rules.book(), state, step))
                .likeness(player, line);
    }
}
