package herald.formula.own;

import herald.formula.rulebook.RuleSheets;
import herald.formula.rulebook.Rulebook;
import herald.formula.state.ColumnsSheet;
import herald.formula.state.GameBasis;
import herald.formula.state.GameStateReader;
import herald.formula.state.GameTable;
import herald.formula.state.Secrecy;
import herald.game.OwnRule;
import herald.game.Position;
import herald.game.Referee;
import herald.game.Setup;
import herald.game.Step;
import herald.game.StepSpec;
import herald.game.board.Board;
import herald.game.board.Roster;
import herald.game.table.Cell;
import herald.game.table.Common;
import herald.game.table.Faults;
import herald.game.table.Location;
import herald.game.table.Table;
import herald.game.table.Tables;
import herald.game.text.Message;
import herald.game.text.Spelling;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/** An own game as it stands in one turn: its board and players, and all its rules, checked and compiled. */
final class OwnReferee implements Referee, BattleReferee {
    private final List<StepSpec> specs;
    private final Rulebook book;
    private final OwnSteps steps;
    private final OwnSettings.BattleMode mode;
    private final OwnSettings.CrossingRule crossing;
    private final Hostility hostility;
    private final BattleDice battleDice;
    private final OwnScene.Badges badges;

    OwnReferee(OwnGame game, Setup typed, Faults faults) {
        specs = game.steps();
        mode = typed.setting(OwnSettings.BATTLES).choice(OwnSettings.BattleMode.class, faults);
        crossing = typed.setting(OwnSettings.CROSSING).choice(OwnSettings.CrossingRule.class, faults);
        OwnBoard board = OwnBoard.read(typed, game.ruleSheets().uses("\\broutes?\\b"), faults);
        Setup setup =
                new Setup(typed.settings(), typed.tables().with(board.places()).with(board.routes()));
        OptionalInt sight = setup.setting(OwnSettings.SIGHT).filled().stream()
                .mapToInt(cell -> cell.whole(0, 1000, faults))
                .findFirst();
        GameBasis basis = new GameBasis(
                game.unlistedTables(),
                board.board(),
                roster(setup, faults),
                sides(game),
                sight,
                game.ruleSheets().otherNames(game.unlistedTables()),
                Optional.empty());
        game.ruleSheets().checkGameSheet(faults);
        game.checkGridIsUsed(typed, faults);
        book = new Rulebook(setup, basis, specs, faults);
        steps = new OwnSteps(setup, specs, book.compiler());
        hostility = Hostility.compile(setup.setting(OwnSettings.HOSTILE), book.compiler());
        battleDice = BattleDice.compile(setup.setting(OwnSettings.STRENGTH), book.compiler());
        badges = OwnScene.Badges.read(setup, book.model(), faults);
    }

    /** Reads the roster. Teams become factions so that maps get a view by team, unless the teams are secret. */
    private static Roster roster(Setup setup, Faults faults) {
        boolean secret = setup.rows(ColumnsSheet.SPEC).stream()
                .anyMatch(row -> Spelling.same(row.text(ColumnsSheet.COLUMN), ColumnsSheet.TEAM.name())
                        && row.has(ColumnsSheet.SEEN_BY)
                        && !Spelling.same(row.text(ColumnsSheet.SEEN_BY), Secrecy.ALL.name()));
        Table players = setup.tables().get(Common.PLAYERS);
        return Roster.read(
                Tables.of(players.withRows(players.rows().stream()
                        .map(row -> row.with("Faction", secret ? new Cell("", row.at()) : row.cell(ColumnsSheet.TEAM)))
                        .toList())),
                faults);
    }

    private Set<GameTable.Kind> sides(OwnGame game) {
        if (specs.stream().allMatch(StepSpec::takesOrders)) {
            return Set.of();
        }
        return mode == OwnSettings.BattleMode.DECLARED || game.ruleSheets().uses("\\bagainst\\b")
                ? Set.of(GameTable.Kind.FORCES, GameTable.Kind.PLAYERS, GameTable.Kind.PLACES)
                : Set.of(mode == OwnSettings.BattleMode.CONTACT ? GameTable.Kind.FORCES : GameTable.Kind.PLAYERS);
    }

    @Override
    public Board board() {
        return book.model().basis().board();
    }

    @Override
    public Roster roster() {
        return book.model().basis().roster();
    }

    @Override
    public Message title(Step step) {
        return Message.of("own.step")
                .with("turn", step.turn())
                .with("step", specs.size() == 1 ? "" : step.name().replace('-', ' '));
    }

    @Override
    public Position read(Tables position, Step next, Faults faults) {
        return new OwnPosition(this, GameStateReader.read(book.model(), position, next.turn(), faults));
    }

    @Override
    public List<OwnRule> ownRules() {
        return book.ownRules();
    }

    StepSpec spec(Step step) {
        return specs.stream()
                .filter(spec -> spec.name().equals(step.name()))
                .findFirst()
                .orElseThrow();
    }

    /** The steps that follow this one in its turn. */
    List<StepSpec> stepsAfter(Step step) {
        return specs.subList(specs.indexOf(spec(step)) + 1, specs.size());
    }

    @Override
    public Rulebook book() {
        return book;
    }

    OwnSteps steps() {
        return steps;
    }

    @Override
    public OwnSettings.BattleMode mode() {
        return mode;
    }

    OwnSettings.CrossingRule crossing() {
        return crossing;
    }

    Hostility hostility() {
        return hostility;
    }

    @Override
    public BattleDice battleDice() {
        return battleDice;
    }

    OwnScene.Badges badges() {
        return badges;
    }

    /** The location for faults that do not arise in any formula. */
    Location location() {
        return book.model().setup().tables().get(RuleSheets.RULES).at();
    }
}
