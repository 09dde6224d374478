package herald.formula.language;

import herald.formula.state.Datum;

/** Evaluates a formula, or a part of one. */
@FunctionalInterface
public interface Computation {
    Datum on(Evaluation evaluation);
}
