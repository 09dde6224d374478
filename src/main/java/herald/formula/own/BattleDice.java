package herald.formula.own;

import herald.formula.language.Evaluation;
import herald.formula.language.Formula;
import herald.formula.language.FormulaCompiler;
import herald.formula.language.Scope;
import herald.formula.state.Datum;
import herald.formula.state.GameColumn;
import herald.formula.state.GameRow;
import herald.formula.state.GameTable;
import herald.formula.state.ValueType;
import herald.formula.state.Visibility;
import herald.formula.syntax.FormulaLimit;
import herald.formula.syntax.SourceText;
import herald.game.battle.BattleSheet;
import herald.game.battle.Odds;
import herald.game.battle.PendingBattle;
import herald.game.battle.Role;
import herald.game.dice.Dice;
import herald.game.report.Audience;
import herald.game.table.Cell;
import herald.game.table.Column;
import herald.game.table.Faults;
import herald.game.text.Message;
import java.util.List;
import java.util.Optional;

/**
 * Settles a battle whose winner is given as {@code dice}, by the odds of its sides.
 *
 * @param strength the setting {@code Strength}, a formula on {@code Side}
 */
record BattleDice(Optional<Formula> strength) {
    private static final Odds ODDS = Odds.read(List.of(), new Faults());
    private static final List<String> USUAL_COLUMNS = List.of("Strength", "Points", "Armies", "Size");

    /**
     * The outcome of a battle that dice have settled.
     *
     * @param audience who may see the account, which reveals both strengths
     */
    record Settled(Role winner, Message account, Audience audience) {}

    static BattleDice compile(Cell setting, FormulaCompiler compiler) {
        ValueType side = compiler.model().battles().column(BattleSheet.ATTACKER).type();
        return new BattleDice(setting.filled()
                .map(cell ->
                        compiler.compile(SourceText.of(cell), Scope.forQuery().with("Side", side), ValueType.NUMBER)));
    }

    Settled settle(PendingBattle fixture, GameRow battle, Evaluation evaluation, Dice dice) {
        Evaluation.Observed attack = evaluation.observe(any -> strengthOf(battle, BattleSheet.ATTACKER, evaluation));
        Evaluation.Observed defence = evaluation.observe(any -> strengthOf(battle, BattleSheet.DEFENDER, evaluation));
        Odds.Throw result = ODDS.settle(
                fixture,
                bounded(attack),
                bounded(defence),
                dice.seenBy(evaluation.visibility().ofEvent(battle)));
        return new Settled(result.winner(), result.account(), Visibility.both(attack.audience(), defence.audience()));
    }

    private static double bounded(Evaluation.Observed strength) {
        return Math.max(0, Math.min(FormulaLimit.NUMBER.most(), strength.value().number()));
    }

    /** Returns a side's strength. With no formula it is the size of the first army list, or a column such as Strength, or else 1. */
    private Datum strengthOf(GameRow battle, Column role, Evaluation evaluation) {
        GameRow side = (GameRow) evaluation.state().get(battle, role);
        if (strength.isPresent()) {
            return evaluation.apply(strength.get(), side);
        }
        return usualColumn(side.table())
                .map(column -> column.type().isTroops()
                        ? Datum.of(evaluation.read(side, column).items().size())
                        : evaluation.read(side, column))
                .orElse(Datum.of(1));
    }

    static Optional<GameColumn> usualColumn(GameTable table) {
        return table.columns().stream()
                .filter(column -> column.type().isTroops() && table.kind() != GameTable.Kind.PLAYERS)
                .findFirst()
                .or(() -> USUAL_COLUMNS.stream()
                        .flatMap(name -> table.column(name).stream())
                        .filter(column ->
                                column.type().is(ValueType.Kind.NUMBER) && table.kind() != GameTable.Kind.PLAYERS)
                        .findFirst());
    }
}
