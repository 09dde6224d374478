package herald.formula.language;

import static java.util.Objects.requireNonNull;

import herald.formula.state.Datum;
import herald.formula.state.Datums;
import herald.formula.state.GameRow;
import herald.formula.state.GameState;
import herald.formula.state.PlaceSearch;
import herald.formula.state.ResultCache;
import herald.formula.state.ValueType;
import herald.formula.state.Visibility;
import herald.formula.syntax.Syntax;
import herald.game.report.Audience;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.Predicate;

/** The functions on places and routes. */
final class MapFunctions {
    private static final Map<String, String> MIRRORED = Map.of("<", ">", "<=", ">=", ">", "<", ">=", "<=", "=", "=");

    /** A search that is cached for the next call, with the audience that may see what it has read so far. */
    private static final class KeptSearch {
        final PlaceSearch search;
        Audience audience = Audience.PUBLIC;

        KeptSearch(PlaceSearch search) {
            this.search = search;
        }
    }

    /** The arguments of one DISTANCE or CONNECTED. It is a class so that each call has its own entries in the cache. */
    private static final class Journey {
        final Term from;
        final Term to;
        final ItemFormula test;

        Journey(FunctionCall call) {
            TermCompiler terms = call.terms();
            from = call.place(0);
            to = call.place(1);
            test = terms.forEachItem(
                    call.syntax(),
                    call.scope().withoutDice(),
                    terms.model().places().rowType(),
                    (syntax, scope) -> call.size() > 2
                            ? terms.test(call.argument(2), scope)
                            : Term.constant(syntax, ValueType.YES_NO, Datums.YES));
        }

        /**
         * Returns the distance in steps. The search runs from the goal so that it can be reused, because many starts share one goal, such
         * as a player's forces and his capital.
         */
        Datum steps(Evaluation evaluation, double most) {
            if (!(from.on(evaluation) instanceof GameRow start) || !(to.on(evaluation) instanceof GameRow goal)) {
                return Datum.of(Double.POSITIVE_INFINITY);
            }
            GameState state = evaluation.state();
            Predicate<GameRow> enters = place -> {
                evaluation.spend(12);
                return test.on(evaluation, place).isTrue();
            };
            if (!test.mayBeCached(evaluation)) {
                return Datum.of(new PlaceSearch(state, goal).reach(enters, start, most));
            }
            ResultCache cache = state.cache();
            KeptSearch kept = cache.get(
                    this,
                    test.cacheKey(evaluation, goal),
                    KeptSearch.class,
                    () -> new KeptSearch(new PlaceSearch(state, goal)));
            int known = kept.search.found().size();
            Evaluation.Observed result = cache.extend(
                    this, () -> evaluation.observe(any -> Datum.of(kept.search.reach(enters, start, most))));
            cache.weigh(kept.search.found().size() - known);
            kept.audience = Visibility.both(kept.audience, result.audience());
            evaluation.restrict(kept.audience);
            return result.value();
        }
    }

    private MapFunctions() {}

    static Term adjacent(FunctionCall call) {
        Term one = call.place(0);
        Term other = call.place(1);
        return call.giving(
                ValueType.YES_NO, evaluation -> Datum.of(joins(evaluation, one.on(evaluation), other.on(evaluation))));
    }

    private static boolean joins(Evaluation evaluation, Datum one, Datum other) {
        return one instanceof GameRow start
                && other instanceof GameRow end
                && evaluation.state().adjacent(start, end);
    }

    /** Whether each place of a list is next to the one before, and the first is next to the start. */
    static Term path(FunctionCall call) {
        Term start = call.place(0);
        Term stages = call.terms()
                .conversions()
                .toRows(call.value(1), List.of(call.terms().model().places()));
        return call.giving(ValueType.YES_NO, evaluation -> {
            Datum here = start.on(evaluation);
            for (Datum next : stages.on(evaluation).items()) {
                evaluation.spend(1);
                if (!joins(evaluation, here, next)) {
                    return Datums.NO;
                }
                here = next;
            }
            return Datums.YES;
        });
    }

    static Term route(FunctionCall call) {
        Term one = call.place(0);
        Term other = call.place(1);
        return call.giving(
                call.terms().model().routes().rowType(),
                evaluation -> one.on(evaluation) instanceof GameRow start && other.on(evaluation) instanceof GameRow end
                        ? evaluation.state().route(start, end)
                        : Datums.BLANK);
    }

    static Term distance(FunctionCall call) {
        Journey journey = new Journey(call);
        return call.giving(ValueType.NUMBER, evaluation -> journey.steps(evaluation, Double.POSITIVE_INFINITY));
    }

    static Term connected(FunctionCall call) {
        Term distance = distance(call);
        return call.giving(
                ValueType.YES_NO,
                evaluation -> Datum.of(Double.isFinite(distance.on(evaluation).number())));
    }

    /** Compiles a comparison such as {@code DISTANCE(a, b) <= 2}, so that the search stops at the bound on the other side. */
    static Optional<Term> nearness(TermCompiler terms, Syntax.Operation comparison, Scope scope) {
        int side = isDistance(comparison.operands().get(0)) ? 0 : 1;
        if (!MIRRORED.containsKey(comparison.sign())
                || !isDistance(comparison.operands().get(side))) {
            return Optional.empty();
        }
        Journey journey = new Journey(
                new FunctionCall(terms, (Syntax.Call) comparison.operands().get(side), scope));
        Term bound = terms.number(comparison.operands().get(1 - side), scope);
        IntPredicate holds = OperatorTerms.comparison(
                side == 0 ? comparison.sign() : requireNonNull(MIRRORED.get(comparison.sign())));
        return Optional.of(new Term(comparison, ValueType.YES_NO, evaluation -> {
            Datum most = bound.on(evaluation);
            return Datum.of(
                    holds.test(Comparisons.ORDER.compare(journey.steps(evaluation, Math.ceil(most.number())), most)));
        }));
    }

    private static boolean isDistance(Syntax syntax) {
        return syntax instanceof Syntax.Call call
                && call.name().equals(FormulaFunction.DISTANCE.name())
                && (call.arguments().size() == 2 || call.arguments().size() == 3);
    }
}
