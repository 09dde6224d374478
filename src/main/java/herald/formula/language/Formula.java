package herald.formula.language;

import herald.formula.state.Datum;
import herald.formula.state.PlayFault;
import herald.formula.state.ValueType;
import herald.formula.syntax.SourceText;
import java.util.Optional;
import java.util.Set;

/** A whole formula that has been checked. */
public record Formula(SourceText source, ValueType type, Computation code, FormulaUses uses) {
    static Formula constant(SourceText source, ValueType type, Datum value) {
        return new Formula(source, type, evaluation -> value, new FormulaUses(Optional.empty(), Set.of(), false, 1));
    }

    public Datum on(Evaluation evaluation) {
        try {
            evaluation.spend(uses.cost());
            return code.on(evaluation);
        } catch (PlayFault fault) {
            throw fault.in(source);
        }
    }

    public boolean holds(Evaluation evaluation) {
        return on(evaluation).isTrue();
    }

    /** The name of a secret column that the formula reads, if any. */
    public Optional<String> secret() {
        return uses.secret();
    }
}
