package herald.formula.own;

import herald.formula.effects.StepRun;
import herald.formula.language.Evaluation;
import herald.formula.rulebook.Rulebook;
import herald.formula.state.BattleColumns;
import herald.formula.state.GameBasis;
import herald.formula.state.GameRow;
import herald.formula.state.GameState;
import herald.game.Form;
import herald.game.Wait;
import herald.game.battle.BattleSheet;
import herald.game.board.Board;
import herald.game.board.Roster;
import herald.game.dice.Dice;
import herald.game.report.Reporter;
import herald.game.table.Cell;
import herald.game.table.Faults;
import herald.game.table.Location;
import herald.game.table.Row;
import herald.game.table.TableSpec;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The battles that house rules declare with the effect {@code battle}. They share a built-in game's sheet of results. */
public final class DeclaredBattles {
    private record Rules(Rulebook book, OwnSettings.BattleMode mode, BattleDice battleDice, Board board, Roster roster)
            implements BattleReferee {}

    private final Rules rules;

    public DeclaredBattles(Rulebook book) {
        BattleDice dice = BattleDice.compile(new Cell("", Location.ofFile("")), book.compiler());
        GameBasis basis = book.model().basis();
        rules = new Rules(book, OwnSettings.BattleMode.DECLARED, dice, basis.board(), basis.roster());
    }

    /** Announces the pending battles. A battle is dropped if either of its forces has been lost since it was declared. */
    public void announce(StepRun run, TableSpec sheet, Reporter notices) {
        GameState state = run.state();
        BattleColumns.due(state).stream()
                .filter(battle -> Stream.of(BattleSheet.ATTACKER, BattleSheet.DEFENDER)
                        .anyMatch(side -> !state.has((GameRow) state.get(battle, side))))
                .forEach(state::remove);
        new OwnBattlesStep(rules, run, notices).announce(sheet);
    }

    public List<Form.Line> lines(Evaluation evaluation) {
        return new OwnBattleSheet(rules, evaluation).form().lines();
    }

    /** Selects the rows that are results of declared battles, which the built-in game must not see. */
    public List<Row> resultsAmong(List<Row> rows, Evaluation evaluation) {
        Set<Row> claimed = OwnBattlesStep.dueRows(
                rows, new OwnBattleSheet(rules, evaluation).due().keySet(), true);
        return rows.stream().filter(claimed::contains).toList();
    }

    /** Plays the results, and returns a wait for each result that is still missing. */
    public List<Wait> resolve(List<Row> results, StepRun run, Reporter reporter, Dice dice, Faults faults) {
        return new OwnBattlesStep(rules, run, reporter).resolve(results, dice, faults);
    }
}
