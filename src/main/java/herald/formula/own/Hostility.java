package herald.formula.own;

import herald.formula.language.Evaluation;
import herald.formula.language.Formula;
import herald.formula.language.FormulaCompiler;
import herald.formula.language.Scope;
import herald.formula.state.ColumnsSheet;
import herald.formula.state.Datum;
import herald.formula.state.GameColumn;
import herald.formula.state.GameRow;
import herald.formula.state.ValueType;
import herald.formula.syntax.SourceText;
import herald.game.table.Cell;
import herald.game.text.Spelling;
import java.util.Optional;

/** Decides whose forces fight each other, by the setting {@code Hostile} or else by the players' teams. */
record Hostility(Optional<Formula> condition) {
    static Hostility compile(Cell setting, FormulaCompiler compiler) {
        ValueType player = compiler.model().players().rowType();
        return new Hostility(setting.filled()
                .map(cell -> compiler.compile(
                        SourceText.of(cell), Scope.forQuery().with("A", player).with("B", player), ValueType.YES_NO)));
    }

    /** Whether two forces are hostile. One hostile player is enough, so the condition is tested in both directions. */
    boolean between(GameRow force, GameRow other, Evaluation evaluation) {
        evaluation.spend(5);
        if (!(evaluation.state().owner(force) instanceof GameRow a)
                || !(evaluation.state().owner(other) instanceof GameRow b)
                || a.equals(b)) {
            return false;
        }
        if (condition.isPresent()) {
            return evaluation.apply(condition.get(), a, b).isTrue()
                    || evaluation.apply(condition.get(), b, a).isTrue();
        }
        GameColumn column = a.table().column(ColumnsSheet.TEAM);
        Datum team = evaluation.read(a, column);
        return team.isBlank()
                || !Spelling.same(team.text(), evaluation.read(b, column).text());
    }
}
