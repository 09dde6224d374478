package herald.formula.language;

import herald.formula.state.Datum;
import herald.formula.state.ItemList;
import herald.formula.state.PlayFault;
import herald.formula.state.ValueType;
import herald.formula.syntax.FormulaLimit;
import herald.formula.syntax.Syntax;
import herald.game.text.Message;
import java.util.Collections;
import java.util.Optional;
import java.util.function.DoubleBinaryOperator;
import java.util.function.IntPredicate;

/** Compiles an operator with its operands. */
record OperatorTerms(TermCompiler terms, Syntax.Operation operation, Scope scope) {
    Term compile() {
        if (operation.operands().size() == 1) {
            Term operand = terms.number(operation.operands().get(0), scope);
            double factor = operation.sign().equals("-") ? -1 : operation.sign().equals("%") ? 0.01 : 1;
            return new Term(
                    operation,
                    ValueType.NUMBER,
                    evaluation -> Datum.of(operand.on(evaluation).number() * factor));
        }
        Optional<Term> nearness = MapFunctions.nearness(terms, operation, scope);
        if (nearness.isPresent()) {
            return nearness.get();
        }
        Term left = terms.value(operation.operands().get(0), scope);
        Term right = terms.value(operation.operands().get(1), scope);
        boolean troops = left.type().isTroops() || right.type().isTroops();
        return switch (operation.sign()) {
            case "+" -> troops ? troops(left, right, true) : arithmetic(left, right, Double::sum);
            case "-" -> troops ? troops(left, right, false) : arithmetic(left, right, (a, b) -> a - b);
            case "*" -> arithmetic(left, right, (a, b) -> a * b);
            case "/" -> arithmetic(left, right, (a, b) -> a / divisor(b));
            case "^" -> arithmetic(left, right, StrictMath::pow);
            case "&" -> joined(left, right);
            case "=" -> equality(left, right, true);
            case "<>" -> equality(left, right, false);
            default -> ordering(left, right, comparison(operation.sign()));
        };
    }

    static IntPredicate comparison(String sign) {
        return switch (sign) {
            case "<" -> order -> order < 0;
            case "<=" -> order -> order <= 0;
            case ">" -> order -> order > 0;
            case ">=" -> order -> order >= 0;
            default -> order -> order == 0;
        };
    }

    static double divisor(double number) {
        if (number == 0) {
            throw new PlayFault(Message.of("formula.play.division-by-zero"));
        }
        return number;
    }

    static Datum result(double number) {
        if (Double.isNaN(number)) {
            throw new PlayFault(Message.of("formula.play.no-number"));
        }
        return Datum.of(number);
    }

    private Term arithmetic(Term left, Term right, DoubleBinaryOperator operator) {
        Term one = terms.conversions().to(left, ValueType.NUMBER);
        Term other = terms.conversions().to(right, ValueType.NUMBER);
        return new Term(
                operation,
                ValueType.NUMBER,
                evaluation -> result(operator.applyAsDouble(
                        one.on(evaluation).number(), other.on(evaluation).number())));
    }

    private Term troops(Term left, Term right, boolean adds) {
        Term one = terms.conversions().to(left, ValueType.TROOPS);
        Term other = terms.conversions().to(right, ValueType.TROOPS);
        return new Term(
                operation,
                ValueType.TROOPS,
                evaluation -> evaluation.combine(one.on(evaluation), other.on(evaluation), adds));
    }

    private Term joined(Term left, Term right) {
        return new Term(operation, ValueType.TEXT, evaluation -> {
            String text = evaluation.spell(left.on(evaluation)) + evaluation.spell(right.on(evaluation));
            PlayFault.check(FormulaLimit.TEXT, text.length());
            return Datum.of(text);
        });
    }

    private Term equality(Term left, Term right, boolean wanted) {
        Term one = comparable(terms, left, right.type());
        Term other = comparable(terms, right, left.type());
        if (!mayBeEqual(one.type(), other.type())) {
            return cannotCompare(one, other);
        }
        terms.spellings().compared(left, right);
        terms.spellings().compared(right, left);
        return new Term(operation, ValueType.YES_NO, evaluation -> {
            Datum first = one.on(evaluation);
            evaluation.spend(first instanceof ItemList ? 10 * first.items().size() : 0);
            return Datum.of(Comparisons.equal(first, other.on(evaluation)) == wanted);
        });
    }

    /** Prepares a term for comparison with values of that type. A literal text that can never equal such a value is a mistake. */
    static Term comparable(TermCompiler terms, Term given, ValueType other) {
        Term term = terms.conversions().single(given);
        if (other.is(ValueType.Kind.LIST) && other.isTroops() && term.is(ValueType.Kind.TEXT)) {
            return terms.conversions().to(term, ValueType.TROOPS);
        } else if (term.literal().isEmpty() || term.is(ValueType.Kind.BLANK)) {
            return term;
        } else if (other.is(ValueType.Kind.YES_NO)) {
            return Conversions.truth(term).orElse(term);
        }
        boolean fixed = other.equals(terms.model().places().rowType())
                || other.equals(terms.model().players().rowType());
        return fixed || !other.choices().isEmpty() ? terms.conversions().to(term, other) : term;
    }

    static boolean mayBeEqual(ValueType one, ValueType other) {
        if (Conversions.isOpen(one) || Conversions.isOpen(other)) {
            return true;
        } else if (one.isList() || other.isList()) {
            return one.isList() && other.isList() && mayBeEqual(one.item(), other.item());
        } else if (one.is(ValueType.Kind.ROW) && other.is(ValueType.Kind.ROW)) {
            return !Collections.disjoint(one.tables(), other.tables());
        }
        return Conversions.isNumeric(one) == Conversions.isNumeric(other);
    }

    private Term ordering(Term left, Term right, IntPredicate holds) {
        boolean words = left.is(ValueType.Kind.TEXT) && right.is(ValueType.Kind.TEXT);
        Term one = words ? left : terms.conversions().to(left, ValueType.NUMBER);
        Term other = words ? right : terms.conversions().to(right, ValueType.NUMBER);
        return new Term(
                operation,
                ValueType.YES_NO,
                evaluation ->
                        Datum.of(holds.test(Comparisons.ORDER.compare(one.on(evaluation), other.on(evaluation)))));
    }

    private Term cannotCompare(Term one, Term other) {
        return terms.mistake(
                operation,
                Message.of("formula.cannot-compare")
                        .with("one", one.syntax().spelt())
                        .with("first", one.type().describe())
                        .with("other", other.syntax().spelt())
                        .with("second", other.type().describe()));
    }
}
