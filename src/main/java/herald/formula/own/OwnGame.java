package herald.formula.own;

import herald.formula.rulebook.PublishedRules;
import herald.formula.rulebook.RuleSheets;
import herald.formula.state.BattleColumns;
import herald.formula.state.ColumnsSheet;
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
import herald.game.table.Header;
import herald.game.table.Location;
import herald.game.table.Row;
import herald.game.table.TableSpec;
import herald.game.table.Tables;
import herald.game.text.Message;
import herald.game.text.Reading;
import herald.game.text.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * The rule set {@code own}. By default it has only the standard sheets and one step; {@link #forSetup} returns the game that a workbook
 * describes.
 */
public final class OwnGame implements RuleSet {
    private final Tables sheets;
    private final RuleSheets ruleSheets;
    private final List<StepSpec> steps;
    private final List<TableSpec> builtIn;
    private final List<TableSpec> lookUps;
    private final Schema schema;

    public OwnGame() {
        this(Tables.NONE);
    }

    private OwnGame(Tables sheets) {
        this.sheets = sheets;
        List<Row> stepRows =
                RuleSheets.isForeign(sheets, OwnSettings.STEPS) ? List.of() : sheets.rows(OwnSettings.STEPS);
        ruleSheets = new RuleSheets(
                sheets,
                Stream.of(
                                stepRows.stream()
                                        .flatMap(row ->
                                                Stream.of(row.text(RuleSheets.ONLY_IF), row.text(OwnSettings.WHO))),
                                setting(OwnSettings.HOSTILE),
                                setting(OwnSettings.STRENGTH))
                        .flatMap(formulas -> formulas)
                        .toList());
        boolean reported = setting(OwnSettings.BATTLES)
                .anyMatch(mode -> Spelling.same(mode, OwnSettings.BattleMode.REPORTED.name()));
        steps = OwnSteps.specs(stepRows, OwnBattleSheet.spec(ruleSheets.rows(ColumnsSheet.SPEC), reported));
        builtIn = builtInTables();
        lookUps = ruleSheets.lookUps(builtIn);
        schema = new Schema(OwnSettings.ALL, tables(), Tables.NONE);
    }

    /** The values that a setting has in any turn. */
    private Stream<String> setting(Column setting) {
        return sheets.rows(Common.SETTINGS).stream()
                .filter(row -> Spelling.same(row.text(Common.SETTING), setting.name()) && row.has(Common.VALUE))
                .map(row -> row.text(Common.VALUE));
    }

    private List<TableSpec> builtInTables() {
        boolean kinds = sheets.get(Common.FORCES).header().indexOf(Common.KIND.name()) >= 0;
        TableSpec forces = kinds ? Common.FORCES.with(Common.KIND) : Common.FORCES;
        return List.of(
                Common.PLAYERS.with(ColumnsSheet.TEAM),
                Common.PLACES,
                Common.ROUTES,
                Common.HOLDINGS,
                forces.with(ColumnsSheet.FROM, ColumnsSheet.ARRIVAL),
                ColumnsSheet.GAME,
                BattleColumns.SPEC);
    }

    private List<TableSpec> tables() {
        List<TableSpec> tables = new ArrayList<>(ruleSheets.tables(builtIn));
        tables.add(tables.indexOf(ColumnsSheet.SPEC), OwnSettings.STEPS);
        tables.removeIf(spec -> mayBeForeign(spec) && RuleSheets.isForeign(sheets, spec));
        if (sheets.all().isEmpty() || setting(OwnSettings.GRID).findAny().isPresent()) {
            tables.add(OwnSettings.GRID_SHEET);
        }
        return List.copyOf(tables);
    }

    private boolean mayBeForeign(TableSpec spec) {
        return (spec.holdsRules() && !lookUps.contains(spec))
                || spec.name().equals(ColumnsSheet.GAME.name())
                || spec.name().equals(BattleColumns.SPEC.name());
    }

    @Override
    public RuleSet forSetup(Tables typed) {
        return new OwnGame(typed);
    }

    @Override
    public String name() {
        return "own";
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
        return examples(new Setup(new Row(new Header(List.of()), List.of(), Location.ofFile("")), sheets));
    }

    @Override
    public List<Example> examples(Setup rulebook) {
        return PublishedRules.examples(rulebook);
    }

    @Override
    public Setup published(Setup rulebook) {
        return PublishedRules.withoutSecrets(rulebook, lookUps);
    }

    @Override
    public boolean rollsDice() {
        return ruleSheets.rollsDice() || !steps.stream().allMatch(StepSpec::takesOrders);
    }

    @Override
    public Reading<Starter> starter(Starter.Wish wish) {
        return wish.players() == 0
                ? Reading.of(Starter.world("own"))
                : Reading.refused(Message.of("own.starter.players"));
    }

    @Override
    public Referee referee(Setup setup, Faults faults) {
        return new OwnReferee(this, setup, faults);
    }

    /** Warns if the sheet Grid is the only map, but no setting says how to read it. */
    void checkGridIsUsed(Setup setup, Faults faults) {
        if (setting(OwnSettings.GRID).findAny().isEmpty()
                && setup.rows(Common.PLACES).isEmpty()) {
            sheets.find(OwnSettings.GRID_SHEET.name())
                    .ifPresent(sheet -> faults.warn(sheet.at(), Message.of("own.grid.unused")));
        }
    }

    RuleSheets ruleSheets() {
        return ruleSheets;
    }

    /** The tables that formulas can use without an entry in Columns. */
    List<TableSpec> unlistedTables() {
        return Stream.concat(builtIn.stream(), lookUps.stream()).toList();
    }
}
