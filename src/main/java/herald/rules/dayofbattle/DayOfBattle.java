package herald.rules.dayofbattle;

import herald.game.GameTerms;
import herald.game.Referee;
import herald.game.Schema;
import herald.game.Setup;
import herald.game.Starter;
import herald.game.Step;
import herald.game.dice.Dice;
import herald.game.order.Example;
import herald.game.report.Reporter;
import herald.game.scene.Scene;
import herald.game.table.Faults;
import herald.game.table.Tables;
import herald.game.text.PlayerId;
import herald.game.text.Reading;
import herald.kit.KitRuleSet;
import herald.kit.MessageKeys;
import herald.kit.OrderKinds;
import herald.kit.OrderReader;
import herald.kit.OrderTrial;
import herald.kit.StepStart;
import herald.kit.SurveyBuilder;
import java.util.List;

/** The rule set {@code day-of-battle}. Its rules, B1 to B19, are set out in {@code docs/rules/day-of-battle.md}. */
public final class DayOfBattle extends KitRuleSet<DayOfBattleState, DayOfBattleContext> {
    static final MessageKeys MESSAGES = new MessageKeys("day-of-battle");
    static final String ORDERS = "orders";

    public DayOfBattle() {
        super(MESSAGES, List.of(Reporter.ORDERS), List.of(new DayOfBattleOrdersStep(), new DayOfBattleResultsStep()));
    }

    @Override
    public Schema schema() {
        return DayOfBattleColumns.SCHEMA;
    }

    @Override
    public List<Example> examples() {
        return DayOfBattlePhrases.PHRASEBOOK.examples();
    }

    @Override
    public Reading<Starter> starter(Starter.Wish wish) {
        return switch (wish.players()) {
            case 0, 2 -> Reading.of(Starter.world("desert-road"));
            case 3, 4 -> Reading.of(new Starter("", StandardArmy.battle(wish.players())));
            default -> Reading.refused(MESSAGES.of("fault.sides").with("players", wish.players()));
        };
    }

    @Override
    protected Reading<DayOfBattleState> join(DayOfBattleState state, PlayerId newcomer, Step step, Dice dice) {
        return state.of(newcomer).isEmpty() ? StandardArmy.arrive(state, newcomer) : Reading.of(state);
    }

    /**
     * Refuses to hand over a side that has conceded, and otherwise returns the state unchanged.
     * {@link DayOfBattleStateReader} has already given the leaver's forces to the heir, so that a side can also be
     * handed on before the first turn.
     */
    @Override
    protected Reading<DayOfBattleState> handOver(DayOfBattleState state, PlayerId leaver, PlayerId heir) {
        return state.totals(leaver).conceded()
                ? Reading.refused(MESSAGES.of("fault.conceded-side").with("player", leaver))
                : Reading.of(state);
    }

    @Override
    public Referee referee(Setup tables, Faults faults) {
        DayOfBattleSetup setup = DayOfBattleSetup.read(tables, faults);
        return refereeOf(
                setup.board(),
                setup.roster(),
                MESSAGES::stepTitle,
                (position, next, found) -> new DayOfBattleStateReader(setup, found).read(position));
    }

    @Override
    public GameTerms terms(Setup setup) {
        return DayOfBattleTerms.TERMS;
    }

    @Override
    protected OrderKinds<DayOfBattleState> orderKinds() {
        return DayOfBattleTerms.ORDERS;
    }

    @Override
    protected Tables export(DayOfBattleState state) {
        return new DayOfBattleStateWriter(state).tables();
    }

    @Override
    protected void survey(DayOfBattleState state, SurveyBuilder survey) {
        new DayOfBattleSurvey(state).write(survey);
    }

    @Override
    protected Scene scene(DayOfBattleState state) {
        return new DayOfBattleScene(state).scene();
    }

    @Override
    protected OrderDetector orderDetector(DayOfBattleState state, OrderTrial trial) {
        return new OrderReader<>(DayOfBattlePhrases.PHRASEBOOK, DayOfBattlePhrases.Vocabulary.of(state), trial);
    }

    @Override
    protected DayOfBattleContext newContext(DayOfBattleState state, StepStart start) {
        return new DayOfBattleContext(state, start);
    }
}
