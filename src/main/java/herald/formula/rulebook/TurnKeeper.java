package herald.formula.rulebook;

import herald.formula.effects.StepRun;
import herald.formula.state.BattleColumns;
import herald.formula.state.ColumnsSheet;
import herald.formula.state.Datum;
import herald.formula.state.GameRow;
import herald.formula.state.GameState;
import herald.formula.state.GameTable;
import herald.game.table.Common;
import herald.game.text.PlayerId;
import java.util.List;
import java.util.function.Predicate;

/** Maintains the per-turn bookkeeping: {@code From}, the order of arrival and the battles fought. */
public record TurnKeeper(GameState state) {
    public boolean hasStarted() {
        return state.get(state.game(), ColumnsSheet.TURN_BEGUN).isTrue();
    }

    boolean hasBegun(int turn) {
        return state.get(state.game(), ColumnsSheet.TURN_BEGUN).number() == turn;
    }

    /** Begins the turn, unless an earlier step already has. A game adopted in mid-turn keeps the bookkeeping values in its set-up. */
    public void begin(int turn) {
        boolean adopted = !hasStarted();
        if (hasBegun(turn)) {
            return;
        }
        state.setTurn(turn);
        state.set(state.game(), ColumnsSheet.TURN_BEGUN, Datum.of(turn));
        for (GameRow force : state.rows(state.model().forces())) {
            if (!adopted || state.get(force, ColumnsSheet.FROM).isBlank()) {
                state.set(force, ColumnsSheet.FROM, state.get(force, Common.PLACE));
            }
        }
        state.rows(state.model().battles()).stream()
                .filter(battle -> !adopted && BattleColumns.is(state, battle, BattleColumns.State.FOUGHT))
                .forEach(state::remove);
    }

    /** Marks the forces that made these moves as the latest to arrive. */
    public void noteArrivals(List<StepRun.Move> moves) {
        double latest = state.rows(state.model().forces()).stream()
                .mapToDouble(this::arrival)
                .max()
                .orElse(0);
        for (StepRun.Move move : moves) {
            state.set(move.force(), ColumnsSheet.ARRIVAL, Datum.of(++latest));
        }
    }

    public double arrival(GameRow force) {
        return state.get(force, ColumnsSheet.ARRIVAL).number();
    }

    /**
     * Gives the heir the departing player's rows in those tables. Numbers are not transferred, since Herald cannot tell a treasury from a
     * score.
     */
    public void handOver(PlayerId leaver, PlayerId heir, Predicate<GameTable> handed) {
        GameTable players = state.model().players();
        GameRow from = state.find(players, leaver.name()).orElseThrow();
        GameRow to = state.find(players, heir.name()).orElseThrow();
        state.model().tables().stream()
                .filter(table -> table.kind() != GameTable.Kind.BATTLES && table.kind() != GameTable.Kind.GAME)
                .filter(handed)
                .flatMap(table -> table.ownerColumn().stream())
                .filter(column -> column.changes() && !column.isKey())
                .forEach(column ->
                        state.referring(column, from).items().forEach(row -> state.set((GameRow) row, column, to)));
    }
}
