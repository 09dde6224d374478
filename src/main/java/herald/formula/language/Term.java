package herald.formula.language;

import herald.formula.state.Datum;
import herald.formula.state.ValueType;
import herald.formula.syntax.Syntax;
import java.util.Optional;

/** A part of a formula that has been checked. */
record Term(Syntax syntax, ValueType type, Computation code) {
    static Term constant(Syntax syntax, ValueType type, Datum value) {
        return new Term(syntax, type, evaluation -> value);
    }

    Datum on(Evaluation evaluation) {
        return code.on(evaluation);
    }

    boolean is(ValueType.Kind kind) {
        return type.is(kind);
    }

    /** The text between the quotes, if the term is just a string literal. */
    Optional<String> literal() {
        return syntax instanceof Syntax.Quoted quoted ? Optional.of(quoted.value()) : Optional.empty();
    }
}
