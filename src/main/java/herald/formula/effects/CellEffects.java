package herald.formula.effects;

import herald.formula.language.CellReference;
import herald.formula.language.Evaluation;
import herald.formula.language.Formula;
import herald.formula.language.FormulaCompiler;
import herald.formula.state.BattleColumns;
import herald.formula.state.ColumnsSheet;
import herald.formula.state.Datum;
import herald.formula.state.GameColumn;
import herald.formula.state.GameRow;
import herald.formula.state.GameTable;
import herald.formula.state.ValueType;
import herald.formula.syntax.SourceText;
import herald.game.text.Message;
import java.util.Optional;

/** Compiles {@code set}, {@code add} and {@code subtract}. */
record CellEffects(EffectCompiler compiler, EffectLine line) {
    Effect compile() {
        boolean sets = line.verb().equals("set");
        Optional<SourceText.Halves> halves =
                line.afterVerb().splitAtWord(line.verb().equals("subtract") ? "from" : "to");
        if (halves.isEmpty()) {
            return compiler.malformed(line);
        }
        SourceText target = sets ? halves.get().left() : halves.get().right();
        SourceText source = sets ? halves.get().right() : halves.get().left();
        FormulaCompiler formulas = compiler.formulas();
        Optional<CellReference> cell =
                formulas.cell(target, compiler.scope()).filter(found -> mayChange(found, target, sets));
        ValueType type = cell.map(found -> found.columns().get(0).type()).orElse(ValueType.UNKNOWN);
        Formula value = formulas.compile(source, compiler.scope(), type);
        if (cell.isEmpty()) {
            return Effect.NOTHING;
        }
        cell.get().columns().forEach(compiler.summary()::add);
        return run -> {
            if (cell.get().row().on(run.evaluation()) instanceof GameRow row
                    && run.state().has(row)) {
                change(run, row, cell.get().columnOf(row), value);
            }
        };
    }

    private boolean mayChange(CellReference cell, SourceText target, boolean sets) {
        GameColumn column = cell.columns().get(0);
        Optional<Message> objection = objection(column);
        if (objection.isEmpty()
                && !sets
                && !column.type().isTroops()
                && !column.type().is(ValueType.Kind.NUMBER)
                && !column.type().is(ValueType.Kind.UNKNOWN)) {
            objection = Optional.of(Message.of("formula.effect.cannot-add")
                    .with("column", column.name())
                    .with("type", column.type().describe()));
        }
        objection.ifPresent(why -> compiler.mistake(target, why));
        return objection.isEmpty();
    }

    /** Returns the reason why effects may not change the column, or empty if they may. */
    static Optional<Message> objection(GameColumn column) {
        boolean ofHerald = column.isKey()
                || ColumnsSheet.isBookkeeping(column.name())
                || (column.table().kind() == GameTable.Kind.BATTLES
                        && BattleColumns.SPEC.column(column.name()).isPresent());
        String key = column.isComputed() ? "computed" : ofHerald ? "key" : column.changes() ? "" : "fixed";
        return key.isEmpty()
                ? Optional.empty()
                : Optional.of(Message.of("formula.effect.read-only." + key)
                        .with("column", column.name())
                        .with("table", column.sheet())
                        .with("place", column.table().kind() == GameTable.Kind.PLACES ? 1 : 0));
    }

    private void change(StepRun run, GameRow row, GameColumn column, Formula formula) {
        Evaluation evaluation = run.evaluation();
        evaluation.during(
                evaluation.invocation().rollingFor(evaluation.visibility().ofChange(row, column)), () -> {
                    Datum value = formula.on(evaluation);
                    run.set(row, column, line.verb().equals("set") ? value : sum(run, row, column, value));
                });
    }

    private Datum sum(StepRun run, GameRow row, GameColumn column, Datum value) {
        Datum old = run.state().get(row, column);
        boolean adds = line.verb().equals("add");
        return column.type().isTroops()
                ? run.evaluation().combine(old, value, adds)
                : Datum.of(old.number() + (adds ? value.number() : -value.number()));
    }
}
