package herald.formula.effects;

import herald.formula.language.Evaluation;
import herald.formula.language.Formula;
import herald.formula.state.Datum;
import herald.formula.state.GameRow;
import herald.formula.state.GameTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Plays a row of Rules.
 *
 * @param slot the slot that holds the row of {@code For each}
 */
record RuleEffect(String id, Optional<GameTable> forEach, int slot, List<Formula> tests, SortKeys order, Effect effect)
        implements Effect {
    /** A row for which the rule holds, with the values that its {@code If} read. */
    private record Chosen(GameRow row, Map<String, Datum> reasons) {}

    @Override
    public void run(StepRun run) {
        Evaluation evaluation = run.evaluation();
        evaluation.during(
                evaluation.invocation().citing(id),
                () -> run.naming(() -> {
                    if (forEach.isPresent()) {
                        runForEach(forEach.get(), run);
                    } else if (holds(evaluation)) {
                        effect.run(run);
                    }
                }));
    }

    /** Runs the rule for each row of the table. {@code If} is evaluated for every row before the first effect runs. */
    private void runForEach(GameTable table, StepRun run) {
        Evaluation evaluation = run.evaluation();
        List<GameRow> rows = evaluation.state().list(table).items().stream()
                .map(GameRow.class::cast)
                .sorted(GameRow.BY_ID)
                .toList();
        List<Chosen> chosen = new ArrayList<>();
        for (GameRow row : rows) {
            run.forItem(slot, row, () -> {
                if (holds(evaluation)) {
                    chosen.add(new Chosen(row, run.log().valuesRead().latest()));
                }
            });
        }
        for (Chosen next : order.sort(chosen, one -> keysOf(one.row(), run))) {
            if (evaluation.state().has(next.row())) {
                run.forItem(slot, next.row(), () -> {
                    run.log().valuesRead().resume(next.reasons());
                    effect.run(run);
                });
            }
        }
    }

    private List<Datum> keysOf(GameRow row, StepRun run) {
        List<Datum> keys = new ArrayList<>();
        run.forItem(slot, row, () -> keys.addAll(order.on(run.evaluation())));
        return keys;
    }

    private boolean holds(Evaluation evaluation) {
        for (Formula test : tests) {
            if (!test.holds(evaluation)) {
                return false;
            }
        }
        return true;
    }
}
