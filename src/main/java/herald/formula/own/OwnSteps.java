package herald.formula.own;

import herald.formula.language.Evaluation;
import herald.formula.language.Formula;
import herald.formula.language.FormulaCompiler;
import herald.formula.language.Scope;
import herald.formula.rulebook.OrderCondition;
import herald.formula.rulebook.RuleSheets;
import herald.formula.state.GameState;
import herald.formula.syntax.FormulaLimit;
import herald.formula.syntax.SourceText;
import herald.game.Setup;
import herald.game.StepSpec;
import herald.game.table.Cell;
import herald.game.table.Faults;
import herald.game.table.Row;
import herald.game.table.TableSpec;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import herald.game.text.Spelling;
import herald.game.text.WindowsNames;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The sheet Steps as it stands in one turn. */
final class OwnSteps {
    private static final String ORDERS = "orders";
    private static final String BATTLES = "battles";
    private static final int LONGEST_NAME = 30;

    /** Names that a step may not have, because other sheets in a turn's folder use them. */
    private static final Set<String> RESERVED = Set.of("rulings", "dice");

    private record Conditions(List<Formula> onlyIf, List<Formula> who) {}

    private final Map<String, Conditions> inForce = new HashMap<>();

    OwnSteps(Setup setup, List<StepSpec> specs, FormulaCompiler compiler) {
        List<Row> rows = setup.rows(OwnSettings.STEPS);
        if (rows.isEmpty()) {
            inForce.put(specs.get(0).name(), new Conditions(List.of(), List.of()));
        }
        for (Row row : rows) {
            check(row, specs, compiler.faults());
            inForce.put(
                    nameOf(row),
                    new Conditions(
                            conditions(row.cell(RuleSheets.ONLY_IF), Scope.forQuery(), compiler),
                            conditions(
                                    row.cell(OwnSettings.WHO),
                                    Scope.forQuery().about(compiler.model().players()),
                                    compiler)));
        }
    }

    /** The steps of all turns, in the order of their first rows. With no rows there is one step of orders. */
    static List<StepSpec> specs(List<Row> rows, TableSpec results) {
        Map<String, StepSpec> steps = new LinkedHashMap<>();
        rows.stream()
                .filter(row -> isUsable(nameOf(row)))
                .forEach(row -> steps.putIfAbsent(
                        Spelling.key(nameOf(row)),
                        takesOrders(row)
                                ? StepSpec.orders(nameOf(row), "7 days")
                                : new StepSpec(nameOf(row), results, "14 days")));
        return steps.isEmpty()
                ? List.of(StepSpec.orders(ORDERS, "7 days"))
                : steps.values().stream().limit(FormulaLimit.STEPS.most()).toList();
    }

    /** Returns the step's name as a slug, because it is also used in file names. */
    private static String nameOf(Row row) {
        return Spelling.slug(row.text(OwnSettings.STEP));
    }

    private static boolean isUsable(String name) {
        return !name.isEmpty()
                && name.length() <= LONGEST_NAME
                && !RESERVED.contains(name)
                && !WindowsNames.isDevice(name);
    }

    private static boolean takesOrders(Row row) {
        return !Spelling.same(row.has(OwnSettings.KIND) ? row.text(OwnSettings.KIND) : nameOf(row), BATTLES);
    }

    private static void check(Row row, List<StepSpec> specs, Faults faults) {
        row.cell(OwnSettings.KIND).filled().ifPresent(cell -> cell.choice(OwnSettings.KIND.choices(), faults));
        Optional<StepSpec> spec =
                specs.stream().filter(one -> one.name().equals(nameOf(row))).findFirst();
        if (spec.isEmpty()) {
            faults.add(
                    row.cell(OwnSettings.STEP).at(),
                    specs.size() < FormulaLimit.STEPS.most()
                            ? Message.of("own.step.name").with("most", LONGEST_NAME)
                            : FormulaLimit.STEPS.exceeded());
        } else if (spec.get().takesOrders() != takesOrders(row)) {
            faults.add(row.cell(OwnSettings.KIND).at(), Message.of("own.step.kind-changes"));
        }
    }

    private static List<Formula> conditions(Cell cell, Scope scope, FormulaCompiler compiler) {
        return OrderCondition.compile(SourceText.of(cell), scope, compiler).stream()
                .map(OrderCondition::test)
                .toList();
    }

    /** Whether the step is part of this turn. */
    boolean plays(String step, Evaluation evaluation) {
        Conditions conditions = inForce.get(step);
        return conditions != null
                && conditions.onlyIf().stream()
                        .allMatch(test -> evaluation.apply(test).isTrue());
    }

    /** The players who owe orders. */
    List<PlayerId> who(String step, Evaluation evaluation) {
        GameState state = evaluation.state();
        return state.list(state.model().players()).items().stream()
                .filter(player -> whoOf(step).stream()
                        .allMatch(test -> evaluation.apply(test, player).isTrue()))
                .map(player -> new PlayerId(player.text()))
                .toList();
    }

    /** Whether naming the awaited players would reveal a secret. */
    boolean isWhoSecret(String step) {
        return whoOf(step).stream().anyMatch(test -> test.secret().isPresent());
    }

    /** Whether announcing that the step will be played would reveal a secret. */
    boolean isConditionSecret(String step) {
        return Stream.ofNullable(inForce.get(step))
                .flatMap(conditions -> conditions.onlyIf().stream())
                .anyMatch(test -> test.secret().isPresent());
    }

    private List<Formula> whoOf(String step) {
        return Optional.ofNullable(inForce.get(step)).map(Conditions::who).orElse(List.of());
    }
}
