package herald.formula.language;

import herald.formula.state.Datum;
import java.util.ArrayList;
import java.util.List;

/**
 * An argument that is evaluated for each item of a list, with the item as {@code it}.
 *
 * @param inputs the values from outside that it uses, such as {@code Force.Player}
 * @param repeatable whether the same inputs give the same results for as long as no column that it reads changes
 */
record ItemFormula(int slot, Term body, List<Computation> inputs, boolean repeatable, int cost) {
    Datum on(Evaluation evaluation, Datum item) {
        evaluation.spend(cost);
        evaluation.bind(slot, item);
        return body.on(evaluation);
    }

    boolean mayBeCached(Evaluation evaluation) {
        return repeatable && !evaluation.watchesFog();
    }

    /** The cache key for the results over {@code over}, which is a list or the place from which a search starts. */
    List<Datum> cacheKey(Evaluation evaluation, Datum over) {
        List<Datum> key = new ArrayList<>(List.of(over));
        // Reading an input for the key must not restrict the audience, since the formula itself may never read that
        // input.
        inputs.forEach(input -> key.add(evaluation.observe(input).value()));
        return key;
    }
}
