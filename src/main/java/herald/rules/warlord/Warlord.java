package herald.rules.warlord;

import herald.game.GameTerms;
import herald.game.Referee;
import herald.game.Schema;
import herald.game.Setup;
import herald.game.Starter;
import herald.game.Step;
import herald.game.dice.Dice;
import herald.game.order.Example;
import herald.game.scene.Scene;
import herald.game.table.Faults;
import herald.game.table.Tables;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import herald.game.text.Reading;
import herald.kit.KitRuleSet;
import herald.kit.MessageKeys;
import herald.kit.OrderKinds;
import herald.kit.OrderReader;
import herald.kit.OrderTrial;
import herald.kit.StepStart;
import herald.kit.SurveyBuilder;
import herald.rules.warlord.politics.Inheritance;
import herald.rules.warlord.politics.Newcomers;
import herald.rules.warlord.politics.PoliticalOrders;
import herald.rules.warlord.setup.WarlordSetup;
import herald.rules.warlord.state.WarlordState;
import java.util.List;

/** The rule set {@code warlord}. Its rules, W1 to W38, are set out in {@code docs/rules/warlord.md}. */
public final class Warlord extends KitRuleSet<WarlordState, WarlordContext> {
    public static final MessageKeys MESSAGES = new MessageKeys("warlord");

    public static final String ORDERS = "orders";
    public static final String ENCOUNTERS = "encounters";
    public static final String BATTLES = "battles";
    public static final String RETREATS = "retreats";

    public Warlord() {
        super(
                MESSAGES,
                WarlordSections.IN_ORDER,
                List.of(
                        new WarlordOrdersStep(),
                        new WarlordEncountersStep(),
                        new WarlordBattlesStep(),
                        new WarlordRetreatsStep()));
    }

    @Override
    public Schema schema() {
        return WarlordColumns.SCHEMA;
    }

    @Override
    public List<Example> examples() {
        return WarlordPhrases.PHRASEBOOK.examples();
    }

    @Override
    public Reading<Starter> starter(Starter.Wish wish) {
        if (wish.players() == 0) {
            return Reading.of(Starter.world("western-sea"));
        }
        return wish.players() < WarlordWorlds.FEWEST_PLAYERS || wish.players() > WarlordWorlds.MOST_PLAYERS
                ? Reading.refused(MESSAGES.of("fault.player-count")
                        .with("least", WarlordWorlds.FEWEST_PLAYERS)
                        .with("most", WarlordWorlds.MOST_PLAYERS))
                : Reading.of(new Starter("", WarlordWorlds.generate(wish.players(), wish.seed())));
    }

    @Override
    public Referee referee(Setup tables, Faults faults) {
        WarlordSetup setup = new WarlordSetup(tables, faults);
        return refereeOf(setup.board(), setup.roster(), step -> title(setup, step), (position, next, found) -> {
            WarlordState state = new WarlordStateReader(setup, position, next.turn(), found).read();
            state.setBattlesAhead(next.name().equals(ENCOUNTERS) || next.name().equals(BATTLES));
            return state;
        });
    }

    private static Message title(WarlordSetup setup, Step step) {
        return MESSAGES.of("step-title")
                .with("turn", step.turn())
                .with("date", setup.rules().calendar().date(step.turn()))
                .with("step", MESSAGES.of("step." + step.name()));
    }

    @Override
    protected Reading<WarlordState> join(WarlordState state, PlayerId newcomer, Step step, Dice dice) {
        return Newcomers.join(state, newcomer, dice);
    }

    @Override
    protected Reading<WarlordState> handOver(WarlordState state, PlayerId leaver, PlayerId heir) {
        return Inheritance.handOver(state, leaver, heir);
    }

    @Override
    public GameTerms terms(Setup setup) {
        return WarlordTerms.of(setup);
    }

    @Override
    protected OrderKinds<WarlordState> orderKinds() {
        return WarlordTerms.ORDERS;
    }

    @Override
    protected Tables export(WarlordState state) {
        return new WarlordStateWriter(state).tables();
    }

    @Override
    protected void survey(WarlordState state, SurveyBuilder survey) {
        new WarlordSurvey(state, survey).write();
    }

    @Override
    protected Scene scene(WarlordState state) {
        return new WarlordScene(state).scene();
    }

    @Override
    protected OrderDetector orderDetector(WarlordState state, OrderTrial trial) {
        OrderReader<WarlordVocabulary, WarlordOrder> reader =
                new OrderReader<>(WarlordPhrases.PHRASEBOOK, WarlordVocabulary.of(state, List.of()), trial);
        // Only the moderator may mark a player absent, so a line in a player's message is never read as that order
        // (W36).
        return (step, player, line) ->
                reader.likeness(step, player, line, order -> !(order instanceof PoliticalOrders.Mark));
    }

    @Override
    protected WarlordContext newContext(WarlordState state, StepStart start) {
        return new WarlordContext(
                state,
                start,
                start.answers().orders().isEmpty()
                        ? List.of()
                        : OrderReader.read(WarlordPhrases.PHRASEBOOK, WarlordVocabulary.of(state, List.of()), start));
    }
}
