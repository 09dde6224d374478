package herald.formula.rulebook;

import herald.formula.effects.EffectSummary;
import herald.formula.effects.StepRun;
import herald.formula.language.Evaluation;
import herald.formula.language.FormulaCompiler;
import herald.formula.language.RuleInvocation;
import herald.formula.state.ColumnsSheet;
import herald.formula.state.GameBasis;
import herald.formula.state.GameModel;
import herald.formula.state.GameModelReader;
import herald.formula.state.GameRow;
import herald.formula.state.GameState;
import herald.game.OwnRule;
import herald.game.Setup;
import herald.game.StepSpec;
import herald.game.dice.Dice;
import herald.game.order.Phrasebook;
import herald.game.report.Audience;
import herald.game.table.Cell;
import herald.game.table.Faults;
import herald.game.table.Row;
import herald.game.table.TableSpec;
import herald.game.text.Message;
import herald.game.text.Spelling;
import herald.game.text.Words;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The sheets Columns, Orders and Rules as they stand in one turn, checked and ready to play. */
public final class Rulebook {
    private final FormulaCompiler compiler;
    private final List<OrderRule> orders;
    private final List<TimedRule> rules;
    private final List<OwnRule> listed;
    private final VictoryGoals goals;
    private final Map<String, Phrasebook<OwnVocabulary, OwnOrder>> phrasebooks = new ConcurrentHashMap<>();

    /** Compiles the three sheets, and reports every mistake in them. */
    public Rulebook(Setup setup, GameBasis basis, List<StepSpec> steps, Faults faults) {
        List<Row> listings = setup.rows(ColumnsSheet.SPEC).stream()
                .filter(row -> namesTable(row, basis, faults))
                .toList();
        compiler = new FormulaCompiler(GameModelReader.read(setup, basis, listings, faults), faults);
        RulesSheetReader rulesSheet = new RulesSheetReader(compiler, steps, setup.rows(RuleSheets.RULES));
        orders = new OrdersSheetReader(compiler, rulesSheet.library(), steps).read(setup.rows(RuleSheets.ORDERS));
        rules = rulesSheet.timedRules();
        rulesSheet.checkUnused();
        goals = new VictoryGoals(model(), faults.any() ? List.of() : rulesSheet.timedSources());
        listed = Stream.concat(
                        orders.stream().map(OrderRule::about),
                        setup.rows(RuleSheets.RULES).stream().map(RulesSheetReader::about))
                .toList();
    }

    /** Checks a listing's table name. A singular such as "Player" for "Players" is reported, or it would silently create a new table. */
    private static boolean namesTable(Row listing, GameBasis basis, Faults faults) {
        Cell name = listing.cell(ColumnsSheet.TABLE);
        Optional<String> meant = basis.builtIn().stream()
                .map(TableSpec::name)
                .filter(table -> Spelling.same(table, name.text() + "s"))
                .findFirst();
        if (meant.isPresent() || !RuleSheets.isUsableName(name.text())) {
            faults.add(
                    name.at(),
                    Message.of("formula.column.table").with("text", name.text()).with("guess", meant.map(Words::new)));
        }
        return meant.isEmpty() && RuleSheets.isUsableName(name.text());
    }

    public GameModel model() {
        return compiler.model();
    }

    /** The compiler of this set-up, for a game that has formulas of its own. */
    public FormulaCompiler compiler() {
        return compiler;
    }

    public List<OwnRule> ownRules() {
        return listed;
    }

    public VictoryGoals goals() {
        return goals;
    }

    /** Whether a rule that runs before or after a step may remove a force. */
    public boolean removesForces() {
        return rules.stream()
                .anyMatch(rule -> !rule.step().isEmpty() && rule.summary().has(EffectSummary.Action.REMOVES_FORCE));
    }

    /** The rules that are run for each battle's result. */
    public List<OwnRule> battleRules() {
        return rules.stream()
                .filter(rule -> rule.when() == TimedRule.When.EACH_BATTLE)
                .map(TimedRule::about)
                .toList();
    }

    /** The orders that may be given in that step, in the order in which they are played. */
    public List<OrderRule> ordersOf(String step) {
        return orders.stream()
                .filter(order -> order.isFor(step) && !order.phrases().isEmpty())
                .toList();
    }

    public boolean hasOrders() {
        return orders.stream().anyMatch(order -> !order.phrases().isEmpty());
    }

    /** Whether the line contains all the significant words of one of the phrases, in any order and among any other words. */
    public boolean isWordedAsOrder(String line) {
        List<String> words = Spelling.words(line);
        return orders.stream().flatMap(order -> order.phrases().stream()).anyMatch(phrase -> phrase.isAmong(words));
    }

    Phrasebook<OwnVocabulary, OwnOrder> phrasebook(String step) {
        return phrasebooks.computeIfAbsent(step, any -> OwnPhrasebooks.of(orders, step, model()));
    }

    /** Creates an evaluation for formulas that roll no dice, such as those of a survey. */
    public Evaluation query(GameState state) {
        return new Evaluation(state, compiler.columns(), null);
    }

    /** Starts to play on a state, which is changed in place. */
    public StepRun run(GameState state, Dice dice) {
        return new StepRun(state, compiler.columns(), dice);
    }

    /**
     * Runs the {@code start} rules that are due when a step opens: all of them before the first step, and afterwards those that come into
     * force in the step's turn.
     *
     * @param before the position after the previous step
     */
    public void playStart(StepRun run, GameState before, int turn) {
        TurnKeeper turns = new TurnKeeper(before);
        due(
                        run,
                        rule -> rule.when() == TimedRule.When.START
                                && (!turns.hasStarted() || (rule.fromTurn() == turn && !turns.hasBegun(turn))),
                        List.of())
                .forEach(Runnable::run);
        run.moves().forEach(move -> run.state().set(move.force(), ColumnsSheet.FROM, move.to()));
    }

    public void playBefore(String step, StepRun run) {
        before(step, run).forEach(Runnable::run);
    }

    public void playAfter(String step, StepRun run) {
        after(step, run).forEach(Runnable::run);
    }

    /** The rules that {@link #playBefore} plays, to be run one by one. */
    public List<Runnable> before(String step, StepRun run) {
        return due(
                run, rule -> rule.when() == TimedRule.When.BEFORE && rule.step().equals(step), List.of());
    }

    /** The rules that {@link #playAfter} plays, to be run one by one. */
    public List<Runnable> after(String step, StepRun run) {
        return due(
                run, rule -> rule.when() == TimedRule.When.AFTER && rule.step().equals(step), List.of());
    }

    /** Runs the {@code each battle} rules for a row of Battles that has its result. */
    public void playBattle(GameRow battle, StepRun run) {
        due(run, rule -> rule.when() == TimedRule.When.EACH_BATTLE, List.of(battle))
                .forEach(Runnable::run);
    }

    private List<Runnable> due(StepRun run, Predicate<TimedRule> wanted, List<GameRow> subjects) {
        return rules.stream()
                .filter(wanted)
                .<Runnable>map(rule -> () -> run.play(
                        RuleInvocation.of(
                                rule.about().id(),
                                subjects,
                                Audience.PUBLIC,
                                rule.summary().writes()),
                        subjects,
                        () -> rule.effect().run(run)))
                .toList();
    }
}
