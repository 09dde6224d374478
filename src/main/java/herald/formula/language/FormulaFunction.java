package herald.formula.language;

import herald.formula.state.Datums;
import herald.formula.state.ValueType;
import herald.formula.syntax.Syntax;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.Spelling;
import herald.game.text.Words;
import java.math.RoundingMode;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The formula functions, each with its minimum and maximum number of arguments. */
enum FormulaFunction {
    IF(2, 3, ValueFunctions::choose),
    AND(1, 255, call -> ValueFunctions.until(call, false)),
    OR(1, 255, call -> ValueFunctions.until(call, true)),
    NOT(1, 1, ValueFunctions::not),
    TRUE(0, 0, call -> Term.constant(call.syntax(), ValueType.YES_NO, Datums.YES)),
    FALSE(0, 0, call -> Term.constant(call.syntax(), ValueType.YES_NO, Datums.NO)),
    ISBLANK(1, 1, ValueFunctions::isBlank),
    ABS(1, 1, ValueFunctions::abs),
    MOD(2, 2, ValueFunctions::mod),
    ROUND(1, 2, call -> ValueFunctions.round(call, RoundingMode.HALF_UP)),
    ROUNDUP(1, 2, call -> ValueFunctions.round(call, RoundingMode.UP)),
    ROUNDDOWN(1, 2, call -> ValueFunctions.round(call, RoundingMode.DOWN)),
    INT(1, 1, call -> ValueFunctions.round(call, RoundingMode.FLOOR)),
    LET(3, 255, ValueFunctions::let),
    BEFORE(1, 1, ValueFunctions::before),
    LOOKUP(3, 3, ValueFunctions::lookUp),
    ROLL(1, 2, ValueFunctions::roll),
    MIN(1, 255, call -> ListFunctions.total(call, Math::min)),
    MAX(1, 255, call -> ListFunctions.total(call, Math::max)),
    SUM(1, 255, call -> ListFunctions.total(call, Double::sum)),
    COUNT(1, 2, ListFunctions::count),
    ANY(2, 2, call -> ListFunctions.until(call, true)),
    ALL(2, 2, call -> ListFunctions.until(call, false)),
    WHERE(2, 2, ListFunctions::where),
    HAS(2, 2, ListFunctions::has),
    FIRST(2, 3, ListFunctions::first),
    LAST(1, 1, ListFunctions::last),
    BEST(2, 2, ListFunctions::best),
    PICK(1, 2, ListFunctions::pick),
    ADJACENT(2, 2, MapFunctions::adjacent),
    ROUTE(2, 2, MapFunctions::route),
    PATH(2, 2, MapFunctions::path),
    DISTANCE(2, 3, MapFunctions::distance),
    CONNECTED(2, 3, MapFunctions::connected);

    /** Excel's functions that have a counterpart under another name. */
    private static final Map<String, FormulaFunction> COUNTERPARTS = Map.of(
            "COUNTIF",
            COUNT,
            "COUNTA",
            COUNT,
            "SUMIF",
            SUM,
            "VLOOKUP",
            LOOKUP,
            "XLOOKUP",
            LOOKUP,
            "RANDBETWEEN",
            ROLL,
            "RAND",
            ROLL,
            "FILTER",
            WHERE,
            "FLOOR",
            ROUNDDOWN,
            "CEILING",
            ROUNDUP);

    private final int least;
    private final int most;

    @SuppressWarnings("ImmutableEnumChecker") // The compiler functions are stateless.
    private final Function<FunctionCall, Term> compiler;

    FormulaFunction(int least, int most, Function<FunctionCall, Term> compiler) {
        this.least = least;
        this.most = most;
        this.compiler = compiler;
    }

    static Term compile(TermCompiler terms, Syntax.Call syntax, Scope scope) {
        List<String> names = Stream.of(values()).map(Enum::name).toList();
        int given = syntax.arguments().size();
        if (!names.contains(syntax.name())) {
            checkArguments(terms, syntax, scope);
            Optional<String> guess = Optional.ofNullable(COUNTERPARTS.get(syntax.name()))
                    .map(Enum::name)
                    .or(() -> Spelling.nearest(syntax.name(), names));
            return terms.mistake(
                    syntax,
                    Message.of("formula.function.unknown")
                            .with("text", syntax.source().text())
                            .with("guess", guess.map(Words::new))
                            .with("names", Listing.ofWords(Listing.Joint.AND, names)));
        }
        FormulaFunction function = valueOf(syntax.name());
        if (given < function.least || given > function.most || (function == LET && given % 2 == 0)) {
            return terms.mistake(
                    syntax,
                    Message.of("formula.function.arguments")
                            .with("name", function.name())
                            .with("count", given)
                            .with("usage", Message.of("formula.usage", function)));
        }
        return function.compiler.apply(new FunctionCall(terms, syntax, scope));
    }

    private static void checkArguments(TermCompiler terms, Syntax.Call syntax, Scope scope) {
        Scope anyItem = scope.with("it", ValueType.UNKNOWN);
        syntax.arguments().forEach(argument -> terms.value(argument, anyItem));
    }
}
