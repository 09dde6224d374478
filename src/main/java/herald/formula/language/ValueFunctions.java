package herald.formula.language;

import herald.formula.state.Datum;
import herald.formula.state.Datums;
import herald.formula.state.GameColumn;
import herald.formula.state.GameRow;
import herald.formula.state.GameTable;
import herald.formula.state.PlayFault;
import herald.formula.state.ValueType;
import herald.formula.state.Visibility;
import herald.formula.syntax.Syntax;
import herald.game.report.Audience;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.Reading;
import herald.game.text.Spelling;
import herald.game.text.Words;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** The functions on single values. */
final class ValueFunctions {
    /** Excel works to 15 digits, so that rounding 2.9999999999999996 down gives 3. */
    private static final MathContext EXCEL = new MathContext(15);

    private ValueFunctions() {}

    static Term choose(FunctionCall call) {
        Term test = call.test(0);
        Term first = call.value(1);
        Term second = call.size() > 2 ? call.value(2) : Term.constant(call.syntax(), ValueType.BLANK, Datums.BLANK);
        Term yes = like(call, first, second);
        Term no = like(call, second, first);
        return Conversions.common(yes.type(), no.type())
                .map(type ->
                        call.giving(type, evaluation -> (test.on(evaluation).isTrue() ? yes : no).on(evaluation)))
                .orElseGet(() -> call.terms()
                        .mistake(
                                no.syntax(),
                                Conversions.wrongKind(no, yes.type().describe())));
    }

    /** Converts one branch of an IF so that it can share a type with the other. */
    private static Term like(FunctionCall call, Term branch, Term other) {
        Conversions conversions = call.terms().conversions();
        if (other.type().isTroops()) {
            return conversions.to(branch, ValueType.TROOPS);
        }
        return other.is(ValueType.Kind.LIST) ? branch : conversions.single(branch);
    }

    /** AND and OR, which stop at the first test that decides them. */
    static Term until(FunctionCall call, boolean decisive) {
        List<Term> tests = IntStream.range(0, call.size()).mapToObj(call::test).toList();
        return call.giving(ValueType.YES_NO, evaluation -> {
            for (Term test : tests) {
                if (test.on(evaluation).isTrue() == decisive) {
                    return Datum.of(decisive);
                }
            }
            return Datum.of(!decisive);
        });
    }

    static Term not(FunctionCall call) {
        Term test = call.test(0);
        return call.giving(
                ValueType.YES_NO, evaluation -> Datum.of(!test.on(evaluation).isTrue()));
    }

    static Term isBlank(FunctionCall call) {
        Term value = call.value(0);
        return call.giving(
                ValueType.YES_NO, evaluation -> Datum.of(value.on(evaluation).isBlank()));
    }

    static Term abs(FunctionCall call) {
        Term number = call.number(0);
        return call.giving(
                ValueType.NUMBER,
                evaluation -> Datum.of(Math.abs(number.on(evaluation).number())));
    }

    /** As in Excel, the remainder has the sign of the divisor. */
    static Term mod(FunctionCall call) {
        Term number = call.number(0);
        Term divisor = call.number(1);
        return call.giving(ValueType.NUMBER, evaluation -> {
            double dividend = number.on(evaluation).number();
            double by = OperatorTerms.divisor(divisor.on(evaluation).number());
            return OperatorTerms.result(dividend - by * Math.floor(Datum.Num.rounded(dividend / by)));
        });
    }

    static Term round(FunctionCall call, RoundingMode mode) {
        Term number = call.number(0);
        Computation digits = call.size() > 1 ? call.number(1).code() : evaluation -> Datums.ZERO;
        return call.giving(ValueType.NUMBER, evaluation -> {
            double exact = number.on(evaluation).number();
            int scale = (int) Math.max(-15, Math.min(15, digits.on(evaluation).number()));
            evaluation.spend(10);
            return Double.isInfinite(exact)
                    ? Datum.of(exact)
                    : Datum.of(BigDecimal.valueOf(exact)
                            .round(EXCEL)
                            .setScale(scale, mode)
                            .doubleValue());
        });
    }

    static Term let(FunctionCall call) {
        Scope scope = call.scope();
        Map<Integer, Term> values = new LinkedHashMap<>();
        for (int i = 0; i < call.size() - 1; i += 2) {
            if (!(call.argument(i) instanceof Syntax.Name name)) {
                return call.terms().mistake(call.argument(i), Message.of("formula.name.needed"));
            }
            Term value = call.terms().value(call.argument(i + 1), scope);
            values.put(scope.nextSlot(), value);
            scope = scope.with(name.spelt(), value.type());
        }
        Term body = call.terms().value(call.argument(call.size() - 1), scope);
        return call.giving(body.type(), evaluation -> {
            values.forEach((slot, value) -> evaluation.bind(slot, value.on(evaluation)));
            return body.on(evaluation);
        });
    }

    static Term before(FunctionCall call) {
        call.terms().isUnrepeatable();
        if (!call.scope().allowsBefore()) {
            call.terms().mistake(call.syntax(), Message.of("formula.function.before"));
        }

        Term value = call.terms().unnoted(() -> call.value(0));
        return call.giving(value.type(), evaluation -> evaluation.inThePast(value.code()));
    }

    static Term roll(FunctionCall call) {
        call.rolls();
        int secretNames = call.terms().secretNamesUsed();
        Term notation = call.text(0);
        notation.literal()
                .map(RuleDice::read)
                .flatMap(Reading::refusal)
                .ifPresent(why -> call.terms().mistake(notation.syntax(), why));

        Computation label = call.size() > 1 ? call.text(1).code() : evaluation -> Datums.BLANK;
        boolean fromSecret = call.terms().secretNamesUsed() > secretNames;
        return call.giving(ValueType.NUMBER, evaluation -> {
            // The number of dice is published with the label, so the roll must be as secret as either of them.
            Evaluation.Observed dice = evaluation.observe(notation.code());
            Evaluation.Observed name = evaluation.observeThroughFog(label);
            Audience audience = fromSecret ? Audience.MODERATOR : Visibility.both(dice.audience(), name.audience());
            RuleDice.Throw roll = Conversions.orFault(RuleDice.read(dice.value().text()));
            evaluation.spend(20);
            return Datum.of(evaluation
                    .dice()
                    .roll(roll, evaluation.dice().labelled(name.value().text(), audience, evaluation)));
        });
    }

    static Term lookUp(FunctionCall call) {
        Optional<GameTable> found = lookUpTable(call);
        Term key = call.terms().conversions().single(call.value(1));
        Term heading = call.text(2);
        if (found.isEmpty()) {
            return TermCompiler.unknown(call.syntax());
        }
        GameTable table = found.get();
        call.terms().spellings().lookedUp(key, table);
        List<GameColumn> columns = heading.literal().isPresent()
                ? table.column(heading.literal().get()).stream().toList()
                : table.columns().subList(1, table.columns().size());
        if (columns.isEmpty()) {
            return call.terms()
                    .mistake(
                            heading.syntax(), noHeading(table, heading.literal().orElse("")));
        }
        columns.forEach(column -> call.terms().reads(column, heading.syntax()));
        ValueType type = columns.stream()
                .map(GameColumn::type)
                .reduce((one, other) -> Conversions.common(one, other).orElse(ValueType.MIXED))
                .orElseThrow();
        return call.giving(type, evaluation -> {
            Datum wanted = key.on(evaluation);
            Datum name = heading.on(evaluation);
            evaluation.spend(5);
            GameRow row = evaluation
                    .state()
                    .lookUp(table, wanted)
                    .orElseThrow(() -> new PlayFault(evaluation.state().noSuch(table, wanted.text())));
            GameColumn column = table.column(name.text())
                    .or(() -> table.columnForNumber(name.text()))
                    .orElseThrow(() -> new PlayFault(noHeading(table, name.text())));
            return evaluation.read(row, column);
        });
    }

    private static Optional<GameTable> lookUpTable(FunctionCall call) {
        Syntax name = call.argument(0);
        String text = name instanceof Syntax.Quoted quoted ? quoted.value() : name.spelt();
        Optional<GameTable> table = call.terms().model().table(text);
        if (table.isEmpty()) {
            call.terms().mistake(name, call.terms().model().noTable(text));
        }
        return table;
    }

    private static Message noHeading(GameTable table, String heading) {
        List<String> headings = table.columns().stream().map(GameColumn::name).toList();
        return Message.of("formula.lookup.no-column")
                .with("table", table.name())
                .with("text", heading)
                .with("guess", Spelling.nearest(heading, headings).map(Words::new))
                .with("names", Listing.ofWords(Listing.Joint.AND, headings));
    }
}
