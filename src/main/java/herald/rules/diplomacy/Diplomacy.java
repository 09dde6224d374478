package herald.rules.diplomacy;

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
import herald.game.table.Row;
import herald.game.table.Tables;
import herald.game.text.PlayerId;
import herald.game.text.Reading;
import herald.game.text.Spelling;
import herald.kit.KitRuleSet;
import herald.kit.MessageKeys;
import herald.kit.OrderKinds;
import herald.kit.OrderTrial;
import herald.kit.StepStart;
import herald.kit.SurveyBuilder;
import herald.rules.diplomacy.orders.Phase;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The rule set {@code diplomacy}. Its rules, D1 to D16, are set out in {@code docs/rules/diplomacy.md}. */
public final class Diplomacy extends KitRuleSet<DiplomacyState, DiplomacyContext> {
    static final MessageKeys MESSAGES = new MessageKeys("diplomacy");
    static final String STANDARD = "standard";

    public Diplomacy() {
        super(
                MESSAGES,
                List.of(DiplomacyVictory.SECTION, Reporter.ORDERS),
                Stream.of(Season.values()).map(Season::handler).toList());
    }

    @Override
    public Schema schema() {
        return DiplomacyColumns.SCHEMA;
    }

    @Override
    public boolean rollsDice() {
        return false;
    }

    @Override
    public List<Example> examples() {
        List<String> moves = Season.stepsOf(Phase.MOVEMENT);
        List<String> retreats = Season.stepsOf(Phase.RETREATS);
        List<String> winter = Season.stepsOf(Phase.ADJUSTMENTS);
        return List.of(
                example("A Par - Bur", "move", moves),
                example("F MAO - Spa/nc", "coast", moves),
                example("F Spa(sc) H", "hold", moves),
                example("A Mar S A Par - Bur", "support-move", moves),
                example("F Bre S A Pic", "support-hold", moves),
                example("F Nth C A Lon - Nwy", "convoy", moves),
                example("A Pic - Bel via convoy", "via-convoy", moves),
                example("The army in Marseilles backs up the army in Paris's attack on Burgundy", "sentence", moves),
                example("if dislodged, A Ber retreats to Kie, Mun, or disbands", "ahead", moves),
                example("A Ber retreats to Kie", "retreat", retreats),
                example("A Ber disbands", "disband", retreats),
                example("build F StP/nc", "build", winter),
                example("remove A Mun", "remove", winter),
                example("waive", "waive", winter),
                example("draw", "draw", List.of()),
                example("concede", "concede", List.of()));
    }

    private static Example example(String order, String key, List<String> steps) {
        return new Example(order, MESSAGES.of("help." + key), steps);
    }

    @Override
    public Optional<String> world(Row settings) {
        return Spelling.same(settings.text(DiplomacyColumns.MAP), STANDARD) ? Optional.of(STANDARD) : Optional.empty();
    }

    @Override
    public Reading<Starter> starter(Starter.Wish wish) {
        return StandardGames.forPlayers(wish.players());
    }

    @Override
    protected Reading<DiplomacyState> join(DiplomacyState state, PlayerId newcomer, Step step, Dice dice) {
        return new DiplomacyNewcomer(state, newcomer).join();
    }

    /**
     * Changes nothing, because {@link Powers} has already read the leaver's rows as his heir's. That way a side can
     * also be handed on before the first turn.
     */
    @Override
    protected Reading<DiplomacyState> handOver(DiplomacyState state, PlayerId leaver, PlayerId heir) {
        return Reading.of(state);
    }

    @Override
    public Referee referee(Setup tables, Faults faults) {
        DiplomacySetup setup =
                DiplomacySetup.read(tables, world(tables.settings()).isPresent(), faults);
        StateReader<DiplomacyState> reader = (position, next, found) ->
                new DiplomacyStateReader(setup, setup.graph(), found).read(position, Season.of(next));
        return refereeOf(setup.board(), setup.roster(), setup::title, reader);
    }

    @Override
    public GameTerms terms(Setup setup) {
        return DiplomacyTerms.of(setup);
    }

    @Override
    protected OrderKinds<DiplomacyState> orderKinds() {
        return DiplomacyTerms.ORDERS;
    }

    @Override
    protected Tables export(DiplomacyState state) {
        return new DiplomacyStateWriter(state).tables();
    }

    @Override
    protected void survey(DiplomacyState state, SurveyBuilder survey) {
        new DiplomacySurvey(state, new Fog(state)).write(survey);
    }

    @Override
    protected Scene scene(DiplomacyState state) {
        return new DiplomacyScene(state, new Fog(state)).scene();
    }

    @Override
    protected OrderDetector orderDetector(DiplomacyState state, OrderTrial trial) {
        return (step, player, line) -> new DiplomacyLineReader(state, step).likeness(player, line);
    }

    @Override
    protected DiplomacyContext newContext(DiplomacyState state, StepStart start) {
        return new DiplomacyContext(state, start);
    }
}
