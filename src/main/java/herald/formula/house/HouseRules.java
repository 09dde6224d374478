package herald.formula.house;

import herald.formula.rulebook.PublishedRules;
import herald.formula.rulebook.RuleSheets;
import herald.formula.state.BattleColumns;
import herald.formula.state.ColumnsSheet;
import herald.formula.state.GameTable;
import herald.game.GameTerms;
import herald.game.Referee;
import herald.game.RuleSet;
import herald.game.Schema;
import herald.game.Setup;
import herald.game.Starter;
import herald.game.StepSpec;
import herald.game.order.Example;
import herald.game.table.Column;
import herald.game.table.Common;
import herald.game.table.Faults;
import herald.game.table.Row;
import herald.game.table.Table;
import herald.game.table.TableSpec;
import herald.game.table.Tables;
import herald.game.text.Reading;
import herald.game.text.Spelling;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A built-in game extended by the moderator's sheets Columns, Orders and Rules. */
public final class HouseRules implements RuleSet {
    /** A sheet holds house rules only if it has one of these headings. One with only "Rule" and "Text", for example, is just notes. */
    private static final Map<TableSpec, List<Column>> TELLING_HEADINGS = Map.of(
            ColumnsSheet.SPEC, List.of(ColumnsSheet.TABLE, ColumnsSheet.SEEN_BY),
            RuleSheets.ORDERS, List.of(RuleSheets.PHRASE, RuleSheets.ONLY_IF, RuleSheets.EFFECT),
            RuleSheets.RULES, List.of(RuleSheets.WHEN, RuleSheets.FOR_EACH, RuleSheets.EFFECT));

    private final RuleSet game;
    private final RuleSheets ruleSheets;
    private final List<TableSpec> unlisted;
    private final List<TableSpec> lookUps;
    private final List<StepSpec> steps;
    private final Schema schema;

    private HouseRules(RuleSet game, Tables sheets) {
        this.game = game;
        ruleSheets = new RuleSheets(
                new Tables(
                        sheets.all().stream().filter(sheet -> !isNotes(sheet)).toList()),
                List.of());
        unlisted = unlistedTables(game);
        lookUps = ruleSheets.lookUps(unlisted);
        steps = game.steps().stream()
                .map(step -> HouseBattles.withListedColumns(step, ruleSheets.rows(ColumnsSheet.SPEC)))
                .toList();
        List<TableSpec> tables = ruleSheets.tables(unlisted).stream()
                .filter(spec -> !isShadowed(spec, sheets))
                .toList();
        schema = new Schema(game.schema().settings(), tables, game.schema().defaults());
    }

    /** Wraps the game in house rules if the set-up has any and the game does not read those sheets itself. Otherwise returns the game. */
    public static RuleSet over(RuleSet game, Tables sheets) {
        boolean any = TELLING_HEADINGS.keySet().stream()
                .flatMap(spec -> sheets.find(spec.name()).stream())
                .anyMatch(sheet -> !isNotes(sheet));
        return any
                        && TELLING_HEADINGS.keySet().stream()
                                .allMatch(
                                        spec -> game.schema().table(spec.name()).isEmpty())
                ? new HouseRules(game, sheets)
                : game;
    }

    private static boolean isNotes(Table sheet) {
        return TELLING_HEADINGS.entrySet().stream()
                .anyMatch(entry -> Spelling.same(entry.getKey().name(), sheet.name())
                        && entry.getValue().stream()
                                .allMatch(column -> sheet.header().indexOf(column.name()) < 0));
    }

    /** Whether an unrelated sheet of the moderator's, such as a log called Battles, has the table's name. That sheet stays ignored. */
    private static boolean isShadowed(TableSpec spec, Tables sheets) {
        return sheets.find(spec.name())
                .filter(sheet -> isNotes(sheet)
                        || (spec.name().equals(ColumnsSheet.GAME.name()) && RuleSheets.isForeign(sheets, spec))
                        || (spec.name().equals(BattleColumns.SPEC.name())
                                && sheet.header().indexOf(BattleColumns.STATE.name()) < 0))
                .isPresent();
    }

    /** The game's tables, and those that formulas have in every game. */
    private static List<TableSpec> unlistedTables(RuleSet game) {
        Stream<TableSpec> lacking = Stream.of(
                        Common.HOLDINGS, Common.FORCES, ColumnsSheet.GAME, HouseBattles.table(game))
                .filter(spec -> game.schema().table(spec.name()).isEmpty());
        return Stream.concat(game.schema().tables().stream(), lacking)
                .map(spec -> spec.name().equals(Common.FORCES.name()) ? spec.with(ColumnsSheet.FROM) : spec)
                .toList();
    }

    @Override
    public String name() {
        return game.name();
    }

    @Override
    public List<StepSpec> steps() {
        return steps;
    }

    @Override
    public Schema schema() {
        return schema;
    }

    @Override
    public List<Example> examples() {
        return game.examples();
    }

    @Override
    public List<Example> examples(Setup rulebook) {
        return Stream.concat(game.examples(rulebook).stream(), PublishedRules.examples(rulebook).stream())
                .toList();
    }

    @Override
    public Setup published(Setup rulebook) {
        return PublishedRules.withoutSecrets(game.published(rulebook), lookUps);
    }

    @Override
    public boolean rollsDice() {
        return game.rollsDice() || ruleSheets.rollsDice();
    }

    @Override
    public Optional<String> world(Row settings) {
        return game.world(settings);
    }

    @Override
    public GameTerms terms(Setup setup) {
        return game.terms(setup);
    }

    @Override
    public Reading<Starter> starter(Starter.Wish wish) {
        return game.starter(wish);
    }

    /** Creates the referee. Turns before any house rule applies are played by the game alone, so that their results do not change. */
    @Override
    public Referee referee(Setup setup, Faults faults) {
        Referee referee = game.referee(setup, faults);
        return TELLING_HEADINGS.keySet().stream()
                        .allMatch(spec -> setup.rows(spec).isEmpty())
                ? new FilteredReferee(this, referee)
                : new HouseReferee(this, referee, setup, faults);
    }

    RuleSet game() {
        return game;
    }

    /** The tables that need no entry in Columns, excluding the look-up tables that the house rules add. */
    List<TableSpec> unlisted() {
        return unlisted;
    }

    List<TableSpec> lookUps() {
        return lookUps;
    }

    /** The tables whose rows may be a side in a battle. A garrison fights as its place. */
    Set<GameTable.Kind> sides() {
        if (steps.stream().noneMatch(HouseBattles::isOfBattles)) {
            return Set.of();
        }
        return ruleSheets.uses("\\bagainst\\b")
                ? Set.of(GameTable.Kind.FORCES, GameTable.Kind.PLACES, GameTable.Kind.PLAYERS)
                : Set.of(GameTable.Kind.FORCES, GameTable.Kind.PLACES);
    }

    List<String> otherSheets() {
        return ruleSheets.otherNames(
                Stream.concat(unlisted.stream(), lookUps.stream()).toList());
    }
}
