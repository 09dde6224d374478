package herald.formula.language;

import herald.formula.state.Datum;
import herald.formula.state.Datums;
import herald.formula.state.ItemList;
import herald.formula.state.UnitList;
import herald.formula.state.ValueType;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The functions on lists. */
final class ListFunctions {
    /** The shortest list whose results are cached. Scanning a shorter one is faster than a cache lookup. */
    private static final int WORTH_CACHING = 16;

    private record Ranked(Datum item, Datum value) {}

    private ListFunctions() {}

    /**
     * Compiles a function that iterates over a list. The result is cached, because a rule that runs for each place may repeat the same
     * query on the same list, as in {@code MAX(Places, it.Value)}.
     */
    private static Term over(
            FunctionCall call,
            Term list,
            ItemFormula each,
            ValueType type,
            BiFunction<Evaluation, List<Datum>, Datum> work) {
        Object identity = new Object();
        return call.giving(type, evaluation -> {
            Datum items = list.on(evaluation);
            if (items.items().size() < WORTH_CACHING || !each.mayBeCached(evaluation)) {
                return work.apply(evaluation, items.items());
            }
            Evaluation.Observed result = evaluation
                    .state()
                    .cache()
                    .get(
                            identity,
                            each.cacheKey(evaluation, items),
                            Evaluation.Observed.class,
                            () -> evaluation.observe(any -> work.apply(evaluation, items.items())));
            evaluation.restrict(result.audience());
            return result.value();
        });
    }

    /** SUM, MIN and MAX, of a list's values or of several numbers. As in Excel, an empty list gives 0. */
    static Term total(FunctionCall call, DoubleBinaryOperator operator) {
        Term first = call.terms().namesTable(call.argument(0), call.scope()) ? call.list() : call.value(0);
        boolean usesItem = call.size() == 2 && (first.type().isList() || first.is(ValueType.Kind.UNKNOWN));
        if (usesItem) {
            ItemFormula value = call.numberOfItems(1, first);
            return over(
                    call,
                    first,
                    value,
                    ValueType.NUMBER,
                    (evaluation, items) -> OperatorTerms.result(items.stream()
                            .mapToDouble(item -> value.on(evaluation, item).number())
                            .reduce(operator)
                            .orElse(0)));
        }
        List<Term> numbers = Stream.concat(
                        Stream.of(call.terms().conversions().to(first, ValueType.NUMBER)),
                        IntStream.range(1, call.size()).mapToObj(call::number))
                .toList();
        return call.giving(ValueType.NUMBER, evaluation -> {
            double result = numbers.get(0).on(evaluation).number();
            for (int i = 1; i < numbers.size(); i++) {
                result = operator.applyAsDouble(
                        result, numbers.get(i).on(evaluation).number());
            }
            return OperatorTerms.result(result);
        });
    }

    static Term count(FunctionCall call) {
        Term list = call.list();
        if (call.size() == 1) {
            return call.giving(
                    ValueType.NUMBER,
                    evaluation -> Datum.of(list.on(evaluation).items().size()));
        }
        ItemFormula test = call.testOfItems(1, list);
        return over(
                call,
                list,
                test,
                ValueType.NUMBER,
                (evaluation, items) -> Datum.of(passing(evaluation, items, test).size()));
    }

    /** ANY and ALL, which stop at the first item that decides them. */
    static Term until(FunctionCall call, boolean decisive) {
        Term list = call.list();
        ItemFormula test = call.testOfItems(1, list);
        return over(
                call,
                list,
                test,
                ValueType.YES_NO,
                (evaluation, items) -> Datum.of(items.stream()
                                .anyMatch(item -> test.on(evaluation, item).isTrue() == decisive)
                        == decisive));
    }

    static Term where(FunctionCall call) {
        Term list = call.list();
        ItemFormula test = call.testOfItems(1, list);
        return over(call, list, test, list.type(), (evaluation, items) -> like(list, passing(evaluation, items, test)));
    }

    private static List<Datum> passing(Evaluation evaluation, List<Datum> items, ItemFormula test) {
        return items.stream().filter(item -> test.on(evaluation, item).isTrue()).toList();
    }

    /** Wraps some of a list's items as a list of the same kind, so that part of an army list is still an army list. */
    private static Datum like(Term list, List<Datum> items) {
        return new ItemList(list.type().isTroops() ? UnitList.of(new ItemList(items)) : items);
    }

    static Term has(FunctionCall call) {
        Term list = call.list();
        if (list.type().isTroops()) {
            Term part = call.terms().conversions().to(call.value(1), ValueType.TROOPS);
            return call.giving(
                    ValueType.YES_NO,
                    evaluation -> Datum.of(evaluation
                            .combine(part.on(evaluation), list.on(evaluation), false)
                            .isBlank()));
        }
        Term part = OperatorTerms.comparable(
                call.terms(), call.value(1), list.type().item());
        if (!OperatorTerms.mayBeEqual(list.type().item(), part.type().item())) {
            return call.terms()
                    .mistake(
                            part.syntax(),
                            Conversions.wrongKind(part, list.type().item().describe()));
        }
        return call.giving(ValueType.YES_NO, evaluation -> {
            List<Datum> items = list.on(evaluation).items();
            Datum wanted = part.on(evaluation);
            return Datum.of((part.type().isList() || !wanted.isBlank())
                    && wanted.items().stream().allMatch(one -> {
                        evaluation.spend(1 + items.size() / 4);
                        return items.stream().anyMatch(item -> Comparisons.equal(item, one));
                    }));
        });
    }

    static Term first(FunctionCall call) {
        Term list = call.list();
        Term count = call.number(1);
        Optional<ItemFormula> value = call.size() < 3
                ? Optional.empty()
                : Optional.of(call.terms()
                        .forEachItem(call.argument(2), call.scope(), list.type().item(), call.terms()::value));
        Term sorted = value.map(each -> over(
                        call,
                        list,
                        each,
                        list.type(),
                        (evaluation, items) -> new ItemList(ranked(evaluation, items, each).stream()
                                .sorted(Comparator.comparing(Ranked::value, Comparisons.ORDER))
                                .map(Ranked::item)
                                .toList())))
                .orElse(list);
        return call.giving(some(list, count), evaluation -> {
            List<Datum> items = sorted.on(evaluation).items();
            int wanted = (int) Math.max(
                    0,
                    Math.min(
                            items.size(), Datum.Num.rounded(count.on(evaluation).number())));
            evaluation.spend(wanted);
            return like(list, List.copyOf(items.subList(0, wanted)));
        });
    }

    private static ValueType some(Term list, Term count) {
        if (list.is(ValueType.Kind.UNKNOWN)) {
            return ValueType.UNKNOWN;
        }
        return count.syntax().spelt().equals("1")
                ? list.type().item().single()
                : list.type().item().list();
    }

    static Term last(FunctionCall call) {
        Term list = call.list();
        return call.giving(list.type().item(), evaluation -> {
            List<Datum> items = list.on(evaluation).items();
            return items.isEmpty() ? Datums.BLANK : items.get(items.size() - 1);
        });
    }

    static Term best(FunctionCall call) {
        Term list = call.list();
        ItemFormula value = call.numberOfItems(1, list);
        return over(call, list, value, list.type().item(), (evaluation, items) -> {
            List<Ranked> all = ranked(evaluation, items, value);
            Datum highest =
                    all.stream().map(Ranked::value).max(Comparisons.ORDER).orElse(Datums.BLANK);
            List<Datum> best = all.stream()
                    .filter(one -> Comparisons.ORDER.compare(one.value(), highest) == 0)
                    .map(Ranked::item)
                    .distinct()
                    .toList();
            return best.size() == 1 ? best.get(0) : Datums.BLANK;
        });
    }

    private static List<Ranked> ranked(Evaluation evaluation, List<Datum> items, ItemFormula value) {
        evaluation.spend(4 * items.size());
        return items.stream()
                .map(item -> new Ranked(item, value.on(evaluation, item)))
                .toList();
    }

    static Term pick(FunctionCall call) {
        call.rolls();
        Term list = call.list();
        Optional<Term> count = call.size() > 1 ? Optional.of(call.number(1)) : Optional.empty();
        return call.giving(
                count.map(term -> some(list, term)).orElse(list.type().item()), evaluation -> {
                    // The die's number of sides reveals the length of the list, so the roll must be as secret as the
                    // list.
                    Evaluation.Observed items = evaluation.observeThroughFog(list.code());
                    int wanted = count.map(term ->
                                    (int) Datum.Num.rounded(term.on(evaluation).number()))
                            .orElse(1);
                    evaluation.spend(items.value().items().size());
                    RuleDice dice = evaluation.dice();
                    List<Datum> drawn =
                            dice.pick(items.value().items(), wanted, dice.labelled("", items.audience(), evaluation));
                    evaluation.restrict(items.audience());
                    return count.isPresent()
                            ? like(list, drawn)
                            : drawn.stream().findFirst().orElse(Datums.BLANK);
                });
    }
}
