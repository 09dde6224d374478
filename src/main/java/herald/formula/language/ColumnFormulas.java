package herald.formula.language;

import static java.util.Objects.requireNonNull;

import herald.formula.state.CellValues;
import herald.formula.state.ColumnsSheet;
import herald.formula.state.Datum;
import herald.formula.state.GameColumn;
import herald.formula.state.GameRow;
import herald.formula.state.GameTable;
import herald.formula.state.ItemList;
import herald.formula.state.PlayFault;
import herald.formula.state.Secrecy;
import herald.formula.state.UnitList;
import herald.formula.state.ValueType;
import herald.formula.syntax.FormulaLimit;
import herald.formula.syntax.SourceText;
import herald.game.table.Cell;
import herald.game.table.Column;
import herald.game.text.Listing;
import herald.game.text.Message;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The formulas that belong to no order or rule: the {@code Formula}, {@code Min} and {@code Max} of columns. */
public final class ColumnFormulas {
    private record Limits(Optional<Formula> min, Optional<Formula> max) {}

    private final Map<GameColumn, Formula> formulas = new LinkedHashMap<>();
    private final Map<GameColumn, Limits> limits = new HashMap<>();
    private final Map<GameColumn, Integer> depths = new HashMap<>();
    private final List<GameColumn> underWay = new ArrayList<>();

    ColumnFormulas() {}

    void compileAll(FormulaCompiler compiler) {
        for (GameTable table : compiler.model().tables()) {
            for (GameColumn column : table.columns()) {
                compile(column, compiler);
                Limits both = new Limits(
                        limit(column, ColumnsSheet.MIN, compiler), limit(column, ColumnsSheet.MAX, compiler));
                if (both.min().isPresent() || both.max().isPresent()) {
                    limits.put(column, both);
                    checkLimits(column, compiler);
                }
            }
        }
    }

    /** Checks that {@code Min}, {@code Max} and {@code Start} agree. Only plain numbers can be compared before play. */
    private static void checkLimits(GameColumn column, FormulaCompiler compiler) {
        double min = listedNumber(column, ColumnsSheet.MIN).orElse(Double.NEGATIVE_INFINITY);
        double max = listedNumber(column, ColumnsSheet.MAX).orElse(Double.POSITIVE_INFINITY);
        Optional<Double> start = !column.type().isTroops()
                ? listedNumber(column, ColumnsSheet.START)
                : column.listed(ColumnsSheet.START)
                        .flatMap(cell ->
                                compiler.model().units().read(cell.text()).found())
                        .map(units -> (double) units.size());
        if (min > max) {
            compiler.faults()
                    .add(
                            column.listed(ColumnsSheet.MIN).orElseThrow().at(),
                            Message.of("formula.column.min-above-max")
                                    .with("min", min)
                                    .with("max", max));
        } else if (start.isPresent() && (start.get() < min || start.get() > max)) {
            Cell cell = column.listed(ColumnsSheet.START).orElseThrow();
            boolean low = start.get() < min;
            compiler.faults()
                    .add(
                            cell.at(),
                            Message.of(low ? "formula.column.start-below-min" : "formula.column.start-above-max")
                                    .with("text", cell.text())
                                    .with("limit", low ? min : max));
        }
    }

    private static Optional<Double> listedNumber(GameColumn column, Column heading) {
        return column.listed(heading)
                .flatMap(cell -> CellValues.number(
                                SourceText.of(cell).withoutEqualsSign().text().strip())
                        .found());
    }

    private static Optional<Formula> limit(GameColumn column, Column which, FormulaCompiler compiler) {
        return column.listed(which).map(SourceText::of).map(source -> {
            boolean fits = column.type().is(ValueType.Kind.NUMBER)
                    || column.type().is(ValueType.Kind.UNKNOWN)
                    || (column.type().isTroops() && which.equals(ColumnsSheet.MAX));
            if (!fits) {
                source.mistake(Message.of("formula.column.no-limit").with("limit", which.name()), compiler.faults());
            }
            Scope scope = Scope.forQuery().about(column.table());
            return Cell.number(source.text())
                    .found()
                    .map(number -> Formula.constant(source, ValueType.NUMBER, Datum.of(number)))
                    .orElseGet(() -> column.type().isTroops()
                            ? compiler.numberOrTroops(source, scope)
                            : compiler.compile(source, scope, ValueType.NUMBER));
        });
    }

    /** Compiles the column's formula, if it has one. Returns an error if using the column would be circular or nested too deeply. */
    Optional<Message> compile(GameColumn column, FormulaCompiler compiler) {
        if (!column.isComputed()) {
            return Optional.empty();
        }
        if (underWay.contains(column)) {
            List<String> circle = Stream.concat(underWay.stream().skip(underWay.indexOf(column)), Stream.of(column))
                    .map(GameColumn::name)
                    .toList();
            return Optional.of(
                    Message.of("formula.column.circular").with("columns", Listing.ofWords(Listing.Joint.THEN, circle)));
        }
        if (underWay.size() + depths.getOrDefault(column, 1) > FormulaLimit.DEPTH.most()) {
            return Optional.of(FormulaLimit.DEPTH.exceeded());
        }
        if (!formulas.containsKey(column)) {
            underWay.add(column);
            SourceText source =
                    SourceText.of(column.listed(ColumnsSheet.FORMULA).orElseThrow());
            formulas.put(column, compiler.compile(source, Scope.forQuery().about(column.table()), column.type()));
            underWay.remove(column);
        }
        if (!underWay.isEmpty()) {
            depths.merge(underWay.get(underWay.size() - 1), depths.getOrDefault(column, 1) + 1, Math::max);
        }
        return Optional.empty();
    }

    /** The columns that have a {@code Formula}. */
    public Set<GameColumn> computed() {
        return Collections.unmodifiableSet(formulas.keySet());
    }

    public Formula formula(GameColumn column) {
        return requireNonNull(formulas.get(column));
    }

    /** Whether the column is secret. A {@code Formula} column with a blank {@code Seen by} is secret if it reads a secret. */
    boolean isSecret(GameColumn column) {
        Formula formula = formulas.get(column);
        return column.seenBy() != Secrecy.ALL
                || column.table().key().seenBy() != Secrecy.ALL
                || (formula != null
                        && formula.secret().isPresent()
                        && column.listed(ColumnsSheet.SEEN_BY).isEmpty());
    }

    /** Limits a value that an effect assigns to the column's {@code Min} and {@code Max}. */
    public Datum clamp(GameRow row, GameColumn column, Datum value, Evaluation evaluation) {
        Limits both = limits.get(column);
        Optional<Formula> stock = Optional.ofNullable(both)
                .flatMap(Limits::max)
                .filter(most -> most.type().isTroops());
        if (stock.isPresent()) {
            Datum excess = evaluation.combine(value, evaluation.apply(stock.get(), row), false);
            return excess.isBlank() ? value : evaluation.combine(value, excess, false);
        }
        double min =
                both == null ? Double.NEGATIVE_INFINITY : bound(both.min(), row, evaluation, Double.NEGATIVE_INFINITY);
        double max =
                both == null ? Double.POSITIVE_INFINITY : bound(both.max(), row, evaluation, Double.POSITIVE_INFINITY);
        if (column.type().isTroops() && value.items().size() > max) {
            return new ItemList(UnitList.of(new ItemList(value.items().subList(0, (int) Math.max(0, max)))));
        }
        if (!column.type().is(ValueType.Kind.NUMBER)) {
            return value;
        }
        double number = Math.max(min, Math.min(max, value.number()));
        PlayFault.check(FormulaLimit.NUMBER, Math.abs(number));
        return Datum.of(Datum.Num.rounded(number));
    }

    private static double bound(Optional<Formula> limit, GameRow row, Evaluation evaluation, double otherwise) {
        return limit.isPresent() ? evaluation.apply(limit.get(), row).number() : otherwise;
    }
}
